import pytest

from tests.games.dominoes import assert_plays_again_from_the_middle, kinds
from tests.games.knights.sieges import guarded, random_game, started
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Change, Seat
from voice_referee.games.knights.options import FORMATIONS
from voice_referee.games.knights.player.siege.ledger import castle_of
from voice_referee.games.knights.siege.formations import breaks_through

WEAK, CALLED = "00 01 02", "23 66 03"


def castle(match):
    return match.states[-1].castle


def movers(match):
    return [step.player for step in match.table.steps[1:] if step.player is not None]


def fought(match, turns):
    for _ in range(turns):
        match = match.play("fight")
    return match


@pytest.mark.parametrize(
    ("formation", "taken", "held"),
    [
        ("wedge", (3, 12), (4, 4)),
        ("boar", (5, 6), (6, 6)),
        ("squads", (7, 7), (0, 8)),
        ("scatter", (7, 12), (6, 12)),
    ],
)
def test_each_formation_has_its_strength_and_its_weakness(formation, taken, held):
    assert breaks_through(formation, taken) and not breaks_through(formation, held)
    assert breaks_through(formation, held, edge=2) and not breaks_through(formation, taken, edge=-2)


@pytest.mark.parametrize(
    ("pick", "tile"), [("strongest", (6, 6)), ("weakest", (0, 3)), ("any", (2, 3))]
)
def test_the_referee_picks_one_of_three_unseen(pick, tile):
    match = guarded(WEAK, CALLED, f"post {pick} left")
    assert match.states[-1].guards["left"] == ((0, 0), tile)
    assert (castle(match).gates["left"], match.standing.turn) == (("any", pick), 1)


def test_a_third_guard_relieves_the_one_who_has_stood_longest():
    orders = ("post strongest left", "storm boar left", "post weakest left")
    match = guarded(WEAK, f"{CALLED} 11 44 55", *orders)
    assert match.states[-1].guards["left"] == ((6, 6), (1, 1))
    assert castle(match).gates["left"] == (12, "weakest")


def test_a_scout_turns_over_one_guard_and_keeps_the_turn():
    match = guarded(WEAK, CALLED, "post strongest left", "scout left")
    assert (castle(match).gates["left"], match.standing.turn) == ((0, "strongest"), 1)
    assert castle(match.play("scout left")).gates["left"] == (0, 12)


def test_black_wins_with_the_third_gate():
    orders = ("storm wedge left", "post any right", "storm boar main", "post any right")
    match = guarded(WEAK, "03 04 05 11 12 13 22 23 24", "post any right", *orders)
    assert not match.over
    match = match.play("storm squads right")
    assert (kinds(match), match.standing.winners, match.rounds) == (["breached", "won"], (1,), 3)


@pytest.mark.parametrize(("rounds", "repulses"), [(3, 1), (5, 3), (6, 4)])
def test_white_wins_once_too_few_rounds_are_left(rounds, repulses):
    match = guarded("66 01 02", "", rounds=rounds)
    for formation in FORMATIONS[: min(repulses, 3)]:
        match = match.play("post any main").play(f"storm {formation} left")
    if repulses > 3:
        assert not match.over
        match = match.play("post any main").play("storm scatter right")
    assert (kinds(match), match.standing.winners) == (["repulsed", "won"], (0,))


def test_formations_come_back_when_all_four_have_been_out():
    match = fought(started(rounds=8, seed=1), 6)
    assert len(castle(match).ready) == 1
    assert castle(fought(match, 2)).ready == FORMATIONS


@pytest.mark.parametrize(
    ("commands", "reason"),
    [
        (["storm wedge"], "whites_move"),
        (["scout"], "whites_move"),
        (["pair 1 2"], "classic_only"),
        (["peace"], "classic_only"),
        (["fight", "post any"], "blacks_move"),
        (["post any main", "storm wedge left", "gate left"], "gate_taken"),
        (["post any main", "storm wedge left", "fight", "storm wedge"], "resting"),
        (["post any main", "scout left", "scout left"], "all_seen"),
        (["fight", "scout", "scout", "scout"], "no_scouts"),
    ],
)
def test_a_refusal_changes_nothing(commands, reason):
    match = guarded(WEAK, CALLED, *commands)
    [refused] = match.table.steps[-1].events
    assert (refused.reason, match.states[-1]) == (reason, match.states[-2])


