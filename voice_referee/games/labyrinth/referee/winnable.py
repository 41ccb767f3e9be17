"""Looks for a way to win a drawn maze. A yes is a route that was found.

It tries the routes with the fewest blasts, with and without a round of the arsenals. It does not
try every set of walls, which could take minutes.
"""

from collections.abc import Collection
from typing import NamedTuple

from voice_referee.games.labyrinth.geometry import Cell
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.referee.maze import Maze
from voice_referee.games.labyrinth.referee.routes import Routes, Wall


class _Progress(NamedTuple):
    cell: Cell
    mines: int
    blasted: frozenset[Wall] = frozenset()
    emptied: frozenset[Cell] = frozenset()  # arsenals


class Solver:
    def __init__(self, options: Options, maze: Maze) -> None:
        self._options = options
        self._maze = maze
        self._routes = Routes(maze, options.river_drift)
        self._treasure = [cell for cell, kind in maze.treasures if kind == "real"]
        self._gates = set(dict(maze.gates()))
        self._border = set(dict(maze.outer_sides()))

    def wins_from(self, start: Cell) -> bool:
        setting_out = _Progress(start, self._options.mines)
        for ready in {setting_out, self._restocked(setting_out)}:
            if found := self._walk(ready, self._treasure):
                if self._options.goal == "find":
                    return True
                if self._leaves(found) or self._leaves(self._restocked(found)):
                    return True
                # A dearer way in may open the walls that the way out needs.
                if any(self._wins_through(ready, cell) for cell in self._maze.cells):
                    return True
        return False

    def _wins_through(self, progress: _Progress, waypoint: Cell) -> bool:
        halfway = self._walk(progress, [waypoint])
        found = halfway and self._walk(halfway, self._treasure)
        return found is not None and self._leaves(found)

    def _leaves(self, progress: _Progress) -> bool:
        if self._walk(progress, self._gates):
            return True
        at_wall = self._walk(progress, self._border)
        return self._options.outer_walls == "breakable" and bool(at_wall and at_wall.mines)

    def _walk(self, progress: _Progress, goals: Collection[Cell]) -> _Progress | None:
        route = self._routes.fewest_blasts(progress.cell, goals, progress.blasted)
        if route is None:
            return None
        cell, blasted = route
        mines = progress.mines - len(blasted - progress.blasted)
        return _Progress(cell, mines, blasted, progress.emptied) if mines >= 0 else None

    def _restocked(self, progress: _Progress) -> _Progress:
        """The richest point of a round of the arsenals, nearest first."""
        gain = self._options.arsenal_mines
        if self._options.arsenal == "refill":
            # He can come back as often as he likes, which is as good as a mine for each cell.
            gain = len(self._maze.cells) if self._options.mines else 0
        richest = progress
        while there := self._walk(progress, set(self._maze.arsenals) - progress.emptied):
            emptied = there.emptied | {there.cell}
            progress = there._replace(mines=there.mines + gain, emptied=emptied)
            if progress.mines >= richest.mines:
                richest = progress
        return richest
