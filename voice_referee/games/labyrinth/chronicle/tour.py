"""The real maze of a finished game, for the ear: first what lay where, then the walls."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from voice_referee.games.address import YOU, spoken_names
from voice_referee.games.contract import Player
from voice_referee.games.labyrinth.dictation.wording import cell_name, side_names
from voice_referee.games.labyrinth.geometry import OFFSETS, Cell, Direction, neighbour
from voice_referee.games.labyrinth.player.wording import (
    BESIDE,
    DENS,
    TOWARDS,
    LabyrinthTable,
    by_cells,
)
from voice_referee.games.labyrinth.referee.maze import Maze
from voice_referee.games.labyrinth.referee.state import State
from voice_referee.russian import capitalized, cardinal, in_parts

_ONWARD: tuple[Direction, ...] = ("right", "down")


def tour(table: LabyrinthTable, states: Sequence[State]) -> list[str]:
    """As it was before anybody blasted a wall or moved a treasure."""
    last, parts = states[-1], []
    for number in range(len(last.mazes)):
        maze = next(state.mazes[number] for state in states if number < len(state.mazes))
        players = range(number, len(last.walkers), len(last.mazes))
        whose = _whose(table, number) if last.mazes[1:] else "Лабиринт"
        places = [
            f"{whose}: {cardinal(maze.width)} на {cardinal(maze.height)}.",
            "" if number else "Ряд считаем сверху, а место слева.",
            *_treasures(maze),
            *(_start(table, player, last.walkers[player].start) for player in players),
            *_features(maze),
        ]
        parts += [*in_parts(places), *(in_parts(_walls(maze)) or ["Внутренних стен нет."])]
    return parts


def _whose(table: LabyrinthTable, player: Player) -> str:
    if spoken_names(table.seats)[player] == YOU:
        return "Ваш лабиринт"
    return f"Лабиринт, где играет {table.seats[player].name}"


def _start(table: LabyrinthTable, player: Player, cell: Cell) -> str:
    name = spoken_names(table.seats)[player]
    who = "Ваш старт" if name == YOU else f"{name}, старт"
    return f"{who}: {cell_name(cell)}."


def _treasures(maze: Maze) -> Iterator[str]:
    for cell, kind in sorted(maze.treasures, key=lambda treasure: treasure[1] != "real"):
        yield f"{'Клад' if kind == 'real' else 'Ложный клад'}: {cell_name(cell)}."


def _features(maze: Maze) -> Iterator[str]:
    for cell, way in maze.gates():
        yield f"Ворота: {cell_name(cell)}, {BESIDE[way]}."
    for first, *rest in maze.pits:
        yield f"Яма: {cell_name(first)}."
        yield from (f"Из неё попадают в другую яму: {cell_name(cell)}." for cell in rest[:-1])
        yield f"Из неё попадают в другую яму: {cell_name(rest[-1])}, а оттуда обратно в первую."
    yield from (f"Арсенал: {cell_name(cell)}." for cell in maze.arsenals)
    yield from (f"Лазарет: {cell_name(cell)}." for cell in maze.hospitals)
    yield from (f"{capitalized(DENS[kind])}: {cell_name(cell)}." for cell, kind in maze.dens)
    if maze.lair:
        yield f"Логово Минотавра: {cell_name(maze.lair)}."
    if maze.river:
        yield f"Река начинается здесь: {cell_name(maze.river[0])}."
        yield f"Она течёт так: {', '.join(_course(maze.river))}."


def _course(river: Sequence[Cell]) -> Iterator[str]:
    words = {offset: TOWARDS[way] for way, offset in OFFSETS.items()}
    offsets = ((after[0] - cell[0], after[1] - cell[1]) for cell, after in pairwise(river))
    return (f"{words[offset]} {by_cells(len(list(run)))}" for offset, run in groupby(offsets))


def _walls(maze: Maze) -> Iterator[str]:
    """Each inner wall once: from the cell to its left, or the one above it."""
    for row, cells in groupby(maze.cells, lambda cell: cell[1]):
        seats = [
            f"место {cardinal(cell[0] + 1)} — {side_names(ways)}"
            for cell in cells
            if (ways := [way for way in _ONWARD if _is_inner_wall(maze, cell, way)])
        ]
        if seats:
            yield f"Ряд {cardinal(row + 1)}, стены такие: {'; '.join(seats)}."


def _is_inner_wall(maze: Maze, cell: Cell, way: Direction) -> bool:
    return maze.contains(neighbour(cell, way)) and not maze.is_open(cell, way)