def test_half_an_order_is_completed_sensibly():
    scouted = guarded("66 01 02", CALLED, "post any main", "scout left")
    assert scouted.play("gate left").table.steps[-1].events[0].formation == "scatter"
    assert scouted.play("storm scatter").table.steps[-1].events[0].gate == "left"
    assert scouted.play("storm wedge").table.steps[-1].events[0].gate != "left"


@pytest.mark.parametrize("rounds", [3, 5, 8])
def test_a_whole_siege_needs_only_one_word(rounds):
    for seed in range(30):
        match = started(2 + seed % 3, seed, rounds=rounds)
        while not match.over:
            match = match.play("fight")
            assert "refused" not in kinds(match)
        assert match.standing.winners and match.rounds <= rounds


@pytest.mark.parametrize(
    ("players", "options", "order"),
    [
        (3, {}, [0, 1, 2, 1, 0]),
        (4, {}, [0, 1, 2, 3, 0]),
        (4, {"teams": "Мама+Петя,Папа+Маша"}, [0, 2, 1, 3, 0]),
    ],
)
def test_teammates_take_turns_and_win_together(players, options, order):
    match = fought(started(players, **options), 5)
    assert movers(match) == order
    while not match.over:
        match = match.play("fight")
    winner = match.states[-1].winner
    assert match.standing.winners == tuple(it for it in range(players) if match.sides[it] == winner)


def test_a_team_plays_on_until_its_last_player_is_out():
    match = started(4).play("give_up")
    assert match.standing == (2, (1, 2, 3), ())
    assert match.changed(Change("leave", 2)).standing == (None, (1, 3), (1, 3))


def test_a_latecomer_joins_the_smaller_team_while_there_is_room():
    match = started(3).joined(Seat(name="Гриша"))
    assert movers(fought(match, 4)) == [0, 1, 2, 3]
    with pytest.raises(RefusalError, match="места за столом заняты"):
        match.joined(Seat(name="Вера"))


def test_a_sleeper_is_played_by_a_teammate_or_else_by_the_computer():
    assert movers(fought(started(3).changed(Change("skip", 0)), 3)) == [2, 1, 2]
    assert started(3).changed(Change("skip", 1)).play("fight").standing.turn == 2


@pytest.mark.parametrize(("helped", "result"), [((), 1), ((0,), 0), ((0, 1), 1)])
def test_a_handicap_is_one_pip_in_each_assault(helped, result):
    match = guarded("56 01 02", CALLED)
    for player in helped:
        match = match.changed(Change("handicap", player))
    assert castle(match.play("post any main").play("storm boar left")).taken == result


@pytest.mark.parametrize(
    ("storms", "winners"),
    [(["wedge main"], (1,)), (["wedge left"], (0,)), (["wedge main", "boar left"], ())],
)
def test_when_time_is_up_the_side_that_is_ahead_wins(storms, winners):
    orders = [it for storm in storms for it in ("post any right", f"storm {storm}")]
    assert guarded("66 01 02", CALLED, *orders).called_off().standing == (None, (0, 1), winners)


def test_what_the_announcements_tell_is_true():
    for match in map(random_game, range(60)):
        for steps, state in enumerate(match.states, 1):
            known = castle_of(match.table.until(steps))
            assert known == state.castle
            tiles = [tile for guards in state.guards.values() for tile in guards]
            assert len({*tiles, *state.barracks}) == len(tiles) + len(state.barracks)
            for gate, guards in known.gates.items():
                pairs = zip(guards, state.guards[gate], strict=True)
                assert all(isinstance(guard, str) or guard == sum(tile) for guard, tile in pairs)


def test_playing_again_from_a_saved_state_gives_the_same_guards():
    for seed in range(20):
        assert_plays_again_from_the_middle(random_game(seed, changes=False))
