"""Distances along open passages, as a sound or the Minotaur covers them: pits lead nowhere."""

from collections.abc import Collection, Iterable, Iterator

from voice_referee.games.labyrinth.geometry import DIRECTIONS, Cell, Direction, neighbour
from voice_referee.games.labyrinth.referee.maze import Maze


def steps_from(
    maze: Maze, origins: Iterable[Cell], avoided: Collection[Cell] = ()
) -> dict[Cell, int]:
    """To each cell that can be reached from the nearest of them, the nearest cells first."""
    steps = dict.fromkeys(origins, 0)
    queue = list(steps)
    for cell in queue:
        for _, beyond in _ways_out(maze, cell):
            if beyond not in steps and beyond not in avoided:
                steps[beyond] = steps[cell] + 1
                queue.append(beyond)
    return steps


def way_towards(maze: Maze, cell: Cell, steps: dict[Cell, int]) -> Direction | None:
    """The first side that leads nearer to an origin of `steps`. None at an origin."""
    nearer = (way for way, beyond in _ways_out(maze, cell) if steps.get(beyond) == steps[cell] - 1)
    return next(nearer, None)


def shunned(maze: Maze) -> set[Cell]:
    """Where the Minotaur does not tread."""
    return {*maze.river, *(pit for ring in maze.pits for pit in ring)}


def _ways_out(maze: Maze, cell: Cell) -> Iterator[tuple[Direction, Cell]]:
    for way in DIRECTIONS:
        if maze.is_open(cell, way) and maze.contains(beyond := neighbour(cell, way)):
            yield way, beyond
