import pytest

from tests.games.dominoes import assert_plays_again_from_the_middle
from tests.games.knights.play import lined_up, random_game
from voice_referee.games.contract import Choices, Seat
from voice_referee.games.dominoes import FULL_SET
from voice_referee.games.knights.events import duels_in
from voice_referee.games.knights.game import KNIGHTS
from voice_referee.games.knights.player.ledger import ledger_of
from voice_referee.games.match import Match

LEVELS = ("easy", "normal", "hard")


@pytest.fixture(scope="module")
def games():
    return [random_game(seed) for seed in range(140)]


def test_every_battle_ends(games):
    assert all(match.over for match in games)


def test_every_knight_is_in_the_line_in_the_reserve_or_fallen(games):
    for match in games:
        fallen = [[], []]
        for step, state in zip(match.table.steps, match.states, strict=True):
            for side, army in enumerate(state.armies):
                duels = (duel for event in step.events for duel in duels_in(event))
                fallen[side] += [duel.fighters[side].place for duel in duels if duel.winner != side]
                everyone = range(1, match.table.options.sizes[side] + 1)
                assert sorted([*army.line, *army.reserve, *fallen[side]]) == list(everyone)
                assert army.tiles == match.states[0].armies[side].tiles
                assert len(set(army.tiles) & set(FULL_SET)) == len(everyone)
                assert min(map(army.strength, everyone)) >= 0


def test_what_the_announcements_tell_is_true(games):
    for match in games:
        victors = [set(), set()]
        for steps, state in enumerate(match.states, 1):
            events = match.table.steps[steps - 1].events
            for duel in (duel for event in events for duel in duels_in(event)):
                if duel.winner is not None:
                    victors[duel.winner].add(duel.fighters[duel.winner].place)
            rosters = ledger_of(match.table, steps).armies
            for side, (known, army) in enumerate(zip(rosters, state.armies, strict=True)):
                assert (known.line, set(known.reserve)) == (list(army.line), set(army.reserve))
                assert known.strengths == {place: army.strength(place) for place in victors[side]}


def test_playing_again_from_a_saved_state_gives_the_same_tiles(games):
    for match in games:
        assert_plays_again_from_the_middle(match)


def test_face_down_knights_change_no_announcement_or_advice():
    one = lined_up("35 00 66", "12 66 00", "fight")
    other = lined_up("35 66 01", "12 00 55", "fight")
    assert one.table == other.table
    assert KNIGHTS.advisor.hint(one.table, 1) == KNIGHTS.advisor.hint(other.table, 1)
    for level in LEVELS:
        assert KNIGHTS.advisor.choose(one.table, 1, level) == KNIGHTS.advisor.choose(
            other.table, 1, level
        )


def computers_battle(white, black, seed, **options):
    seats = [Seat(name="Робот", level=level) for level in (white, black)]
    return Match.start(KNIGHTS, Choices(preset="classic", options=options), seats, seed)


@pytest.mark.parametrize("level", LEVELS)
def test_computers_are_never_refused(level):
    for seed in range(4):
        match = computers_battle(level, "hard", seed, army="full", wounds=True, rounds=5)
        assert {step.events[0].kind for step in match.table.steps}.isdisjoint({"refused", "out"})


@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_the_one_below_on_the_same_deals(stronger, weaker):
    lead = 0
    for seed in range(60):
        for levels in ((stronger, weaker), (weaker, stronger)):
            winners = computers_battle(*levels, seed, wounds=True).standing.winners
            lead += sum(1 if levels[winner] == stronger else -1 for winner in winners)
    assert lead > 0
