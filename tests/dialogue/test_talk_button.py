"""`Session.call` is for a program with a talk button of its own."""

import pytest

from tests.support.talk import FAMILY


@pytest.mark.parametrize(("seconds_later", "commands"), [(2, ["move left"]), (9, [])])
def test_a_call_stands_for_the_wake_word_for_a_few_seconds(talk, seconds_later, commands):
    talk.open(FAMILY, wake_word=True)
    talk.session.call(100)
    talk.say("влево", at=100 + seconds_later)
    assert talk.commands == commands
