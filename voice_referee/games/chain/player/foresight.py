"""Weighs the moves at the market by playing each on, with the closed tiles in imagined orders."""

from collections.abc import Sequence
from random import Random

from voice_referee.games.chain import market
from voice_referee.games.chain.chains import extended, open_ends
from voice_referee.games.chain.market import Move
from voice_referee.games.chain.player.ledger import Ledger
from voice_referee.games.dominoes import Tile

_ORDERS = 24
_CIRCLES_AHEAD = 2
_PIPS_FOR_LENGTH = 12  # what laying any tile is worth, when length counts before pips


def best_move(ledger: Ledger, moves: Sequence[Move]) -> Move:
    """The imagined orders follow from what everyone has heard, so the advice never varies."""
    if len(moves) == 1:
        return moves[0]
    closed = sorted(ledger.face_down)
    random = Random(repr(closed))
    orders = [sorted(closed, key=lambda _: random.random()) for _ in range(_ORDERS)]
    return max(moves, key=lambda move: sum(_lead(ledger, move, pool) for pool in orders))


def _lead(ledger: Ledger, move: Move, pool: list[Tile]) -> int:
    """What the mover gains on the others, if everyone then takes the heaviest tile that fits."""
    options, chains, side = ledger.options, dict(ledger.chains), ledger.turn
    for_length = _PIPS_FOR_LENGTH if options.score == "length" else 0
    offer = [tile for tile in ledger.market if tile != move[0]]
    chains[side] = extended(chains[side], *move)
    ends = {each: open_ends(options, chain) for each, chain in chains.items()}
    own_weight, turns_left = len(chains) - 1, ledger.turns_left
    lead = own_weight * sum(move[0])
    for _ in range(_CIRCLES_AHEAD * len(chains)):
        side, before = market.next_side(chains, side), side
        if side < before:
            turns_left -= 1
            if not turns_left or options.finish in map(len, chains.values()):
                break
        wanted = {end for each in ends.values() for end in each}
        offer, pool = market.restocked(offer, pool, wanted, market.market_size(len(chains)))
        own = market.fitting(offer, ends[side]) or market.fitting(pool[:1], ends[side])
        if not own:
            pool = pool[1:] + pool[:1]
            continue
        tile = market.heaviest(own)
        (offer if tile in offer else pool).remove(tile)
        chains[side] = extended(chains[side], tile, market.end_to_close(tile, ends[side], pool))
        ends[side] = open_ends(options, chains[side])
        lead += (own_weight if side == ledger.turn else -1) * (for_length + sum(tile))
    return lead
