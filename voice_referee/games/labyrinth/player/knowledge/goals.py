"""What a player is after, and which cells would serve in one layout of the fragments."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from voice_referee.games.labyrinth.player.knowledge.atlas import Kind, Place, Spot
from voice_referee.games.labyrinth.player.knowledge.deduction import Knowledge
from voice_referee.games.labyrinth.player.knowledge.layout import Layout
from voice_referee.games.labyrinth.player.knowledge.levels import Style
from voice_referee.games.labyrinth.player.knowledge.points import Point
from voice_referee.games.labyrinth.player.ledger import Holdings

Purpose = Literal[
    "explore",
    "last_cell",
    "treasure",
    "map",
    "gate",
    "find_gate",
    "breach",
    "hospital",
    "find_hospital",
    "arsenal",
    "hunt",
    "escort",
]

# Costs are in turns. A search takes about this many for each candidate cell or side. More makes
# him walk further for a sure thing; less makes him search nearby instead.
_SEARCH = 0.6
# Taking a treasure from its carrier. Less starts more chases, and most chases fail.
_HUNT = 3
# Blasting a gate and stepping out. More saves the mine, at the cost of a walk to a real gate.
_BREACH = 2
# For each cell of the maze, so that it outweighs any walk: a goal for when nothing else is left.
_LAST_RESORT = 3
# A sweep is shortest if it takes the nooks first and leaves no lone cells behind. More leaves
# fewer behind, but walks past new cells to reach a nook.
_PER_UNSEEN_NEIGHBOUR = 0.25
# The generator never puts the treasure one step from a start. More puts those cells off for longer,
# though they may be the way on.
_BESIDE_START = 0.5
# The width plus the height at which a mine costs what the style says. More makes mines cheaper.
_SMALL_MAZE = 8
# A mine is no use to one who is out. More saves it for after the cure, and risks not getting there.
_MINE_WHEN_ILL = 0.2
# A cell too near the start to hold the treasure. More heads for the far ones at any price, and
# searches badly in a crowded maze, whose treasure may be near after all.
_TOO_NEAR = 3
# A cell at the limit of the hospital's distance from the den, and one beyond it. More sweeps round
# the den ring by ring, with much walking to and fro; less lets him drift away.
_AT_LIMIT, _TOO_FAR = 4, 20


class Goal(NamedTuple):
    cost: float  # the turns still expected after getting there
    purpose: Purpose


Target = tuple[Point, Goal]


class Wishes:
    def __init__(self, knowledge: Knowledge, ledger: list[Holdings], style: Style) -> None:
        self.knowledge, self.style = knowledge, style
        self.notes = notes = knowledge.notes
        self.options = notes.options
        self.has = ledger[knowledge.player]
        self.carriers = [each for each in notes.rivals(knowledge.player) if ledger[each].carrying]
        self.bearers = [each for each in notes.friends(knowledge.player) if ledger[each].carrying]
        # With nothing left to look for, he helps the friend who has the treasure.
        self.helps = not self.has.carrying and len(self.bearers) >= notes.treasures_left
        sides = (side for it in notes.atlas.fragments.values() for side in it.sides.values())
        scouts = self.helps and not any(side.gate for side in sides)
        self.leaving = (self.has.carrying or scouts) and self.has.illness is None
        # A generated maze for children needs no blast, so a refusal there is no reason for one.
        needless = self.options.preset == "kids" and not self.options.drawn
        self.mines = 0 if needless else self.has.mines
        self.mine_price = self._mine_price()
        self._last_resort = _LAST_RESORT * len(knowledge.grid.cells)
        spots = [
            (Place(number, point), spot)
            for number, fragment in notes.atlas.fragments.items()
            for point, spot in fragment.spots.items()
        ]
        self._looks = spots if self.options.goal == "carry" else []
        self._features = [(place, spot) for place, spot in spots if spot.kind != "plain"]

    def _mine_price(self) -> float:
        if self.options.stranded == "out" or self.options.preset == "kids":
            return 2 * len(self.knowledge.grid.cells)
        if self.has.illness is not None:
            return _MINE_WHEN_ILL
        # In a large maze a mine kept for later saves a longer walk.
        return self.style.mine_price * (self.options.width + self.options.height) / _SMALL_MAZE

    def toll(self, spot: Spot) -> float:
        """What it costs him to enter that cell, besides the turn."""
        player = self.knowledge.player
        # The sick cannot catch it twice, and the turns that they lose are not counted against them.
        if player in spot.served or self.has.illness is not None:
            return 0
        if spot.kind == "sick" and not self.notes.tracks[player].immune:
            return self.options.width + self.options.height
        return self.options.skip_turns if spot.kind == "skip" else 0

    def goals(self, layout: Layout) -> dict[Point, Goal]:
        """The cells that are worth standing on."""
        goals: dict[Point, Goal] = {}
        for cell, goal in (*self._wanted(layout), *self._arsenals(layout)):
            goals[cell] = min(goal, goals.get(cell, goal))
        return goals

    def exits(self, layout: Layout) -> dict[Point, Goal]:
        """The outer sides that are worth trying, for one who has a treasure to carry out."""
        if not self.leaving:
            return {}
        layer, sides = layout.layer, [side for _, side in self.knowledge.grid.outer_sides]
        exits = {side: Goal(0, "gate") for side in sides if layer.open >> side & 1}
        untried = [side for side in sides if not (layer.open | layer.shut) >> side & 1]
        unfound = self.options.gates - sum(not layer.blasted >> side & 1 for side in exits)
        search = _SEARCH * len(untried) / unfound if unfound > 0 else self._last_resort
        exits |= dict.fromkeys(untried, Goal(2 + search, "find_gate"))
        if self.options.outer_walls == "breakable" and self.mines:
            exits |= {side: Goal(_BREACH, "breach") for side in sides if not layer.open >> side & 1}
        return dict(self._unless_false(exits.items(), layout))

    def _unless_false(self, goals: Iterable[Target], layout: Layout) -> Iterable[Target]:
        """A treasure known to be false is still carried out if the real one cannot be reached.

        While it remains, the referee gives no spare mine.
        """
        delay = 0 if self.real_treasure(layout) is None else self._last_resort / 2
        return ((point, Goal(goal.cost + delay, goal.purpose)) for point, goal in goals)

    def real_treasure(self, layout: Layout) -> Point | None:
        """Where a den's map showed it, unless that cell has been seen empty since."""
        if self.notes.real is None or not self.style.looks_ahead:
            return None
        place = self.notes.real
        cell = layout.locate(self.notes.atlas.find(place))
        looks = [spot.treasure for at, spot in self._looks if layout.locate(at) == cell]
        when, lies = max(looks, default=(0, False))
        # A cell that was empty before the map showed it held a carrier, who has moved on.
        return cell if lies or not when else None

    def _wanted(self, layout: Layout) -> Iterator[Target]:
        unseen = [cell for cell in self.knowledge.grid.cells if not layout.layer.known >> cell & 1]
        if self.has.illness is not None:
            hospitals = [cell for cell, _ in self._cells_of("hospital", layout)]
            yield from ((cell, Goal(0, "hospital")) for cell in hospitals)
            hidden = self.options.hospitals - len(hospitals)
            yield from self._hospital_search(layout, self._search(unseen, hidden, "find_hospital"))
            return
        if (real := self.real_treasure(layout)) is not None:
            yield real, Goal(0, "map")
        if self.has.carrying or self.helps:
            yield from self._search(unseen, 0, "explore")
            for bearer in self.bearers if not self.leaving else ():
                if (cell := layout.locate(self.notes.place_of(bearer))) is not None:
                    yield cell, Goal(0, "escort")
        else:
            yield from self._unless_false(self._treasures(layout, unseen), layout)

    def _treasures(self, layout: Layout, unseen: list[Point]) -> Iterator[Target]:
        looks = sorted((spot.treasure, layout.locate(at) or 0) for at, spot in self._looks)
        latest = {cell: lies for (_, lies), cell in looks if cell}
        lying = [cell for cell, lies in latest.items() if lies]
        yield from ((cell, Goal(0, "treasure")) for cell in lying)
        hidden = self.notes.treasures_left - len(self.carriers) - len(self.bearers) - len(lying)
        purpose: Purpose = "last_cell" if len(unseen) == hidden else "explore"
        near = self.knowledge.too_near(layout) if self.style.looks_ahead else 0
        for cell, goal in self._search(unseen, hidden, purpose):
            delay = self._detour(layout, cell) + _TOO_NEAR * (near >> cell & 1)
            yield cell, Goal(goal.cost + delay, goal.purpose)
        if self.style.hunts and self.has.bullets:
            # The more treasures there are, the likelier it is that his is false.
            hunt = Goal(_HUNT * self.notes.treasures_left, "hunt")
            for carrier in self.carriers:
                if (prey := layout.locate(self.notes.place_of(carrier))) is not None:
                    yield prey, hunt

    def _search(self, unseen: list[Point], hidden: int, purpose: Purpose) -> Iterator[Target]:
        # A search for the only thing wanted is priced alike in all layouts, to compare them fairly.
        cells = len(self.knowledge.grid.cells)
        cost = _SEARCH * cells / 2 / hidden if hidden > 0 else self._last_resort
        return ((cell, Goal(cost, purpose)) for cell in unseen)

    def _hospital_search(self, layout: Layout, cells: Iterable[Target]) -> Iterable[Target]:
        """The generator puts the hospital a short walk from the den, so near cells come first."""
        den = self.notes.tracks[self.knowledge.player].infected_at
        centre = den and layout.locate(self.notes.atlas.find(den))
        if centre is None or not self.options.keeps_distances:
            return cells
        most = self.options.hospital_distance
        walks = layout.fewest_steps(centre, self.knowledge.grid)
        delays = {at: _AT_LIMIT * steps / most for at, steps in walks.items() if steps <= most}
        return ((at, Goal(it.cost + delays.get(at, _TOO_FAR), it.purpose)) for at, it in cells)

    def _detour(self, layout: Layout, cell: Point) -> float:
        if not self.style.looks_ahead:
            return 0
        layer, neighbours = layout.layer, self.knowledge.grid.neighbours[cell]
        onward = sum(not layer.known >> other & 1 for other in neighbours)
        detour = _PER_UNSEEN_NEIGHBOUR * onward
        start = layout.locate(self.notes.atlas.find(self.notes.tracks[self.knowledge.player].start))
        if start in neighbours and not self.options.drawn:
            detour += 0 if layer.shut >> (cell + start) // 2 & 1 else _BESIDE_START
        return detour

    def _arsenals(self, layout: Layout) -> Iterator[Target]:
        """Worth a trip only when nothing else can be reached without a mine."""
        if self.has.mines:
            return
        arsenals = list(self._cells_of("arsenal", layout))
        emptied = {cell for cell, spot in arsenals if not self._has_mines(spot)}
        goal = Goal(self._last_resort / 2, "arsenal")
        yield from ((cell, goal) for cell, _ in arsenals if cell not in emptied)

    def _has_mines(self, arsenal: Spot) -> bool:
        if self.options.arsenal == "refill":
            return self.options.mines > 0
        mine = self.knowledge.player in arsenal.served
        emptied = bool(arsenal.served) if self.options.arsenal == "first" else mine
        return self.options.arsenal_mines > 0 and not emptied

    def _cells_of(self, kind: Kind, layout: Layout) -> Iterator[tuple[Point, Spot]]:
        for place, spot in self._features:
            if spot.kind == kind and (cell := layout.locate(place)) is not None:
                yield cell, spot
