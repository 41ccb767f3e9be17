"""Short games of «Цепочка» with the tiles in a known order."""

from dataclasses import replace
from random import Random

from tests.games.dominoes import tiles
from voice_referee.games.chain.game import CHAIN
from voice_referee.games.contract import Choices, Seat, Step
from voice_referee.games.dominoes import FULL_SET
from voice_referee.games.match import Match

NAMES = ("Маша", "Папа", "Мама", "Дима")
MIXES = (
    {},
    {"score": "pips"},
    {"reserve": True},
    {"rounds": 2, "reserve": True, "score": "pips"},
    {"race": 2, "bends": 1},
    {"race": 4, "bends": 2, "rounds": 2},
    {"race": 11},
)


def started(players=2, seed=0, bots=(), preset="classic", **options):
    seats = [Seat(name=name) for name in NAMES[:players]]
    seats += [Seat(name="Робот", level=level) for level in bots]
    return Match.start(CHAIN, Choices(preset=preset, options=options), seats, seed)


def stacked(firsts, draws, players=None, **options):
    """The first tiles by side, and the first draws. The other tiles follow in the set's order."""
    firsts, draws = tiles(firsts), tiles(draws)
    match = started(players or len(firsts), **options)
    state, (dealt, *others) = match.states[0], match.table.steps[0].events
    order = draws + tuple(tile for tile in FULL_SET if tile not in firsts + draws)
    chains, size = tuple((tile,) for tile in firsts), len(state.pool)
    state = state.model_copy(update={"chains": chains, "pool": order[:size], "aside": order[size:]})
    opening = Step(None, "", (dealt.model_copy(update={"tiles": firsts}), *others))
    return replace(match, table=replace(match.table, steps=(opening,)), states=(state,))


def after(match, *commands):
    for command in commands:
        match = match.play(command)
    return match


def drawn(match, times):
    return after(match, *["draw"] * times)


def finished(match):
    while not match.over:
        match = match.play(CHAIN.advisor.hint(match.table, match.standing.turn).command)
    return match


def random_game(seed):
    """Mostly sensible commands, with some that are refused and now and then a resignation."""
    random = Random(seed)
    match = started(1 + seed % 4, seed, **MIXES[seed % len(MIXES)])
    for _ in range(1000):
        if match.over:
            break
        commands = ["draw", f"number {random.randrange(7)}", "give_up"]
        weights = [3, 30, 1] if match.states[-1].held else [100, 3, 1]
        match = match.play(random.choices(commands, weights)[0])
    return match
