"""The player's own map in words: what he knows, and what he has not tried."""

from collections.abc import Iterator

from voice_referee.games.labyrinth.geometry import DIRECTIONS, Direction
from voice_referee.games.labyrinth.player.knowledge.atlas import Place
from voice_referee.games.labyrinth.player.knowledge.deduction import Knowledge
from voice_referee.games.labyrinth.player.knowledge.paths import routes
from voice_referee.games.labyrinth.player.knowledge.points import right_and_down
from voice_referee.games.labyrinth.player.knowledge.signposts import bearing, directions
from voice_referee.games.labyrinth.player.notebook import known_sides, position, things_at
from voice_referee.games.labyrinth.player.wording import TOWARDS
from voice_referee.russian import Noun, capitalized, cardinal, count, in_parts, listing, sentences

_CELLS = Noun("клетка", "клетки", "клеток", "f")


def known(knowledge: Knowledge) -> list[str]:
    """Where he is and what he has found, then the sides of each cell, the nearest first."""
    here, atlas = knowledge.here, knowledge.notes.atlas
    cells = sorted(
        (Place(here.fragment, point) for point in atlas.fragments[here.fragment].spots),
        key=lambda cell: (sum(map(abs, right_and_down(cell.point - here.point))), cell),
    )
    whole = cardinal(len(knowledge.grid.cells), "f")
    sides = [
        f"{capitalized(_relative(here, cell))}: {said}."
        for cell in cells
        if (said := known_sides(knowledge, cell))
    ]
    overview = [
        position(knowledge),
        f"На вашей карте {count(len(cells), _CELLS)}, а всего их {whole}.",
        *_finds(knowledge, cells),
        _other_pieces(knowledge),
    ]
    return in_parts([*overview, *sides])


def unexplored(knowledge: Knowledge) -> str:
    """What is untried here, and the way to the next such cell."""
    here = knowledge.here
    at_hand = _untried(knowledge, here)
    said = at_hand and f"Отсюда вы ещё не пробовали {at_hand}."
    for route in routes(knowledge.notes, here):
        if route.commands and (ways := _untried(knowledge, route.end)):
            return sentences(
                said or "Здесь всё проверено.",
                directions(
                    "к другому такому месту" if said else "к ближайшему новому месту",
                    route.commands,
                    f"Там можно попробовать {ways}.",
                ),
            )
    again = "Можно снова пробовать там, где что-то мешало, или взрывать."
    return said or sentences(
        "Везде, куда известна дорога, всё проверено.",
        again if knowledge.notes.shared else "Дальше поможет только взрыв.",
    )


def _relative(here: Place, place: Place) -> str:
    return "на вашей клетке" if place == here else bearing(here, place)


def _finds(knowledge: Knowledge, cells: list[Place]) -> Iterator[str]:
    """A river has many cells, so only its nearest one is named."""
    river_named = False
    for cell in cells:
        things = _landmarks(knowledge, cell)
        if things and not (river_named and things == ["река"]):
            yield f"{capitalized(_relative(knowledge.here, cell))} {listing(things)}."
        river_named |= "река" in things


def _landmarks(knowledge: Knowledge, place: Place) -> list[str]:
    notes, things = knowledge.notes, things_at(knowledge, place)
    unvisited = not notes.atlas.spot(place).treasure[0]
    if notes.real and notes.atlas.find(notes.real) == place and unvisited:
        things.append("клад, если верить карте из логова")
    gate = any(notes.atlas.seen(place, way).gate for way in DIRECTIONS)
    return ["ворота", *things] if gate else things


def _other_pieces(knowledge: Knowledge) -> str:
    elsewhere = [
        Place(number, point)
        for number, fragment in knowledge.notes.atlas.fragments.items()
        if number != knowledge.here.fragment
        for point in fragment.spots
    ]
    things = dict.fromkeys(thing for place in elsewhere for thing in _landmarks(knowledge, place))
    return f"На других кусках карты есть {listing(things)}." if things else ""


def _untried(knowledge: Knowledge, place: Place) -> str:
    """«идти вверх и влево», or nothing. The edge is worth a try only if it may have a gate."""
    notes = knowledge.notes
    seeks_gates = notes.options.goal == "carry" and notes.options.gates
    ways = [
        TOWARDS[way]
        for way in DIRECTIONS
        if _is_untried(knowledge, place, way)
        and (seeks_gates or not knowledge.is_border(place, way))
    ]
    steps = "ни в одну сторону" if place == knowledge.here else "в любую сторону"
    tries = [f"идти {steps if len(ways) == len(DIRECTIONS) else listing(ways)}"] if ways else []
    spot = notes.atlas.spot(place)
    if spot.kind == "pit" and "fall" not in spot.links:
        tries.append("нырнуть в яму")
    if spot.kind == "river" and "flow" not in spot.links and not spot.onward.refusals:
        tries.append("плыть по течению")
    return ", а также ".join(tries)


def _is_untried(knowledge: Knowledge, place: Place, way: Direction) -> bool:
    """A side that a sound has come through is known to be open, and may still be untrodden."""
    atlas = knowledge.notes.atlas
    if not (side := atlas.seen(place, way)).open:
        return not side.refusals
    return not side.gate and atlas.spot(place.beyond(way)).kind is None
