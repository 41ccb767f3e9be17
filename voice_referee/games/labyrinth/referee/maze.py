"""A maze: its walls and what lies where."""

from collections.abc import Collection
from typing import Literal, Self

from voice_referee.games.contract import Frozen
from voice_referee.games.labyrinth.events import DenKind
from voice_referee.games.labyrinth.geometry import (
    DIRECTIONS,
    OPPOSITE,
    Cell,
    Direction,
    grid,
    neighbour,
)

Side = tuple[Cell, Direction]
TreasureKind = Literal["real", "fake"]

_BITS: dict[Direction, int] = {"up": 1, "down": 2, "left": 4, "right": 8}


class Maze(Frozen):
    # A string for each row and a hex digit for each cell: the sum of `_BITS` of its open sides.
    openings: tuple[str, ...]
    treasures: tuple[tuple[Cell, TreasureKind], ...] = ()  # on the floor, oldest first
    pits: tuple[tuple[Cell, ...], ...] = ()  # rings, in which each pit leads to the next
    arsenals: tuple[Cell, ...] = ()
    hospitals: tuple[Cell, ...] = ()
    dens: tuple[tuple[Cell, DenKind], ...] = ()
    river: tuple[Cell, ...] = ()  # downstream; a loop ends with its first cell again
    lair: Cell | None = None

    @classmethod
    def walled(cls, width: int, height: int) -> Self:
        return cls(openings=("0" * width,) * height)

    @property
    def width(self) -> int:
        return len(self.openings[0])

    @property
    def height(self) -> int:
        return len(self.openings)

    @property
    def cells(self) -> list[Cell]:
        return grid(self.width, self.height)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_open(self, cell: Cell, direction: Direction) -> bool:
        return bool(int(self.openings[cell[1]][cell[0]], 16) & _BITS[direction])

    def opened(self, sides: Collection[Side]) -> Self:
        """The maze without those walls, seen from either side."""
        rows = [list(row) for row in self.openings]
        backs = [(neighbour(cell, way), OPPOSITE[way]) for cell, way in sides]
        for (column, row), direction in (*sides, *backs):
            if self.contains((column, row)):
                rows[row][column] = f"{int(rows[row][column], 16) | _BITS[direction]:x}"
        return self.but(openings=tuple("".join(row) for row in rows))

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def outer_sides(self) -> list[Side]:
        return [
            (cell, direction)
            for cell in self.cells
            for direction in DIRECTIONS
            if not self.contains(neighbour(cell, direction))
        ]

    def gates(self) -> list[Side]:
        return [side for side in self.outer_sides() if self.is_open(*side)]

    def far_end(self, cell: Cell) -> Cell | None:
        """Where the pit in that cell leads, if there is one."""
        for ring in self.pits:
            if cell in ring:
                return ring[(ring.index(cell) + 1) % len(ring)]
        return None

    def downstream(self, cell: Cell) -> Cell | None:
        """The next cell of the river; None on land and at the river's end."""
        return self.river[self.river.index(cell) + 1] if cell in self.river[:-1] else None

    def line_of_fire(self, cell: Cell, direction: Direction) -> list[Cell]:
        """The cells that way, nearest first, up to a wall or a gate."""
        line = []
        while self.is_open(cell, direction) and self.contains(cell := neighbour(cell, direction)):
            line.append(cell)
        return line

    def plain_cells(self) -> list[Cell]:
        """The cells with no feature and no treasure."""
        taken = {*self.arsenals, *self.hospitals, *self.river, self.lair}
        taken.update(*self.pits, dict(self.dens), dict(self.treasures))
        return [cell for cell in self.cells if cell not in taken]


class Board(Frozen):
    """A maze before play, with the start of each player in it."""

    maze: Maze
    starts: tuple[Cell, ...]


def pit_rings(pits: list[Cell], links: Literal["pairs", "cycle"]) -> tuple[tuple[Cell, ...], ...]:
    if links == "cycle" and pits:
        return (tuple(pits),)
    return tuple(zip(pits[::2], pits[1::2], strict=True))
