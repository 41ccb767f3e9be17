"""Chooses the cheapest errand: a known route, then a goal or something that nobody has tried.

Walking the route teaches nothing, so the errand only gets cheaper and is not dropped halfway.
Its last action always teaches something, so a search of a maze comes to an end.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from voice_referee.games.contract import Command
from voice_referee.games.labyrinth.geometry import DIRECTIONS, Direction
from voice_referee.games.labyrinth.player.knowledge.atlas import Passage, Place
from voice_referee.games.labyrinth.player.knowledge.goals import Goal, Purpose, Wishes
from voice_referee.games.labyrinth.player.knowledge.outlook import Outlook
from voice_referee.games.labyrinth.player.knowledge.paths import Route, landing, routes
from voice_referee.games.labyrinth.player.knowledge.points import HALF_STEP, STEP, Point
from voice_referee.games.labyrinth.player.knowledge.wariness import perilous_way
from voice_referee.games.labyrinth.player.knowledge.worlds import OPEN_SHARE, World

# Costs are in turns. A refusal is free by the rules, but everyone has to listen to it. More makes
# a quieter player, who misses short cuts.
_BUMP = 0.15
# A player in the way. More takes a longer way round him; less waits for him to move.
_WAIT = 2
# The share of a walk that is lost if the try at its end fails. More prefers a poor try nearby to
# a good one far off.
_WASTED_WALK = 0.4
# The chance that a side is open after one refusal, where a player may have been the cause.
# More finds such sides sooner, and bumps into true walls more often.
_WAS_A_PLAYER = 0.12
# The sampled worlds may all be wrong, so whatever the notes allow keeps this chance. More
# spends turns on what is all but ruled out; with none he could stand still for ever.
_LONG_SHOT = 0.002
# The chance that an untried swim or dive is allowed. Less makes him walk rather than ride.
_RIDE_WORKS = 0.8
# What each refusal leaves of the chance at a side thought to be open. Less gives it up sooner.
_MOVED_ON = 0.5
# A first step towards a Minotaur who is near enough to catch him for it, with a bullet and without.
# More takes a longer way round, and lets the torches burn meanwhile.
_TOWARDS_HIM, _TOWARDS_HIM_UNARMED = 2, 12
# For each cell of the maze: an errand that leads to no goal. It must cost more than a last resort.
_HOPELESS = 5

# A world's probability, the chance of success in it, and what lies ahead then.
Outcome = tuple[float, float, Goal | None]


class Errand(NamedTuple):
    cost: float
    commands: tuple[Command, ...]
    purpose: Purpose


class Planner:
    def __init__(self, wishes: Wishes, worlds: list[World]) -> None:
        self._wishes = wishes
        self._knowledge = knowledge = wishes.knowledge
        self._notes = notes = knowledge.notes
        self._outlooks = [Outlook(wishes, world) for world in worlds]
        self._barred = notes.tracks[knowledge.player].barred
        self._perilous = perilous_way(notes.tracks[knowledge.player])
        self._occupied = notes.occupied(knowledge.player)
        self._bump = _BUMP + notes.options.wall_ends_turn
        # Small fragments fit anywhere, so one who keeps starting them had better stay and look.
        self._leap = max(0, notes.tracks[knowledge.player].lost - 1) ** 3
        self._hopeless = Goal(_HOPELESS * len(knowledge.grid.cells), "explore")

    def best(self) -> Errand | None:
        goals = (goal for it in self._outlooks for goal in (*it.goals.values(), *it.exits.values()))
        least = min(goals, default=self._hopeless).cost
        best = None
        for route in routes(self._notes, self._knowledge.here, self._toll):
            if best and route.cost + least > best.cost:
                break
            for errand in self._errands(route):
                best = min(best or errand, errand)
        return best

    def _toll(self, route: Route, command: Command, end: Place) -> float:
        in_the_way = end in self._occupied or (not route.commands and command in self._barred)
        toll = _WAIT * in_the_way + self._wishes.toll(self._notes.atlas.spot(end))
        return toll + self._peril(route, command)

    def _peril(self, route: Route, command: Command) -> float:
        if route.commands or not (self._perilous and command.endswith(self._perilous)):
            return 0
        return _TOWARDS_HIM if self._wishes.has.bullets else _TOWARDS_HIM_UNARMED

    def _errands(self, route: Route) -> Iterator[Errand]:
        place, atlas = route.end, self._notes.atlas
        located = [(it, cell) for it in self._outlooks if (cell := it.layout.locate(place))]
        goals = [(it.chance, 1.0, it.goals[cell]) for it, cell in located if cell in it.goals]
        if goals and route.commands:
            yield self._errand(route, None, goals)
        for way in DIRECTIONS:
            yield from self._tries(route, way, located)
        spot = atlas.spot(place)
        if spot.kind in ("pit", "river") and not spot.links.keys() & {"fall", "flow"}:
            command = "dive" if spot.kind == "pit" else "swim"
            chance = self._still_open(spot.onward) if spot.onward.refusals else _RIDE_WORKS
            if chance and (route.commands or command not in self._barred):
                outcomes = [(it.chance, chance, it.on_riding(cell)) for it, cell in located]
                yield self._errand(route, command, outcomes)

    def _tries(
        self, route: Route, way: Direction, located: list[tuple[Outlook, Point]]
    ) -> Iterator[Errand]:
        place = route.end
        side, border = self._notes.atlas.seen(place, way), self._knowledge.is_border(place, way)
        if border and not self._wishes.leaving:
            return
        if side.open and not side.gate and landing(self._notes, place.beyond(way)):
            return
        if self._may_step(route, way, side, border):
            steps = (self._step(it, cell, way, side) for it, cell in located)
            yield self._errand(route, f"move {way}", steps)
        breaches = self._wishes.leaving and self._notes.options.outer_walls == "breakable"
        walled = side.refusals and not side.open and not side.resisted
        if self._wishes.mines and walled and (breaches or not border):
            blasts = (self._blast(it, cell, way) for it, cell in located)
            yield self._errand(route, f"blast {way}", blasts)

    def _may_step(self, route: Route, way: Direction, side: Passage, border: bool) -> bool:
        if not route.commands and f"move {way}" in self._barred:
            return False
        if side.open or not side.refusals:
            return True
        if self._notes.shared:
            return not border or self._notes.options.outer_walls == "breakable"
        return self._knowledge.last_blast_outside(route.end.fragment) > side.refused

    def _still_open(self, passage: Passage) -> float:
        return _WAS_A_PLAYER**passage.refusals if self._notes.shared else 0

    def _step(self, outlook: Outlook, cell: Point, way: Direction, side: Passage) -> Outcome:
        layer, between, beyond = outlook.layout.layer, cell + HALF_STEP[way], cell + STEP[way]
        is_open = layer.open >> between & 1
        if beyond not in self._knowledge.grid.inside:
            goal = outlook.exits.get(between)
            worth_trying = goal and (side.open or not side.refusals or is_open)
            return outlook.chance, 1 if worth_trying else 0, goal
        if is_open or side.resisted:
            chance = _MOVED_ON**side.refusals
        elif layer.shut >> between & 1:
            chance = self._still_open(side if side.refusals else Passage(refusals=1))
        else:
            chance = OPEN_SHARE
        return outlook.chance, chance, outlook.on_entering(beyond) if chance else None

    def _blast(self, outlook: Outlook, cell: Point, way: Direction) -> Outcome:
        if cell + STEP[way] in self._knowledge.grid.inside:
            return outlook.chance, 1, outlook.on_entering(cell + STEP[way])
        goal = outlook.exits.get(cell + HALF_STEP[way])
        return outlook.chance, goal is not None and goal.purpose == "breach", goal

    def _errand(self, route: Route, last: Command | None, outcomes: Iterable[Outcome]) -> Errand:
        """Outcomes that lead to no goal count as failures, which have to be made up for."""
        success, ahead = _LONG_SHOT, _LONG_SHOT * self._hopeless.cost
        purposes: dict[Purpose, float] = defaultdict(float)
        for weight, chance, goal in outcomes:
            if goal and chance:
                success += weight * chance
                ahead += weight * chance * goal.cost
                purposes[goal.purpose] += weight * chance
        price, loss = 0.0, _WASTED_WALK * route.cost + self._bump
        if last:
            price = 1 + self._entry_toll(route, last) + self._peril(route, last)
        if last and last.startswith("blast"):
            price += 0 if "breach" in purposes else self._wishes.mine_price
            loss += price
        cost = route.cost + price + ahead / success + loss * max(0, 1 / success - 1)
        purpose = max(purposes, key=purposes.__getitem__, default=self._hopeless.purpose)
        return Errand(cost, (*route.commands, last) if last else route.commands, purpose)

    def _entry_toll(self, route: Route, command: Command) -> float:
        """For a cell that is on the map already, or a ride into the unknown."""
        way = next((way for way in DIRECTIONS if command.endswith(way)), None)
        if way is None:
            return self._leap
        beyond = route.end.beyond(way)
        spot = self._notes.atlas.fragments[beyond.fragment].spots.get(beyond.point)
        if spot is None:
            return 0
        leaps = spot.kind and landing(self._notes, beyond) is None
        toll = _WAIT * (beyond in self._occupied) + self._wishes.toll(spot)
        return toll + (self._leap if leaps else 0)
