"""Two mazes that gave the same announcements give the same answer to every open question."""

import random

import pytest

from tests.games.labyrinth.test_secrecy import HALL, HOARD, exchanged
from voice_referee import Session
from voice_referee.dialogue.draft import Draft
from voice_referee.games.contract import Drawing

QUESTIONS = {
    "here": "ты тут",
    "summary": "во что играем",
    "recap": "где мы остановились",
    "moves": "сколько было ходов",
    "map": "покажи карту",
    "unexplored": "где я ещё не был",
    "where Маша": "где Маша",
    "where Папа": "где папа",
    "status Маша": "что у Маши",
    "status Папа": "сколько мин у папы",
    "unsupported": "скажи, где клад",
    "explain treasure": "что такое клад",
    "explain fake": "что такое ложный клад",
    "explain gate": "зачем нужны ворота",
    "explain river": "как работает река",
}
FOR_THE_REAL_MAZE = ("покажи настоящий лабиринт", "где был клад", "где клад")
WALLED = HALL.replace("1   2    ", "1 |     2")
AT_THE_EDGE = HALL.replace("1   2    ", "2       1")
PITS = """
+---+---+---+---+
| 1   Я       А |
+   +   +   +   +
| 2           Я |
+   +   +   +   +
|     ПК        |
+   +   +---+   +
|       | К     |
+---+---+---+---+
"""
OTHER_PITS = PITS.replace("Я       А", "Я   А    ").replace(
    "|       | К     |", "|         К     |"
)


def opened(*mazes, **options):
    drawings = tuple(Drawing(source="twin", text=maze) for maze in mazes)
    draft = Draft(names=("Маша", "Папа")).with_choices(drawings=drawings, options=options)
    session = Session.in_memory(seed=1, draft=draft)
    session.open(start_at_once=True)
    return session


def whole(session, line):
    """The exchange for the line, and those for all of its further parts."""
    exchanges = [session.read(line)]
    while "«дальше»" in exchanges[-1].reply.say:
        exchanges.append(session.read("дальше"))
    return exchanges


def answers(session):
    told = {command: whole(session, line) for command, line in QUESTIONS.items()}
    assert [first.command for first, *_ in told.values()] == list(QUESTIONS)
    return told


@pytest.mark.parametrize(
    ("one", "other", "script"),
    [
        (HALL, WALLED, "вправо; вниз"),
        (HALL, AT_THE_EDGE, "взрываю справа"),
        (HALL, AT_THE_EDGE, "вниз; вниз; плыву"),
        (HALL, HALL.replace("+   +   +   +", "+---+   +   +", 1), "взрываю снизу"),
        (HOARD, exchanged(HOARD), "вправо; вправо; вправо; вправо; меняю клад; стреляю вверх"),
        (PITS, OTHER_PITS, "вправо; вниз; вниз; вправо"),
    ],
)
def test_twins_answer_alike_after_every_move(one, other, script):
    first, second = opened(one), opened(other)
    assert first._state.match.states != second._state.match.states
    assert answers(first) == answers(second)
    for line in script.split(";"):
        assert first.read(line) == second.read(line)
        assert answers(first) == answers(second)


def test_twin_duels_answer_alike():
    alone = [maze.replace("2", " ") for maze in (PITS, OTHER_PITS)]
    first, second = opened(*alone), opened(*reversed(alone))
    for line in ("вправо", "вниз", "вниз", "вниз"):
        assert first.read(line) == second.read(line)
        assert answers(first) == answers(second)


def test_twins_answer_alike_for_as_long_as_random_play_sounds_alike():
    compared = 0
    for seed in range(4):
        first, second, chance = opened(PITS), opened(OTHER_PITS), random.Random(seed)
        for line in chance.choices(("вверх", "вниз", "влево", "вправо", "ныряю"), k=12):
            if (exchange := first.read(line)) != second.read(line) or exchange.over:
                break
            assert answers(first) == answers(second)
            compared += 1
    assert compared > 15


@pytest.mark.parametrize(
    "script",
    [
        "новая игра; да",  # the game is only put aside
        "сдаюсь",
        "сдаюсь; да; отмени ход",
        "сдаюсь; да; покажи карту; отмени ход; дальше",
        "сдаюсь; да; реванш; отмена",
        "пауза",
        "урок",
    ],
)
def test_the_real_maze_is_not_told_of_a_game_that_is_not_over(script):
    first, second = opened(PITS), opened(OTHER_PITS)
    for line in script.split(";"):
        last = first.read(line), second.read(line)
    assert last[0] == last[1]
    for line in FOR_THE_REAL_MAZE:
        assert whole(first, line) == whole(second, line)


def test_the_twins_differ_once_the_game_is_over():
    first, second = opened(PITS), opened(OTHER_PITS)
    for session in (first, second):
        session.read("сдаюсь")
        assert session.read("да").over
    for line in ("покажи карту", *FOR_THE_REAL_MAZE):
        assert whole(first, line) != whole(second, line), line
