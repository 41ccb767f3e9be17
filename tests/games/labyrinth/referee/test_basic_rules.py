"""The rules of every variant, each as a short game."""

import pytest

from tests.games.labyrinth.play import Game

YARD = """
+---+---+---+
| 1     | К |
+   +---+   +
| А   2     |
+   +   +   +
|           |
+---+---+---+
"""
PITS = """
+---+---+---+
| 1   Я | Я |
+   +---+   +
|       | К |
+---+---+---+
| Я       Я |
+---+---+---+
"""
CELLS = """
+---+---+---+
| 1 |   | К |
+---+---+   +
|         2 |
+   +   +   +
|           |
+---+---+---+
"""


def test_players_take_turns_in_the_order_named_and_directions_are_absolute():
    game = Game(YARD, players=2).play("""
        Маша: move right -> moved
        Папа: move down -> moved
        Маша: move left -> moved
        Папа: move right -> moved
    """)
    assert (game.walker("Маша").cell, game.walker("Папа").cell) == ((0, 0), (2, 2))


def test_a_refused_step_keeps_the_turn():
    Game(YARD, players=2).play("Маша: move up -> blocked; Маша: move right -> moved; Папа: pass")


def test_a_refused_step_may_end_the_turn():
    Game(YARD, players=2, wall_ends_turn=True).play("Маша: move up -> blocked; Папа: pass")


def test_inner_and_outer_walls_get_the_same_answer():
    inner = Game(YARD).play("move right; move right -> blocked")
    outer = Game(YARD).play("move down; move right; move right; move right -> blocked")
    assert (inner.events, inner.said(), inner.ask("why")) == (
        outer.events,
        outer.said(),
        outer.ask("why"),
    )


def test_a_blast_costs_a_mine_and_the_turn_and_opens_the_wall_both_ways():
    game = Game(YARD, players=2).play("""
        Маша: move right
        Папа: blast up -> blast_failed
        Маша: move left
        Папа: move up -> moved
        Маша: pass
        Папа: move down -> moved
    """)
    assert game.walker("Папа").mines == 2


def test_after_a_blast_the_new_cell_acts():
    Game(YARD).play("move right; blast right -> blasted treasure won")


def test_a_blast_where_no_wall_stood_spends_the_mine_and_steps_through():
    game = Game(YARD).play("blast right -> blasted")
    assert (game.walker().cell, game.walker().mines) == ((1, 0), 2)


def test_a_blast_with_no_mines_keeps_the_turn():
    Game(YARD, players=2, mines=0).play("Маша: blast right -> no_ammo; Маша: move right -> moved")


def test_a_solid_outer_wall_takes_the_mine_and_the_turn_and_stands():
    game = Game(YARD, players=2).play("""
        Маша: blast up -> blast_failed
        Папа: pass
        Маша: move up -> blocked
    """)
    assert game.walker().mines == 2


def test_a_broken_outer_wall_becomes_a_gate_and_the_player_stays_inside():
    game = Game(YARD, outer_walls="breakable").play("blast up -> blasted gate; move up -> gate")
    assert game.walker().cell == (0, 0)


def test_a_pass_is_always_allowed():
    Game(CELLS, players=2).play("Маша: pass -> passed; Папа: pass -> passed; Маша: pass -> passed")


def test_a_pit_leads_to_its_pair_in_one_hop_and_a_wall_there_does_not_move_the_player():
    game = Game(PITS).play("move right -> moved pit; move left -> blocked")
    assert game.walker().cell == (2, 0)


def test_a_player_can_step_out_of_a_pit_and_back_in():
    game = Game(PITS.replace("| К |", "|   |").replace("|       |", "| К     |"))
    game.play("move right -> moved pit; move down -> moved; move up -> moved pit")
    assert game.walker().cell == (1, 0)


def test_a_dive_costs_a_turn_and_needs_a_pit():
    game = Game(PITS).play("dive -> refused; move right; dive -> pit")
    assert (game.walker().cell, game.walker().turns) == ((1, 0), 2)


def test_a_cycle_runs_through_every_pit():
    game = Game(PITS, pit_links="cycle").play("move right")
    stops = [game.play("dive -> pit").walker().cell for _ in range(4)]
    assert stops == [(0, 2), (2, 2), (1, 0), (2, 0)]


@pytest.mark.parametrize(
    ("arsenal", "masha", "papa"),
    [("each", (4, 5), (5, 4)), ("first", (4, 5), (3, 2)), ("refill", (3, 3), (3, 3))],
)
def test_the_three_kinds_of_arsenal(arsenal, masha, papa):
    game = Game(YARD, players=2, arsenal=arsenal).play("""
        Маша: move down -> moved arsenal
        Папа: shoot up -> missed
        Маша: blast up -> blasted
        Папа: move left -> moved arsenal
        Маша: pass
        Папа: move right
        Маша: move down -> moved arsenal
    """)
    assert [(walker.mines, walker.bullets) for walker in game.state.walkers] == [masha, papa]


def test_an_arsenal_has_no_bullets_in_a_game_without_pistols():
    game = Game(YARD, arsenal_mines=5).play("move down; shoot up -> no_ammo")
    assert (game.walker().mines, game.walker().bullets) == (8, 0)


def test_the_first_to_reach_the_treasure_wins():
    game = Game(CELLS, players=2).play("Маша: blast right; Папа: move up -> moved treasure won")
    assert (game.turn, game.winners) == (None, ["Папа"])


def test_each_duellist_has_a_maze_and_an_arsenal_of_his_own():
    maze = YARD.replace("2", " ")
    game = Game(maze, maze, players=2, arsenal="first").play("""
        Маша: move down -> moved arsenal
        Папа: move down -> moved arsenal
        Маша: move right
        Папа: move right -> moved
        Маша: blast up -> blasted
        Папа: move up -> blocked
    """)
    assert game.walker("Папа").mines == 5


def test_a_stranded_player_gets_a_spare_mine_each_time():
    Game(CELLS, mines=1).play("""
        blast up -> blast_failed stranded
        blast right -> blasted stranded
        blast right -> blasted treasure won
    """)


def test_a_player_who_can_walk_to_the_goal_or_to_more_mines_is_not_stranded():
    Game(YARD, mines=1, arsenal_mines=0).play("blast up -> blast_failed")
    Game(CELLS.replace("1 |  ", "1   А"), mines=1).play("""
        blast up -> blast_failed
        move right -> moved arsenal
        blast up -> blast_failed
        blast up -> blast_failed stranded
    """)


def test_a_stranded_player_may_be_out_and_with_nobody_left_nobody_wins():
    game = Game(CELLS, mines=1, stranded="out")
    game.play("blast up -> blast_failed stranded out nobody_won")
    assert (game.turn, game.winners) == (None, [])


def test_giving_up_leaves_the_win_to_the_last_player():
    assert Game(YARD, players=2).play("Маша: give_up -> out won").winners == ["Папа"]


def test_undo_restores_the_state_even_after_a_win_and_reshuffles_nothing():
    game = Game(YARD).play("move right")
    before = game.state.model_dump_json()
    won = game.play("blast right -> blasted treasure won").match
    undone = won.rewound(won.last_human_step())
    assert undone.states[-1].model_dump_json() == before
    assert undone.play("blast right") == won
