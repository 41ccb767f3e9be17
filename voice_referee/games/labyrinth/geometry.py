"""Cells and directions. Directions are absolute: nobody faces anywhere."""

from typing import Literal

Direction = Literal["up", "down", "left", "right"]
# Column and row, from the top left corner. Also an offset between two cells.
Cell = tuple[int, int]

DIRECTIONS: tuple[Direction, ...] = ("up", "down", "left", "right")
OFFSETS: dict[Direction, Cell] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
OPPOSITE: dict[Direction, Direction] = {
    "up": "down",
    "down": "up",
    "left": "right",
    "right": "left",
}


def neighbour(cell: Cell, direction: Direction) -> Cell:
    """The next cell that way, which may lie outside the maze."""
    right, down = OFFSETS[direction]
    return cell[0] + right, cell[1] + down


def distance(one: Cell, other: Cell) -> int:
    """Steps between two cells if there were no walls."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def grid(width: int, height: int) -> list[Cell]:
    """Every cell, in reading order."""
    return [(column, row) for row in range(height) for column in range(width)]
