"""Crews and teams in one maze."""

import pytest

from tests.games.labyrinth.play import Game
from tests.support import crews
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Change, Seat

ROW = """
+---+---+---+---+
  1   2   3   4 |
+   +   +   +   +
| К             |
+   +   +   +   +
|               |
+---+---+---+---+
"""
PAIRS = "Маша+Папа,Мама+Петя"


def pairs(**options):
    return Game(ROW, players=4, teams=PAIRS, **options)


def test_a_friend_is_met_and_a_rival_is_in_the_way():
    game = pairs().play("Маша: move right -> moved met; Папа: move right -> blocked")
    assert game.ask("where", "Папа").startswith("Вы на старте")


def test_a_bullet_passes_a_friend_and_hits_a_rival():
    assert pairs().play("shoot right -> hit").events[0].victim == 2


def test_a_team_wins_together_but_without_one_who_has_left():
    assert pairs().play("move down -> moved treasure won").winners == ["Маша", "Папа"]
    game = pairs()
    game.match = game.match.changed(Change("leave", 1))
    assert game.play("move down").winners == ["Маша"]


def test_the_last_team_wins_and_a_crew_has_nobody_to_outlast():
    game = pairs(hit="out").play("shoot right -> hit out; shoot right -> hit out won")
    assert game.said().endswith("Соперников не осталось. Побеждают Маша и Папа!")
    crew = Game(ROW, players=2, teams="together").play("give_up -> out")
    assert crew.turn == "Папа"


def test_things_are_handed_over_on_meeting_at_no_cost():
    game = pairs(goal="carry").play("move down -> moved treasure; move down; pass; pass")
    with pytest.raises(RefusalError, match="на одной клетке"):
        game.match.changed(Change("hand_mine", 0, 1))
    game.play("move right -> moved met")
    with pytest.raises(RefusalError, match="только своей команде"):
        game.match.changed(Change("hand_mine", 0, 2))
    game.match = game.match.changed(Change("hand_mine", 0)).changed(Change("hand_treasure", 0, 1))
    assert (game.turn, game.walker("Папа").mines, game.walker("Папа").carrying) == (
        "Папа",
        4,
        "real",
    )
    assert game.ask("status", "Папа").startswith(
        "В запасе четыре мины и три патрона. Клад в руках."
    )


def test_what_a_friend_has_found_is_on_the_players_own_map():
    game = Game(ROW, players=2, teams="together", goal="carry")
    game.play("move left -> gate; move right -> moved met")
    assert game.ask("way_to gate", "Папа") == "Путь к воротам: шаг влево. Там ворота слева."


def test_in_a_generated_maze_each_team_starts_on_one_cell():
    starts = [it.start for it in crews.dealt(4, 1, "party", teams=PAIRS).states[0].walkers]
    assert starts[0] == starts[1] != starts[2] == starts[3]


def test_a_latecomer_joins_the_smaller_team_at_a_friends_side():
    match = crews.dealt(3, 1, "party", teams="Маша+Папа,Мама").joined(Seat(name="Гриша"))
    walkers = match.states[-1].walkers
    assert (match.sides, walkers[3].cell) == ([0, 0, 1, 1], walkers[2].cell)


@pytest.mark.parametrize(
    ("value", "cause"),
    [("Маша+Папа,маша", "дважды"), ("всем", "как разделить")],
)
def test_bad_teams_are_refused_with_the_cause(value, cause):
    with pytest.raises(RefusalError, match=cause):
        crews.dealt(3, 1, "party", teams=value)


def test_when_time_is_up_the_nearest_team_wins_and_a_crew_needs_the_treasure():
    assert pairs().play("pass").match.called_off().standing.winners == (0, 1)
    crew = Game(ROW, players=2, teams="together", goal="carry")
    assert crew.play("pass").match.called_off().standing.winners == ()
    assert crew.play("pass; move down").match.called_off().standing.winners == (0, 1)
