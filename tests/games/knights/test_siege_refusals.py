"""An order of the classic game spends no turn in a siege."""

import pytest


@pytest.mark.parametrize("line", ["третий против пятого", "три пары в бой"])
def test_there_are_no_pairs(talk, line):
    talk.open()
    mover = talk.type("рыцари", "играют Маша и папа", "начать").turn
    refused = talk.type(line)
    assert "нет ни пар" in refused.reply.say
    assert refused.turn == mover
