"""Twins that differ in a secret are told in the same words, in every manner, to the very end."""

from dataclasses import replace

import pytest

from tests.games.chain.play import stacked
from tests.games.knights.play import lined_up
from tests.games.labyrinth.play import Game
from tests.games.labyrinth.test_secrecy import HALL, HOARD, exchanged
from voice_referee.dialogue.telling.narration import opening, recap, report
from voice_referee.dialogue.telling.retelling import computers_in_full

RACE = """
+---+---+---+---+
| 1   К         |
+   +   +   +   +
|     2         |
+   +   +   +   +
|               |
+   +   +   +   +
|     3         |
+---+---+---+---+
"""
FAR_BEHIND = RACE.replace("|     2         |", "|               |").replace("3    ", "3   2")
# A pit leads back next to the start, or far from it: only one twin keeps coming to the same cell.
BACK_HOME = """
+---+---+---+---+
| Я   1   Я     |
+   +   +   +   +
|               |
+   +   +   +   +
|             К |
+---+---+---+---+
"""
FAR_AWAY = BACK_HOME.replace("1   Я", "1    ").replace("|               |", "|         Я     |")


def heard(match, since):
    manners = ("brief", "full", "storyteller")
    replies = [report(match, since, m) if since else opening(match, "", m) for m in manners]
    return replies, recap(match), computers_in_full(match)


def assert_alike(one, other, script):
    assert one.states != other.states, "the twins must differ in a secret"
    assert heard(one, 0) == heard(other, 0)
    for command in script.split("; "):
        since, one, other = len(one.states), one.after(command), other.after(command)
        assert heard(one, since) == heard(other, since)
    assert one.over


def with_computers(match):
    first, *others = match.table.seats
    seats = (first, *(seat.model_copy(update={"level": "easy"}) for seat in others))
    return replace(match, table=replace(match.table, seats=seats))


@pytest.mark.parametrize(
    ("mazes", "players", "script"),
    [
        ((RACE, FAR_BEHIND), 2, "move right"),
        ((RACE, FAR_BEHIND), 2, "pass; " * 8 + "move right"),
        ((RACE, FAR_BEHIND), 2, "move down; give_up"),
        ((HALL, HALL.replace("1   2    ", "1 |     2")), 2, "move right; give_up"),
        ((HALL, HALL.replace("1   2    ", "2       1")), 2, "blast right; give_up"),
        ((HOARD, exchanged(HOARD)), 2, "move right; move right; give_up"),
        ((BACK_HOME, FAR_AWAY), 1, "move left; move left; move down; move up; give_up"),
    ],
)
def test_twin_mazes_sound_alike(mazes, players, script):
    assert_alike(*(Game(maze, players=players).match for maze in mazes), script)


def test_twin_mazes_sound_alike_when_computers_are_summed_up():
    twins = (with_computers(Game(maze, players=3).match) for maze in (RACE, FAR_BEHIND))
    assert_alike(*twins, "move down; pass; move up; give_up")


def test_the_tiles_still_face_down_do_not_change_the_words():
    assert_alike(stacked("35 00", "13 66"), stacked("35 00", "13 66 56"), "draw; draw; give_up")
    assert_alike(lined_up("66 01", "11 55"), lined_up("66 45", "11 02"), "fight; give_up")
