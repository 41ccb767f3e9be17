"""The Minotaur, his lair, the torches and listening."""

import pytest

from tests.games.labyrinth.play import Game, drawn
from tests.support import crews
from voice_referee.errors import RefusalError
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.game import LABYRINTH

# For one player the lair is the top right cell, and for two the cell below it.
SNAKE = drawn("snake")
NEAR_TREASURE = SNAKE.replace("К", " ").replace("1   2    ", "1   2   К")
MOAT = (
    SNAKE.replace("1   2    ", "1   2   v")
    .replace("|          ", "|         v", 1)
    .replace("|                         К", "|         v               К")
)


def hunted(maze=SNAKE, **options):
    return Game(maze, preset="minotaur", **{"landmarks": False, "torches": 0, **options})


def columns(game, rounds):
    return [game.play("pass").state.minotaur.cell[0] for _ in range(rounds)]


@pytest.mark.parametrize(
    ("level", "walk"),
    [("easy", [5, 5, 4, 4, 3]), ("normal", [5, 4, 4, 3, 2]), ("hard", [5, 4, 3, 3, 2])],
)
def test_he_walks_towards_the_player_and_stands_as_often_as_he_is_said_to(level, walk):
    assert columns(hunted(minotaur=level), 5) == walk


def test_he_moves_once_a_round_however_many_play():
    game = hunted(players=2)
    assert game.play("pass").state.minotaur.cell == (6, 1)
    assert game.play("pass").state.minotaur.cell == (6, 0)


def test_the_growl_comes_from_his_side_and_grows_louder_until_he_catches():
    game, alarms = hunted().play("pass; pass; pass -> passed"), []
    for _ in range(4):
        table = game.play("pass -> passed growl").match.table
        alarms.append((LABYRINTH.warning(table), LABYRINTH.alarm(table, len(table.steps) - 1)))
    assert alarms == [
        ("Рык справа, вдали.", "right soft growl:600"),
        *[("Рык справа, близко.", "right growl:600")] * 2,
        ("Рык справа, совсем рядом!", "right loud growl:600"),
    ]
    game.play("pass -> passed caught carried_off freed")
    assert (game.walker().cell, game.state.rounds) == ((6, 0), 10)


def test_a_catch_costs_the_treasure_and_a_torch_but_never_the_last_one():
    script = "move right; move right -> moved treasure growl; move right; move right"
    game = hunted(NEAR_TREASURE, torches=2, torch_rounds=50).play(script)
    assert [it.kind for it in game.events] == [
        "moved",
        "caught",
        "dropped",
        "carried_off",
        "torch",
        "freed",
    ]
    assert (game.state.torches, dict(game.state.mazes[0].treasures)) == (1, {(4, 0): "real"})
    assert hunted(NEAR_TREASURE, torches=1, torch_rounds=50).play(script).state.torches == 1


def test_the_gentle_one_takes_neither_and_frightens_nobody():
    game = hunted(NEAR_TREASURE, minotaur="easy", torches=2, torch_rounds=50)
    game.play("move right; move right; move right; move right")
    assert (game.state.torches, game.walker().carrying) == (2, "real")
    assert game.said().endswith(
        "Вы идёте в гости. Проходит два круга, и вы допиваете чай и выходите."
    )
    assert "growl:" not in LABYRINTH.alarm(game.match.table, 0)


def test_a_captive_sits_out_two_rounds_and_no_more():
    game = hunted(players=2)
    while "caught" not in [event.kind for event in game.events]:
        game.play("pass")
    game.play("Маша: pass; Маша: pass; Маша: pass -> passed freed")
    assert game.turn == "Папа"


def test_a_friend_who_comes_to_the_lair_frees_the_captive():
    game = hunted(players=2).play("move right; move right; move right; move right; move right")
    game.play("move right; move right; move right")
    assert game.walker("Папа").captive is not None
    state = game.state
    beside = game.walker().model_copy(update={"cell": (6, 0), "captive": None})
    state = state.model_copy(update={"walkers": (beside, state.walkers[1]), "turn": 0})
    after, events = LABYRINTH.rules.apply(game.match.table.options, state, "move down")
    assert ev.Freed(player=1, by=0) in events
    assert after.turn == 1


def test_a_bullet_stuns_him_and_he_can_be_walked_past():
    game = hunted().play("pass; pass; pass; pass; pass; shoot right -> stunned")
    game.play("move right -> moved; move right -> moved; move right -> moved")
    assert (game.state.minotaur.cell, game.walker().cell) == ((2, 0), (3, 0))


def test_a_blast_draws_him_away_from_a_nearer_player():
    def after(command):
        game = hunted(players=2)
        cells = zip(game.state.walkers, [(4, 0), (0, 1)], strict=True)
        walkers = tuple(walker.model_copy(update={"cell": cell}) for walker, cell in cells)
        state = game.state.model_copy(update={"walkers": walkers, "turn": 1})
        return LABYRINTH.rules.apply(game.match.table.options, state, command)[0].minotaur.cell

    assert (after("pass"), after("blast down")) == ((6, 0), (5, 1))


def test_he_does_not_cross_water():
    game = hunted(MOAT)
    state = game.state.model_copy(
        update={"minotaur": game.state.minotaur.model_copy(update={"cell": (6, 0)})}
    )
    for _ in range(20):
        state, _ = LABYRINTH.rules.apply(game.match.table.options, state, "pass")
    assert state.minotaur.cell == (3, 0)


def test_listening_spends_the_turn_and_tells_the_ways():
    game = hunted(players=2).play("Маша: sense -> sensed noise noise")
    assert game.said().endswith(
        "Минотавр справа, до него семь шагов. Сквозняк слева, до ворот один шаг."
    )
    assert (game.turn, game.ask("way_to gate")) == ("Папа", "Ворота прямо здесь, слева.")
    assert Game(SNAKE).play("sense -> refused").turn == "Маша"


def test_the_crew_loses_with_the_last_torch():
    game = hunted(players=2, minotaur="none", torches=2, torch_rounds=1)
    game.play("pass; pass -> passed torch; pass; pass -> passed torch nobody_won")
    assert (game.match.over, game.winners) == (True, [])


def test_house_rules_put_him_into_a_pirate_maze_but_not_into_a_duel():
    match = crews.played(crews.dealt(3, 1, "pirate", minotaur="hard", torches=9))
    assert match.over and "growl" in crews.kinds(match)
    with pytest.raises(RefusalError, match="нужен общий"):
        crews.dealt(2, 1, "duel", minotaur="easy")


@pytest.mark.parametrize("seed", range(12))
def test_nobody_is_caught_unwarned_or_put_out(seed):
    match = crews.played(crews.dealt(1 + seed % 4, seed, minotaur="hard"), crews.at_random(seed))
    warned = set()
    for event in (event for step in match.table.steps for event in step.events):
        assert event.kind != "out"
        if event.kind == "growl":
            warned.add(event.player)
        elif event.kind == "caught":
            warned.remove(event.player)
    assert match.over


@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_crew_that_follows_hints_wins_the_easy_game(players):
    for seed in range(3):
        match = crews.played(crews.dealt(players, seed, minotaur="easy"))
        assert match.standing.winners == tuple(range(players))
