"""Shortest routes through a maze for someone who knows it and meets nobody."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from voice_referee.games.labyrinth.geometry import DIRECTIONS, Cell, neighbour
from voice_referee.games.labyrinth.referee.maze import Maze

Wall = frozenset[Cell]  # the two cells that it parts


class Cost(NamedTuple):
    """Compared in this order: any walk is cheaper than a blast."""

    mines: int
    turns: int


class Hop(NamedTuple):
    """One turn's movement."""

    origin: Cell
    touched: tuple[Cell, ...]  # where he would pick a treasure up; he stops on the last
    wall: Wall | None = None  # to blast first


class Routes:
    def __init__(self, maze: Maze, drift: int) -> None:
        self.hops = {cell: list(_hops(maze, drift, cell)) for cell in maze.cells}

    def touched_from(self, origin: Cell, *, blasting: bool = False) -> set[Cell]:
        """The cells that can be entered. The origin is among them only if there is a way back."""
        touched: set[Cell] = set()
        stops, queue = {origin}, [origin]
        for cell in queue:
            for hop in self.hops[cell]:
                if blasting or hop.wall is None:
                    touched.update(hop.touched)
                    if hop.touched[-1] not in stops:
                        stops.add(hop.touched[-1])
                        queue.append(hop.touched[-1])
        return touched

    def costs_to(self, goals: Iterable[Cell]) -> dict[Cell, Cost]:
        """The cheapest way to stand on a goal, from every cell that has one."""
        arriving = defaultdict(list)
        for hops in self.hops.values():
            for hop in hops:
                arriving[hop.touched[-1]].append(hop)
        costs: dict[Cell, Cost] = {}
        heap = sorted((0, 0, goal) for goal in goals)
        while heap:
            mines, turns, cell = heapq.heappop(heap)
            if cell not in costs:
                costs[cell] = Cost(mines, turns)
                for hop in arriving[cell]:
                    heapq.heappush(heap, (mines + bool(hop.wall), turns + 1, hop.origin))
        return costs

    def fewest_turns_to(self, goal: Cell) -> dict[Cell, int]:
        """For someone who blasts every wall in his way, from every cell that has a way."""
        arriving = defaultdict(list)
        for hops in self.hops.values():
            for hop in hops:
                arriving[hop.touched[-1]].append(hop.origin)
        turns, queue = {goal: 0}, [goal]
        for cell in queue:
            for origin in arriving[cell]:
                if origin not in turns:
                    turns[origin] = turns[cell] + 1
                    queue.append(origin)
        return turns

    def fewest_blasts(
        self, origin: Cell, goals: Collection[Cell], blasted: frozenset[Wall]
    ) -> tuple[Cell, frozenset[Wall]] | None:
        """The goal that takes the fewest further blasts, and all the walls that are gone then."""
        seen: set[Cell] = set()
        heap = [(len(blasted), origin, blasted)]
        while heap:
            _, cell, gone = heapq.heappop(heap)
            if cell in goals:
                return cell, gone
            if cell not in seen:
                seen.add(cell)
                for hop in self.hops[cell]:
                    after = gone | {hop.wall} if hop.wall else gone
                    heapq.heappush(heap, (len(after), hop.touched[-1], after))
        return None


# Most turns leave the maze as it was; a duel has two.
routes_of = lru_cache(maxsize=2)(Routes)


def _hops(maze: Maze, drift: int, cell: Cell) -> Iterator[Hop]:
    for direction in DIRECTIONS:
        target = neighbour(cell, direction)
        if maze.contains(target):
            touched = [maze.far_end(target) or target]
            while len(touched) <= drift and (below := maze.downstream(touched[-1])):
                touched.append(below)
            wall = None if maze.is_open(cell, direction) else frozenset((cell, target))
            yield Hop(cell, tuple(touched), wall)
    if onward := maze.far_end(cell) or maze.downstream(cell):
        yield Hop(cell, (onward,))
