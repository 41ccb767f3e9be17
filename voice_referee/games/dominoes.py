"""What the domino games share: the tiles, their names and looks, and how a game ends."""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from random import Random
from typing import Literal

from voice_referee.games.contract import Event
from voice_referee.russian import Noun, cardinal

# The pips on each half. The lower half comes first, unless the tile lies in a chain.
Tile = tuple[int, int]

FULL_SET: tuple[Tile, ...] = tuple(combinations_with_replacement(range(7), 2))

TILES = Noun("костяшка", "костяшки", "костяшек", "f")
PIPS = Noun("очко", "очка", "очков", "n")

DOMINO_TERMS = {
    "tile": "Костяшка домино состоит из двух половинок. На каждой до шести точек или ни одной.",
    "double": "Дубль — это костяшка с одинаковыми половинками. Особых правил для него здесь нет.",
    "blank": "Пустышка — это половинка костяшки без точек. Она считается за ноль.",
    "pips": "Очки — это точки на костяшке, с обеих половинок вместе.",
}

_STYLE = """<style>
.dominoes h3 { margin: .8rem 0 .3rem; font-size: 1rem; }
.dominoes ol { display: flex; flex-wrap: wrap; gap: .4rem; margin: 0; padding: 0; }
.dominoes li { display: block; text-align: center; }
.tile { display: inline-flex; border: 2px solid #777; border-radius: .35rem; font-weight: bold;
  background: #fffdf5; color: #222; }
.tile.black { background: #222; color: #fff; }
.tile span { width: 1.8rem; line-height: 1.8rem; }
.tile span + span { border-left: 1px solid #777; }
</style>"""


class Out(Event):
    kind: Literal["out"] = "out"
    side: int


class Won(Event):
    kind: Literal["won"] = "won"
    side: int


class Tie(Event):
    kind: Literal["tie"] = "tie"


def shuffled(seed: str) -> tuple[Tile, ...]:
    """A full set in random order. Unlike `shuffle`, `random` is the same in every Python."""
    random = Random(seed)
    return tuple(sorted(FULL_SET, key=lambda _: random.random()))


def pips(tiles: Iterable[Tile]) -> int:
    return sum(map(sum, tiles))


def half_name(half: int) -> str:
    return cardinal(half) if half else "пусто"


def tile_name(tile: Tile) -> str:
    """«три-пять», «пусто-два», «дубль шесть»."""
    first, second = map(half_name, tile)
    return f"дубль {first}" if first == second else f"{first}-{second}"


def tile_html(tile: Tile, black: bool = False) -> str:
    return (
        f'<span class="tile{" black" if black else ""}" role="img" aria-label="{tile_name(tile)}">'
        f"<span>{tile[0]}</span><span>{tile[1]}</span></span>"
    )


def slides(frames: Iterable[str]) -> str:
    """A picture for the replay page that shows one HTML frame at each step."""
    shown = "".join(
        f'<div data-from="{step}" data-until="{step + 1}">{frame}</div>'
        for step, frame in enumerate(frames)
    )
    return f'{_STYLE}<div class="dominoes">{shown}</div>'
