"""Games of «Цепочка» with an open market."""

from dataclasses import replace
from random import Random

from tests.games.chain.play import started
from tests.games.dominoes import tiles
from voice_referee.errors import RefusalError
from voice_referee.games.chain.referee.market_play import MarketPlay
from voice_referee.games.chain.referee.state import State
from voice_referee.games.contract import Change, Seat, Step
from voice_referee.games.dominoes import FULL_SET

MIXES = ({}, {"score": "pips"}, {"rounds": 2}, {"race": 4, "bends": 1}, {"race": 11})


def at_market(players=2, seed=0, bots=(), **options):
    return started(players, seed, bots, preset="market", **options)


def laid_out(firsts, pool, players=None, turns=None, only=False, **options):
    """The first tiles by side, and the top of the pool. With `only`, there are no other tiles."""
    order, sides = tiles(firsts) + tiles(pool), len(tiles(firsts))
    order += () if only else tuple(tile for tile in FULL_SET if tile not in order)

    class Stacked(MarketPlay):
        def _order(self):
            return order

    match = at_market(players or sides, **options)
    empty = State(seed=0, seats=players or sides, playing=tuple(range(sides)), wins=(0,) * sides)
    (play := Stacked(match.table.options, empty)).deal()
    state, (dealt, offered, *rest) = play.state, play.events
    if turns:
        state, offered = (it.model_copy(update={"turns_left": turns}) for it in (state, offered))
    opening = Step(None, "", (dealt, offered, *rest))
    return replace(match, table=replace(match.table, steps=(opening,)), states=(state,))


def random_game(seed):
    """With refused moves, and with people who come, go and get a handicap."""
    random = Random(seed)
    match = at_market(1 + seed % 4, seed, **MIXES[seed % len(MIXES)])
    for _ in range(1000):
        if match.over:
            break
        commands = ["draw", f"pick {random.randint(1, 5)}", "pick last", "give_up"]
        commands += [f"take {random.randrange(7)} {random.randrange(7)}"]
        commands += [f"number {random.randrange(7)}"]
        weights = [1, 1, 1, 1, 1, 40] if match.states[-1].held else [30, 60, 10, 1, 10, 2]
        if random.random() < 0.04:
            match = _changed(match, random)
        else:
            match = match.play(random.choices(commands, weights)[0])
    return match


def _changed(match, random):
    seats = len(match.table.seats)
    verb = random.choice(["newcomer", "join", "leave", "handicap", "no_handicap"])
    try:
        if verb == "newcomer":
            return match.joined(Seat(name=("Гриша", "Вера", "Оля", "Петя")[seats % 4]))
        return match.changed(Change(verb, random.randrange(seats)))
    except RefusalError:
        return match
