"""How far the goals are from each cell, if one layout of the fragments is the true one."""

import heapq
from collections import defaultdict
from functools import cached_property
from statistics import fmean

from voice_referee.games.labyrinth.player.knowledge.atlas import Spot
from voice_referee.games.labyrinth.player.knowledge.goals import Goal, Wishes
from voice_referee.games.labyrinth.player.knowledge.points import Point
from voice_referee.games.labyrinth.player.knowledge.worlds import World

# Costs are in turns. A side that nobody has tried may be a wall. More keeps him to known ways
# round; less sends him straight at the goal, and into dead ends.
_UNTRIED = 1.6
# A refused side may be open, if a player stood there. Less makes him try true walls again.
_REFUSED_IN_SHARED_MAZE = 10
# A pit or a current that nobody has ridden may end anywhere. Less makes a searcher ride sooner,
# which finds new cells but breaks his map into fragments.
_LEAP = 1.5


class Outlook:
    def __init__(self, wishes: Wishes, world: World) -> None:
        self.layout, self.chance = world
        self.goals = wishes.goals(self.layout)
        self.exits = wishes.exits(self.layout)
        self._wishes = wishes
        self._grid = wishes.knowledge.grid
        self._pits = self.layout.layer.kinds.get("pit", 0)
        self._river = self.layout.layer.kinds.get("river", 0)
        # Those on his own fragment are the planner's to count.
        own = wishes.knowledge.shapes[wishes.knowledge.here.fragment]
        own_dens = own.at(self.layout.origins[own.number]).kinds.get("sick", 0)
        self._sick_dens = self.layout.layer.kinds.get("sick", 0) & ~own_dens
        self._shut_cost: float | None = _REFUSED_IN_SHARED_MAZE if wishes.notes.shared else None
        if wishes.mines:
            self._shut_cost = 1 + wishes.mine_price

    def on_entering(self, cell: Point) -> Goal | None:
        """What lies ahead after a step into that cell; None if no goal can be reached."""
        end = self._landing(cell)
        goal = self._after_leap if end is None else self.at(end)
        if goal and self._sick_dens >> cell & 1:
            return Goal(goal.cost + self._wishes.toll(Spot("sick")), goal.purpose)
        return goal

    def on_riding(self, cell: Point) -> Goal | None:
        """The same after a dive or a swim from that cell."""
        links = self.layout.links
        if end := links.get(("fall", cell)) or links.get(("flow", cell)):
            return self.at(end)
        if self._pits >> cell & 1:
            return self._after_leap
        dry = self.layout.layer.known & ~self._river
        ahead = [
            goal
            for other in self._grid.neighbours[cell]
            if not dry >> other & 1 and other != links.get(("flow_from", cell))
            if (goal := self.at(other))
        ]
        # The river itself hides nothing, so a swim only brings him nearer.
        return Goal(max(ahead).cost + 1, max(ahead).purpose) if ahead else None

    def at(self, cell: Point) -> Goal | None:
        goal = self.goals.get(cell)
        if goal and self._nearest and goal.cost <= self._nearest.cost + 1:
            return goal  # no walk could do better, so the whole maze need not be searched
        return self._ahead.get(cell)

    @cached_property
    def _nearest(self) -> Goal | None:
        return min((*self.goals.values(), *self.exits.values()), default=None)

    @cached_property
    def _after_leap(self) -> Goal | None:
        if self._nearest is None:
            return None
        cost, purpose = self._nearest
        if purpose == "find_hospital":
            # It is more likely to take him away from the den than towards it.
            return Goal(fmean(goal.cost for goal in self.goals.values()) + _LEAP, purpose)
        return Goal(
            cost + (_LEAP if purpose == "explore" else len(self._grid.cells) ** 0.5), purpose
        )

    def _landing(self, cell: Point) -> Point | None:
        if self._pits >> cell & 1:
            return self.layout.links.get(("fall", cell))
        for _ in range(self._wishes.options.river_drift):
            cell = self.layout.links.get(("flow", cell), cell)
        return cell

    @cached_property
    def _ahead(self) -> dict[Point, Goal]:
        """Dijkstra's search, backwards from the goals."""
        entrances = defaultdict(list)
        for cell in self._grid.cells:
            entrances[self._landing(cell)].append(cell)
        heap = [(*goal, cell) for cell, goal in self.goals.items()]
        heap += [(*self.exits[at], cell) for cell, at in self._grid.outer_sides if at in self.exits]
        heapq.heapify(heap)
        ahead: dict[Point, Goal] = {}
        while heap:
            cost, purpose, cell = heapq.heappop(heap)
            if cell not in ahead:
                ahead[cell] = Goal(cost, purpose)
                for origin, turns in self._ways_to(cell, entrances[cell]):
                    if origin not in ahead:
                        heapq.heappush(heap, (cost + turns, purpose, origin))
        return ahead

    def _ways_to(self, cell: Point, entrances: list[Point]) -> list[tuple[Point, float]]:
        layer, links = self.layout.layer, self.layout.links
        rider = links.get(("fall_from", cell)) or links.get(("flow_from", cell))
        ways = [(rider, 1.0)] if rider else []
        for entrance in entrances:
            for origin in self._grid.neighbours[entrance]:
                side = 1 << (origin + entrance) // 2
                turns = (
                    1 if layer.open & side else self._shut_cost if layer.shut & side else _UNTRIED
                )
                if turns:
                    ways.append((origin, turns))
        return ways
