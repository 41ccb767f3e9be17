"""The voyage, the maze of the day and a code, through the real recognizer in a synthetic voice."""

from tests.support.quests import open_on, win_aloud
from tests.support.talk import Talk


def test_the_first_five_islands_are_won_by_voice(talk, say):
    talk.open()
    for number, phrase in enumerate(("путешествие", *["следующий остров"] * 4), 1):
        say(phrase)
        assert talk.session.situation().island == number
        assert "звезд" in win_aloud(talk, say).reply.say
    assert "пять островов из тридцати" in say("моя статистика").reply.say


def test_the_maze_of_the_day_is_won_by_voice(talk, say):
    open_on(talk, 0)
    assert say("лабиринт дня").reply.say.startswith("Лабиринт дня, четвёртое января.")
    assert "Лабиринт дня, четвёртое января: " in win_aloud(talk, say).reply.say


def test_a_code_is_taken_by_ear(talk, say, tmp_path):
    (friend := Talk(tmp_path / "friend")).open(seed=5)
    code = friend.type("пираты", "начать", "скажи код").reply.code
    talk.open()
    say(f"код {code}")
    assert talk.match.states[0] == friend.match.states[0]
