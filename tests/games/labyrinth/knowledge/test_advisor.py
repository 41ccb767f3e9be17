import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from tests.games.labyrinth.knowledge.games import (
    QUERIES,
    blunder,
    follow_hints,
    hint,
    kinds,
    play_out,
    start,
)
from tests.games.labyrinth.play import Game, drawn, recorded_game
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.labyrinth.geometry import distance
from voice_referee.games.labyrinth.referee import generator

LEVELS = ("easy", "normal", "hard")

HALL = """
+---+---+---+
| 1   К   2 |
+   +---+---+
|           |
+---+---+   +
|           |
+---+---+   +
"""
SEALED = """
+---+---+---+---+
| 1 | Я |   |   |
+---+---+---+---+
|   |   |   |   |
+---+---+---+---+
|   | Я |   | К |
+---+---+---+---+
"""
UNDER_THE_WALL = """
+---+---+---+---+
| 1     |     К |
+   +   +   +---+
| >   > | >   > |
+   +   +---+---+
|       |       |
+---+---+---+---+
"""


def turns(match):
    return match.states[-1].walkers[0].turns


def test_the_published_game_is_won_within_three_more_turns():
    game = Game(drawn("sample"))
    for command, _ in list(recorded_game("sample"))[:24]:
        game.play(command)
    won = follow_hints(game.match)
    assert won.standing.winners == (0,)
    assert turns(won) - turns(game.match) <= 3
    assert "если сложить куски карты" in hint(won.rewound(len(won.states) - 1)).text


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"size": "3x3", "mines": 0},
        {"size": "5x4", "pits": 5, "wall_ends_turn": True},
        {"size": "5x5", "river": "loop", "river_drift": 2},
        {"goal": "carry", "fakes": 1, "outer_walls": "breakable"},
    ],
)
@pytest.mark.parametrize("bad_commands", [0, 60])
def test_hints_alone_win_a_solo_maze(options, bad_commands):
    for seed in range(2):
        match = blunder(start("solo", 1, seed, **options), bad_commands, seed)
        assert follow_hints(match).standing.winners == (0,)


@pytest.mark.parametrize("maze", [drawn("sample"), SEALED, UNDER_THE_WALL])
def test_hints_win_a_drawn_maze_after_every_mine_was_wasted(maze):
    game = Game(maze).play("blast up; blast up; blast up")
    assert follow_hints(game.match).standing.winners == (0,)


def test_hints_swim_when_that_is_the_only_way():
    won = follow_hints(Game(UNDER_THE_WALL, mines=0).match)
    assert won.standing.winners == (0,)
    assert "swam" in kinds(won)


def test_hints_do_not_go_round_and_round_through_pits():
    maze = """
    +---+---+---+---+
    |   |   |Я3     |
    +---+   +   +---+
    |   |     1 |Я1 |
    +---+   +   +   +
    |Я4  Я2         |
    +---+---+   +---+
    |   | К     | А |
    +---+---+---+---+
    """
    game = Game(maze, wall_ends_turn=True, outer_walls="breakable")
    assert follow_hints(game.match).standing.winners == (0,)


def test_hints_carry_a_false_treasure_out_when_only_that_earns_a_mine():
    maze = """
    +---+---+---+
    | 1  ПК   Ф |
    +   +   +   +
    |           |
    +   +   +---+
            | К |
    +---+---+---+
    """
    won = follow_hints(Game(maze, mines=1).play("blast up; move right").match)
    assert won.standing.winners == (0,)
    assert "fake" in kinds(won)


def test_alone_nobody_walks_into_the_same_wall_twice():
    bumps = Counter()
    for seed, level in enumerate(LEVELS * 3):
        match = play_out(start("solo", 1, seed, pits=0), [level])
        bumps.update(
            (seed, state.walkers[0].cell, step.command)
            for state, step in zip(match.states[1:], match.table.steps[1:], strict=True)
            if step.events[0].kind == "blocked"
        )
    assert set(bumps.values()) == {1}


