"""Fragments of a map. Each has its own origin until something shows how two of them fit."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth.geometry import Direction
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.player.knowledge.points import HALF_STEP, STEP, Point

Kind = Literal["plain", "pit", "river", "arsenal", "hospital", "skip", "map", "sick", "lair"]
# A cell has at most one link of each sort, so two notes on one cell name the same far end.
Link = Literal["fall", "fall_from", "flow", "flow_from"]
BACK: dict[Link, Link] = {
    "fall": "fall_from",
    "fall_from": "fall",
    "flow": "flow_from",
    "flow_from": "flow",
}
# Times are the numbers of the table's steps, and nothing happens in the opening one.
NEVER = 0


class Place(NamedTuple):
    fragment: int
    point: Point

    def shifted(self, shift: Point) -> "Place":
        return Place(self.fragment, self.point + shift)

    def beyond(self, way: Direction) -> "Place":
        return Place(self.fragment, self.point + STEP[way])


class Tie(NamedTuple):
    """`other` lies at one of these offsets from `one`."""

    one: Place
    other: Place
    offsets: frozenset[Point]


@dataclass(slots=True)
class Passage:
    """What happened at one side of a cell, or to those who swam or dived from it."""

    open: bool = False
    gate: bool = False
    blasted: int = NEVER
    resisted: bool = False  # a blast failed here
    refused: int = NEVER
    refusals: int = 0

    def absorb(self, other: "Passage") -> None:
        self.open |= other.open
        self.gate |= other.gate
        self.resisted |= other.resisted
        self.blasted = max(self.blasted, other.blasted)
        self.refused = max(self.refused, other.refused)
        self.refusals += other.refusals


@dataclass(slots=True)
class Spot:
    """A cell that is certainly inside the maze."""

    kind: Kind | None = None
    arrivals: list[Player] = field(default_factory=list)
    served: set[Player] = field(default_factory=set)  # on whom its feature has acted
    treasure: tuple[int, bool] = (NEVER, False)  # the last look, and whether one lay here
    links: dict[Link, Place] = field(default_factory=dict)
    onward: Passage = field(default_factory=Passage)

    def absorb(self, other: "Spot") -> None:
        self.kind = self.kind or other.kind
        self.arrivals += other.arrivals
        self.served |= other.served
        self.treasure = max(self.treasure, other.treasure)
        self.links = other.links | self.links
        self.onward.absorb(other.onward)


@dataclass(slots=True)
class Fragment:
    spots: dict[Point, Spot] = field(default_factory=dict)
    sides: dict[Point, Passage] = field(default_factory=dict)
    borders: dict[Direction, Point] = field(default_factory=dict)  # a cell by that outer wall


def feature_counts(options: Options) -> dict[Kind, int]:
    """The kinds of cell whose number is public."""
    return {
        "pit": options.pits,
        "arsenal": options.arsenals,
        "hospital": options.hospitals,
        "skip": options.skip_dens,
        "map": options.map_dens,
        "sick": options.sick_dens,
        "lair": int(options.has_minotaur),
    }


class Atlas:
    """A place stays valid when its fragment is joined to another: `find` gives its new name."""

    def __init__(self, options: Options) -> None:
        self.fragments: dict[int, Fragment] = {}
        self.ties: list[Tie] = []
        self._absorbed: dict[int, Place] = {}  # where the origins of former fragments are
        self._counts = feature_counts(options)
        self._landmarks: dict[Kind, Place] = {}
        self._ring = options.pits if options.pit_links == "cycle" else 2
        self._falls: list[Place] = []

    def new_place(self) -> Place:
        number = len(self.fragments) + len(self._absorbed)
        self.fragments[number] = Fragment({0: Spot()})
        return Place(number, 0)

    def find(self, place: Place) -> Place:
        while origin := self._absorbed.get(place.fragment):
            place = origin.shifted(place.point)
        return place

    def spot(self, place: Place) -> Spot:
        """The notes on that cell, which is thereby known to be inside the maze."""
        number, point = self.find(place)
        spots = self.fragments[number].spots
        return spots.get(point) or spots.setdefault(point, Spot())

    def side(self, place: Place, way: Direction) -> Passage:
        """The notes on that side, for writing."""
        number, point = self.find(place)
        sides, side = self.fragments[number].sides, point + HALF_STEP[way]
        return sides.get(side) or sides.setdefault(side, Passage())

    def seen(self, place: Place, way: Direction) -> Passage:
        """The notes on that side, blank if there are none."""
        number, point = self.find(place)
        return self.fragments[number].sides.get(point + HALF_STEP[way]) or Passage()

    def follow(self, place: Place, link: Link) -> Place | None:
        far_end = self.spot(place).links.get(link)
        return far_end and self.find(far_end)

    def mark_border(self, place: Place, way: Direction) -> None:
        number, point = self.find(place)
        self.fragments[number].borders[way] = point

    def mark_kind(self, place: Place, kind: Kind) -> None:
        self.spot(place).kind = kind
        if self._counts.get(kind) == 1:
            self.join(self._landmarks.setdefault(kind, place), place)

    def travel(self, place: Place, link: Literal["fall", "flow"]) -> Place:
        """Where that pit or current leads: a new fragment, unless somebody has been that way."""
        if far_end := self.follow(place, link):
            return far_end
        far_end = self.new_place()
        self.spot(far_end).kind = self.spot(place).kind
        self._link(place, link, far_end)
        if link == "fall":
            self._falls.append(place)
            self._close_ring(far_end)
        return self.find(far_end)

    def close_rings(self) -> None:
        """Joins may have put short chains of pits together into a whole ring."""
        for pit in dict.fromkeys(map(self.find, self._falls)):
            self._close_ring(self.follow(pit, "fall") or pit)

    def join(self, one: Place, other: Place) -> None:
        """The two are one cell, and so are the far ends of their links."""
        pairs = [(one, other)]
        while pairs:
            kept, gone = sorted(map(self.find, pairs.pop()), key=self._rank)
            if kept.fragment != gone.fragment:
                pairs += self._absorb(kept.shifted(-gone.point), gone.fragment)

    def _rank(self, place: Place) -> tuple[int, int]:
        return -len(self.fragments[place.fragment].spots), place.fragment

    def _absorb(self, origin: Place, number: int) -> list[tuple[Place, Place]]:
        kept, gone = self.fragments[origin.fragment], self.fragments.pop(number)
        self._absorbed[number] = origin
        twins = []
        for point, spot in gone.spots.items():
            old = kept.spots.setdefault(point + origin.point, spot)
            if old is not spot:
                twins += [(old.links[k], end) for k, end in spot.links.items() if k in old.links]
                old.absorb(spot)
        for point, side in gone.sides.items():
            kept.sides.setdefault(point + origin.point, Passage()).absorb(side)
        kept.borders |= {way: point + origin.point for way, point in gone.borders.items()}
        return twins

    def _link(self, one: Place, link: Link, other: Place) -> None:
        self.join(self.spot(one).links.setdefault(link, other), other)
        self.join(self.spot(other).links.setdefault(BACK[link], one), one)

    def _close_ring(self, last: Place) -> None:
        first = last
        for _ in range(self._ring - 1):
            if not (earlier := self.follow(first, "fall_from")):
                return
            first = earlier
        self._link(last, "fall", first)
