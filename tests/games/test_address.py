"""A lone or unnamed player is «вы», and a name is said once."""

import re

import pytest

from tests.games.labyrinth.play import Game
from tests.support.wording import unnamed
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.telling.narration import opening, recap, report
from voice_referee.games.address import YOU, does
from voice_referee.games.registry import GAMES

GALLERY = """
+---+---+---+
  1   К   2 |
+   +   +   +
|           |
+   +   +   +
|         3 |
+---+---+---+
"""


def test_verbs_agree_with_whoever_is_spoken_of():
    deeds = ("сдаётся", "не может дойти", "строит цепочку")
    assert does("Маша", *deeds) == "Маша сдаётся, не может дойти и строит цепочку"
    assert does(YOU, *deeds) == "Вы сдаётесь, не можете дойти и строите цепочку"


@pytest.mark.parametrize("manner", ["brief", "full", "storyteller"])
@pytest.mark.parametrize(
    ("game", "bots"),
    [
        ("labyrinth", 0),
        ("labyrinth", 1),
        ("chain", 1),
        ("chain", 2),
        ("knights", 0),
        ("knights", 1),
    ],
)
def test_the_one_unnamed_person_is_never_called_a_player(game, bots, manner):
    match = Draft(GAMES[game], bots=bots).start(0)
    endings, said = [match.after("give_up")], [opening(match, "", manner).say, recap(match)]
    while not match.over:
        since = len(match.states)
        match = match.play(match.game.advisor.hint(match.table, 0).command)
        said.append(report(match, since, manner).say)
    for ending in (*endings, match):
        said += [recap(ending), ending.game.chronicler.story(ending.table, ending.states)]
    assert [text for text in said if re.search(r"Игрок|\bВы \w+[её]т(ся)?\b", text)] == []


@pytest.mark.parametrize(
    ("options", "fate", "yours"),
    [
        (
            {},
            "Маша пропускает два хода, роняет клад и оказывается на своём старте.",
            "Вы пропускаете два хода, роняете клад и оказываетесь на своём старте.",
        ),
        ({"hit": "out"}, "Маша роняет клад и выбывает.", "Вы роняете клад и выбываете."),
    ],
)
def test_a_hit_carrier_is_named_once(options, fate, yours):
    game = Game(GALLERY, players=3, preset="party", goal="carry", **options)
    game.play("move right; shoot left")
    assert game.said(brief=True) == f"Пуля летит влево: попадание! {fate}"
    game.match = unnamed(game.match, 0)
    assert game.said(brief=True) == f"Пуля летит влево: попадание! {yours}"


def test_a_lost_turn_is_not_told_in_the_reply_that_foretells_it():
    game = Game(GALLERY, players=2, preset="party", goal="carry")
    assert (
        "теряет" not in game.play("move right; shoot left -> hit dropped sent_home skipped").said()
    )
    assert game.play("move down").said() == "Вниз, свободно. Маша теряет ход."