@pytest.mark.parametrize(
    ("preset", "players"), [("solo", 1), ("duel", 2), ("party", 4), ("pirate", 2), ("kids", 3)]
)
@pytest.mark.parametrize("level", LEVELS)
def test_computers_finish_every_preset_with_no_impossible_command(preset, players, level):
    match = play_out(start(preset, players, seed=1), [level] * players)
    assert match.standing.winners
    assert not {"refused", "no_ammo"} & set(kinds(match))
    assert "give_up" not in [step.command for step in match.table.steps]


def test_a_higher_level_needs_fewer_turns():
    easy, normal, hard = (
        sum(turns(play_out(start("solo", 1, seed), [level])) for seed in range(8))
        for level in LEVELS
    )
    assert easy > normal > hard


def announced_as(drawn, match):
    """A drawn maze promises nothing."""
    options = match.table.options.model_copy(update={"drawn": drawn})
    return replace(match, table=replace(match.table, options=options))


def test_hints_use_the_promise_of_a_far_treasure():
    told, untold = (
        sum(turns(follow_hints(announced_as(it, start("solo", 1, seed)))) for seed in range(10))
        for it in (False, True)
    )
    assert told < 0.85 * untold


def test_hints_find_a_treasure_that_is_nearer_than_promised(monkeypatch):
    monkeypatch.setattr(generator, "distances", lambda *_: [])  # as in a crowded maze
    near = 0
    for seed in range(4):
        match = start("solo", 1, seed)
        [(treasure, _)], [walker] = match.states[0].mazes[0].treasures, match.states[0].walkers
        near += distance(walker.start, treasure) < match.table.options.treasure_distance(1)
        assert follow_hints(match).standing.winners == (0,)
    assert near


@pytest.mark.parametrize("level", LEVELS)
def test_a_carrier_who_is_in_the_way_is_shot(level):
    game = Game(HALL, players=2, preset="party", goal="carry")
    game.play("move down; move left -> moved treasure; move right; move left; pass; move down")
    game.play("Маша: move left -> blocked")
    assert LABYRINTH.advisor.choose(game.match.table, 0, level) == "shoot left"


def test_a_computer_gets_past_a_player_who_only_passes():
    match = Game(HALL.replace("1   К   2", "2   1   К"), players=2, preset="party", mines=0).match
    while not match.over and len(match.states) < 200:
        match = match.play(hint(match).command if match.standing.turn else "pass")
    assert match.standing.winners == (1,)


def test_the_sick_go_back_to_a_hospital_that_they_know():
    maze = HALL.replace("1   К   2", "Л   1  ПЗ").replace("|           |", "|         К |", 1)
    game = Game(maze).play("move left; move right; move right -> moved den infected")
    assert hint(game.match) == ("move left", "Советую шагнуть влево: это путь в лазарет.")


def everything_said(match):
    table, player = match.table, match.standing.turn
    return (
        [LABYRINTH.narrator.answer(table, player, query) for query in QUERIES],
        hint(match),
        [LABYRINTH.advisor.choose(table, player, level) for level in LEVELS],
    )


def test_two_mazes_that_gave_the_same_answers_give_the_same_notebook_hints_and_moves():
    """The far pit, the treasure and a wall differ, and the two players stand in different cells."""
    other = """
    +---+---+---+
    |     1 | Я |
    +   +---+   +
    |   |   |   |
    +---+---+   +
    | К | Я     |
    +---+---+---+
    """
    one, two = Game(drawn("sample")), Game(other)
    for command, _ in list(recorded_game("sample"))[:22]:
        one.play(command)
        two.play(command)
        assert one.events == two.events
        assert everything_said(one.match) == everything_said(two.match)
    assert one.state != two.state


def test_advice_is_the_same_in_every_process():
    script = (
        "from tests.games.labyrinth.knowledge.games import *\n"
        "match = play_out(blunder(start('pirate', 3, 2), 80, 2), ['easy', 'normal', 'hard'], 40)\n"
        "print([step.command for step in match.table.steps])\n"
        "print(ascii([LABYRINTH.narrator.answer(match.table, 0, query) for query in QUERIES]))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[4],
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in ("1", "2")
    }
    assert len(outputs) == 1
