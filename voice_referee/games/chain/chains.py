"""How tiles join into a chain, and what a chain is worth."""

from voice_referee.games.chain.options import Options
from voice_referee.games.dominoes import Tile, pips

# From left to right, each tile turned so that touching halves match.
Chain = tuple[Tile, ...]

HANDICAP_PIPS = 2  # for each tile, in the game with a market


def open_ends(options: Options, chain: Chain) -> tuple[int, ...]:
    """The different numbers that a tile can join, lowest first. A race grows to the right only."""
    left, right = chain[0][0], chain[-1][1]
    return (right,) if options.race else tuple(sorted({left, right}))


def extended(chain: Chain, tile: Tile, end: int) -> Chain:
    free = sum(tile) - end
    return (*chain, (end, free)) if chain[-1][1] == end else ((free, end), *chain)


def worth(options: Options, chain: Chain) -> int:
    return pips(chain) if options.score == "pips" else len(chain)


def points(chain: Chain, handicapped: bool) -> int:
    """A chain's pips in the game with a market."""
    return pips(chain) + HANDICAP_PIPS * len(chain) * handicapped


def score(options: Options, chain: Chain, handicapped: bool) -> int:
    if options.score == "pips" and options.has_market:
        return points(chain, handicapped)
    return worth(options, chain)
