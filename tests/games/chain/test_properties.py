from itertools import pairwise

import pytest

from tests.games.chain.play import after, drawn, finished, random_game, stacked, started
from tests.games.dominoes import assert_plays_again_from_the_middle
from voice_referee.games.chain.game import CHAIN
from voice_referee.games.chain.player.ledger import ledger_of
from voice_referee.games.dominoes import FULL_SET


@pytest.fixture(scope="module")
def games():
    return [random_game(seed) for seed in range(140)]


def test_every_game_ends(games):
    assert all(match.over for match in games)


def test_tiles_are_conserved(games):
    for state in (state for match in games for state in match.states):
        laid = [tuple(sorted(tile)) for chain in state.chains for tile in chain]
        held = [state.held] if state.held else []
        assert sorted([*laid, *held, *state.pool, *state.rejects, *state.aside]) == list(FULL_SET)


def test_chains_always_match(games):
    for chain in (chain for match in games for state in match.states for chain in state.chains):
        assert all(left[1] == right[0] for left, right in pairwise(chain))


def test_the_announcements_tell_everything_but_the_order_of_the_pool(games):
    for match in games[:56]:
        for steps, state in enumerate(match.states[:-1], 1):
            ledger = ledger_of(match.table, steps)
            assert ledger.chains == {side: state.chains[side] for side in state.playing}
            assert (ledger.left, tuple(ledger.rejects)) == (len(state.pool), state.rejects)
            assert (ledger.round, ledger.lap) == (state.round, state.lap)
            assert tuple(ledger.wins) == state.wins


def test_playing_again_from_a_saved_state_gives_the_same_tiles(games):
    for match in games:
        assert_plays_again_from_the_middle(match)


def test_another_choice_after_undo_keeps_the_order_of_the_second_lap():
    choosing = drawn(stacked("35 00", "13 66 15", reserve=True), 3)
    ends = (finished(after(choosing, f"number {end}")) for end in (1, 5))
    one, other = (next(state.pool for state in end.states if state.lap == 2) for end in ends)
    assert one != other
    assert len(set(one) & set(other)) > 2
    assert [tile for tile in one if tile in other] == [tile for tile in other if tile in one]


def test_the_same_announcements_give_the_same_advice_and_answers():
    one, other = (drawn(stacked("35 00", f"13 66 15 {rest}"), 3) for rest in ("11 12", "55 56"))
    assert one.states[-1].pool != other.states[-1].pool
    assert one.table == other.table
    assert CHAIN.advisor.hint(one.table, 0) == CHAIN.advisor.hint(other.table, 0)
    for level in ("easy", "normal", "hard"):
        assert CHAIN.advisor.choose(one.table, 0, level) == CHAIN.advisor.choose(
            other.table, 0, level
        )
    for query in ("status", "where", "why", *CHAIN.queries):
        first, second = (CHAIN.narrator.answer(it.table, 0, query) for it in (one, other))
        assert first == second


def test_computers_are_never_refused():
    for seed in range(20):
        match = finished(started(1, seed, bots=("easy", "normal", "hard"), reserve=True))
        assert all(step.events[0].kind != "refused" for step in match.table.steps)
