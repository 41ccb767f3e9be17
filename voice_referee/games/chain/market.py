"""The open market: what lies on it, for how many turns, and the plain choice among its tiles."""

from collections.abc import Collection, Iterable, Sequence

from voice_referee.games.chain.options import Options, Side
from voice_referee.games.dominoes import Tile

# A tile, and the end to lay it against.
Move = tuple[Tile, int]

_TURNS = {2: 8, 3: 6, 4: 5}  # by the number of sides. They leave enough tiles for a last choice
_SPARE_TURNS = 3  # in a race, for the misses


def market_size(sides: int) -> int:
    """More sides have more ends, so fewer of the tiles on offer suit any one of them."""
    return 3 if sides == 2 else 4


def turns_each(options: Options, sides: int) -> int:
    return options.finish - 1 + _SPARE_TURNS if options.race else _TURNS[sides]


def next_side(playing: Collection[Side], side: Side) -> Side:
    return min((other for other in playing if other > side), default=min(playing))


def fitting(tiles: Iterable[Tile], ends: Collection[int]) -> list[Tile]:
    return [tile for tile in tiles if tile[0] in ends or tile[1] in ends]


def restocked(
    market: Sequence[Tile], pool: Sequence[Tile], ends: Collection[int], size: int
) -> tuple[list[Tile], list[Tile]]:
    """The market and the pool, when all on offer fits somebody's `ends`. The rest goes under."""
    kept = fitting(market, ends)
    added = fitting(pool, ends)[: max(0, size - len(kept))]
    offer = kept + added
    return offer, [tile for tile in (*pool, *market) if tile not in offer]


def heaviest(tiles: Iterable[Tile]) -> Tile:
    return max(tiles, key=sum)


def end_to_close(tile: Tile, ends: Collection[int], to_come: Collection[Tile]) -> int:
    """If both will do, the number with fewer tiles to come: the other stays at both ends."""
    return min((end for end in tile if end in ends), key=lambda end: len(fitting(to_come, (end,))))
