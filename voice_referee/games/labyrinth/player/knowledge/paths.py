"""Routes known to be open: sides that were passed, and pits and currents already ridden."""

import heapq
from collections.abc import Callable, Iterator
from typing import NamedTuple

from voice_referee.games.contract import Command
from voice_referee.games.labyrinth.geometry import DIRECTIONS
from voice_referee.games.labyrinth.player.knowledge.atlas import Place
from voice_referee.games.labyrinth.player.knowledge.reading import Notes


class Route(NamedTuple):
    cost: float
    end: Place
    commands: tuple[Command, ...]


def landing(notes: Notes, entered: Place) -> Place | None:
    """Where a step into that cell ends, if that is known."""
    atlas = notes.atlas
    kind = atlas.spot(entered).kind
    if kind == "pit":
        return atlas.follow(entered, "fall")
    for _ in range(notes.options.river_drift if kind == "river" else 0):
        below = atlas.follow(entered, "flow")
        if below is None:
            return entered if _is_mouth(notes, entered) else None
        entered = below
    return entered if kind else None


def _is_mouth(notes: Notes, place: Place) -> bool:
    """In a shared maze the current may have stopped before a player instead."""
    return not notes.shared and notes.atlas.spot(place).onward.refusals > 0


def hops(notes: Notes, place: Place) -> Iterator[tuple[Command, Place]]:
    """Each single turn from that cell whose end is known."""
    for way in DIRECTIONS:
        side = notes.atlas.seen(place, way)
        if side.open and not side.gate and (end := landing(notes, place.beyond(way))):
            yield f"move {way}", end
    if end := notes.atlas.follow(place, "fall"):
        yield "dive", end
    if end := notes.atlas.follow(place, "flow"):
        yield "swim", end


def routes(
    notes: Notes, start: Place, toll: Callable[[Route, Command, Place], float] = lambda *_: 0
) -> Iterator[Route]:
    """The cheapest route to each cell, nearest first. A turn costs one, plus its toll."""
    heap, reached = [Route(0, start, ())], set()
    while heap:
        route = heapq.heappop(heap)
        if route.end not in reached:
            reached.add(route.end)
            yield route
            for command, end in hops(notes, route.end):
                if end not in reached:
                    cost = route.cost + 1 + toll(route, command, end)
                    heapq.heappush(heap, Route(cost, end, (*route.commands, command)))
