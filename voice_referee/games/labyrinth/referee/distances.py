"""A far treasure, so that a game lasts, and a near hospital."""

from random import Random
from typing import NamedTuple

from voice_referee.games.labyrinth.geometry import DIRECTIONS, Cell, distance, neighbour
from voice_referee.games.labyrinth.options import CROWD, Options
from voice_referee.games.labyrinth.referee.maze import Board, Maze
from voice_referee.games.labyrinth.referee.routes import Cost, Routes

# The turns by which walking round the walls is longer than the least distance. More makes games
# longer and mines worth more, but such starts are rare, the more so the more players need one.
_WINDING_ALONE = 3
_WINDING = 2
# Not worth a search: every fair start is this far already.
_NEAREST = 2


class Distance(NamedTuple):
    """The fewest turns allowed."""

    rush: int  # for one who blasts every wall in his way
    walk: int  # for one who spares his mines


def distances(options: Options, players: int) -> list[Distance]:
    """The one to aim at, then those to settle for if the maze is too crowded."""
    aim = options.treasure_distance(players)
    winding = _WINDING_ALONE if options.preset in ("solo", "duel") else _WINDING
    ladder = [Distance(aim, aim + winding)] if players < CROWD else []
    ladder += [Distance(turns, turns) for turns in (aim, aim - 1)]
    return [it for it in ladder if it.rush > _NEAREST]


def far_cells(
    options: Options, routes: Routes, treasure: Cell, walks: dict[Cell, Cost], least: Distance
) -> dict[Cell, int]:
    """Those of `walks` that are far enough, each with the turns of a rush from there."""
    rushes = routes.fewest_turns_to(treasure)
    return {
        cell: rushes[cell]
        for cell, walk in walks.items()
        if min(rushes[cell], distance(cell, treasure)) >= least.rush and walk.turns >= least.walk
        # A child's way winds no more than it must.
        if options.preset != "kids" or walk.turns <= rushes[cell] + _WINDING
    }


def with_near_hospital(options: Options, board: Board, random: Random) -> Board:
    """The board with its hospital moved a short walk from every sick den, if there is room."""
    maze = board.maze.but(hospitals=())
    walks = [_short_walk(options, maze, cell) for cell, kind in maze.dens if kind == "sick"]
    free = [cell for cell in maze.plain_cells() if cell not in board.starts]
    near = [cell for cell in free if all(cell in walk for walk in walks)]
    if not walks or not near:
        return board
    return Board(maze=maze.but(hospitals=(random.choice(near),)), starts=board.starts)


def _short_walk(options: Options, maze: Maze, den: Cell) -> set[Cell]:
    """The cells within the hospital's distance by steps alone: no search would find a pit's way."""
    ground = {cell for cell in maze.cells if not maze.far_end(cell)}
    ground -= set(maze.river if options.river_drift else ())
    reached = newest = {den}
    for _ in range(options.hospital_distance):
        steps = (neighbour(it, way) for it in newest for way in DIRECTIONS if maze.is_open(it, way))
        newest = ground.intersection(steps) - reached
        reached = reached | newest
    return reached
