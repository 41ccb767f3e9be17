"""Warmer and colder, landmarks, and words that vary."""

from itertools import pairwise

import pytest

from tests.games.labyrinth.play import Game
from tests.support import crews
from voice_referee.audio.samples import RATE
from voice_referee.games.labyrinth.options import LANDMARKS
from voice_referee.games.labyrinth.player import landmarks
from voice_referee.speaking.announcer import Announcer

HOOK = """
+---+---+---+
| 1 | К     |
+   +---+   +
|           |
+   +   +   +
|         2 |
+---+---+---+
"""


def test_warmth_goes_by_the_walk_and_not_through_walls():
    game = Game(HOOK, preset="kids").play("move down -> moved landmark warmer")
    assert game.said() == "Вниз, лужа. Теплее!"
    game.play("move down -> moved landmark colder")


def test_a_cell_has_the_same_landmark_each_time_and_the_notebook_knows_it():
    game = Game(HOOK, preset="kids", warmth=False).play("move down; move right")
    assert game.play("move left").said() == "Влево, снова лужа."
    assert "справа эхо" in game.ask("around")
    assert game.play("move up").said() == "Вверх, снова старт."


def test_a_landmark_does_not_tell_that_a_rival_has_been_there():
    game = Game(HOOK, players=2, preset="kids", warmth=False)
    game.play("move down; move left; move up; move left; pass; move up")
    assert (game.walker("Папа").cell, game.said()) == ((0, 1), "Вверх, мох.")


def test_every_landmark_has_its_own_name():
    assert len(set(landmarks.NAMES)) == LANDMARKS


def test_refusals_vary_and_then_say_what_is_left():
    game = Game(HOOK, preset="kids")
    assert [game.play(f"move {way}").said() for way in ("up", "left", "right")] == [
        "Вверх нельзя.",
        "Влево не пройти. Остаются вниз и вправо.",
        "Вправо хода нет. Остаётся только вниз.",
    ]
    assert game.said(brief=True) == "Вправо нельзя."


@pytest.mark.parametrize(("players", "seed"), [(1, 11), (2, 11), (3, 11), (2, 1), (3, 2), (5, 3)])
def test_hints_for_children_win_with_no_blast(players, seed):
    match = crews.played(crews.dealt(players, seed, "kids"))
    assert match.standing.winners
    assert not [step for step in match.table.steps if step.command.startswith("blast")]


def test_a_plain_step_takes_under_two_seconds_to_say(system_voice):
    longest = max(landmarks.NAMES, key=len)
    for text in (
        f"Вправо, снова {longest}.",
        f"Вправо, {longest}. Холоднее.",
        "Вправо, ничего нет.",
    ):
        sounds = Announcer(system_voice).sounds((), text, pace=1, gain=1)
        assert sum(map(len, sounds)) / RATE < 2, text


@pytest.mark.parametrize("seed", range(8))
def test_hints_turn_back_at_once_when_it_gets_colder(seed):
    feelings = [
        kind
        for kind in crews.kinds(crews.played(crews.dealt(1, seed, "kids", size="5x5")))
        if kind in ("warmer", "colder")
    ]
    assert "warmer" in feelings
    assert ("colder", "colder") not in pairwise(feelings)
