"""Answers «как вернуться к яме» with a route that is known to be open."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from voice_referee.games.contract import Command
from voice_referee.games.labyrinth.geometry import DIRECTIONS
from voice_referee.games.labyrinth.player.knowledge.atlas import Place
from voice_referee.games.labyrinth.player.knowledge.deduction import Knowledge
from voice_referee.games.labyrinth.player.knowledge.paths import routes
from voice_referee.games.labyrinth.player.knowledge.points import right_and_down
from voice_referee.games.labyrinth.player.knowledge.reasons import DEEDS
from voice_referee.games.labyrinth.player.wording import BESIDE, TURNS, by_cells
from voice_referee.russian import Noun, count, listing, sentences

# A longer route is told in parts: the player asks again on the way. More saves him a question,
# and is harder to keep in the head.
_MOST_LEGS = 4
_TIMES = Noun("раз", "раза", "раз")


class _Words(NamedTuple):
    name: str
    towards: str
    unmet: str = ""
    absent: str = ""


_TARGETS = {
    "pit": _Words("Яма", "к яме", "Ямы пока не встречались.", "ям"),
    "arsenal": _Words("Арсенал", "в арсенал", "Арсенал пока не найден.", "арсенала"),
    "hospital": _Words("Лазарет", "в лазарет", "Лазарет пока не найден.", "лазарета"),
    "gate": _Words("Выход", "к воротам", "Ворота пока не найдены.", "ворот"),
    "river": _Words("Река", "к речке", "Река пока не встречалась.", "речки"),
    "treasure": _Words("Место, где был клад,", "туда, где был клад", "Где лежит клад, неизвестно."),
    "start": _Words("Старт", "к старту"),
    "mark": _Words("Метка", "к метке", "Метки пока нет. Её ставят словами «запомни это место»."),
    "lair": _Words("Логово", "к логову", "Логово Минотавра пока не найдено.", "Минотавра"),
}


def bearing(origin: Place, place: Place) -> str:
    """«на две клетки правее и на одну клетку выше», for two cells of one fragment."""
    right, down = right_and_down(place.point - origin.point)
    offsets = ((right, "правее", "левее"), (down, "ниже", "выше"))
    return listing(
        f"{by_cells(abs(n))} {more if n > 0 else less}" for n, more, less in offsets if n
    )


def way_to(knowledge: Knowledge, target: str, carrying: bool) -> str:
    words, here = _TARGETS[target], knowledge.here
    places = _places(knowledge, target)
    if not places and carrying and target == "treasure":
        return "Клад у вас в руках."
    if not places:
        return (
            words.unmet if _exists(knowledge, target) else f"В этом лабиринте нет {words.absent}."
        )
    if here in places:
        if target == "gate":
            return _gates(knowledge, here)
        return "Клад прямо здесь." if target == "treasure" else f"{words.name} прямо здесь."
    if found := _route(knowledge, places, target):
        commands, end = found
        last = _gates(knowledge, end, "Там ворота") if target == "gate" else ""
        return directions(words.towards, commands, last)
    near = [place for place in places if place.fragment == here.fragment]
    if not near:
        return f"{words.name} на отдельном куске карты, дорога туда неизвестна."
    nearest = min(near, key=lambda it: sum(map(abs, right_and_down(it.point - here.point))))
    return f"{words.name} {bearing(here, nearest)}, но дорога туда неизвестна."


def _exists(knowledge: Knowledge, target: str) -> bool:
    options = knowledge.notes.options
    amounts = {
        "pit": options.pits,
        "arsenal": options.arsenals,
        "hospital": options.hospitals,
        "gate": options.gates,
        "river": options.river != "none",
        "lair": options.has_minotaur,
    }
    return bool(amounts.get(target, True))


def _places(knowledge: Knowledge, target: str) -> list[Place]:
    notes, atlas = knowledge.notes, knowledge.notes.atlas
    if target == "start":
        return [atlas.find(notes.tracks[knowledge.player].start)]
    if target == "mark":
        return [mark] if (mark := notes.mark_of(knowledge.player)) else []
    places = [Place(number, at) for number, it in atlas.fragments.items() for at in it.spots]
    if target == "gate":
        return [it for it in places if any(atlas.seen(it, way).gate for way in DIRECTIONS)]
    if target == "treasure":
        if notes.real and _is_unclaimed(*atlas.spot(notes.real).treasure):
            return [atlas.find(notes.real)]
        return [place for place in places if atlas.spot(place).treasure[1]]
    return [place for place in places if atlas.spot(place).kind == target]


def _is_unclaimed(last_look: int, lay_there: bool) -> bool:
    return lay_there or not last_look


def _route(
    knowledge: Knowledge, places: list[Place], target: str
) -> tuple[Sequence[Command], Place] | None:
    for route in routes(knowledge.notes, knowledge.here):
        if route.end in places:
            return route.commands, route.end
        # A step into a pit or a current ends elsewhere, yet it gets him to the pit or the river.
        for way in DIRECTIONS if target in ("pit", "river") else ():
            beyond = route.end.beyond(way)
            if beyond in places and knowledge.notes.atlas.seen(route.end, way).open:
                return (*route.commands, f"move {way}"), beyond
    return None


def _gates(knowledge: Knowledge, place: Place, lead: str = "Ворота прямо здесь,") -> str:
    ways = (BESIDE[way] for way in DIRECTIONS if knowledge.notes.atlas.seen(place, way).gate)
    return f"{lead} {listing(ways)}."


def directions(towards: str, commands: Sequence[Command], on_arrival: str) -> str:
    legs = [_leg(command, len(list(run))) for command, run in groupby(commands)]
    if len(legs) <= _MOST_LEGS:
        return sentences(f"Путь {towards}: {', '.join(legs)}.", on_arrival)
    beginning = ", ".join(legs[: _MOST_LEGS - 1])
    return f"Путь {towards}: всего {count(len(commands), TURNS)}. Сначала {beginning}."


def _leg(command: Command, times: int) -> str:
    deed = DEEDS[command]
    if command == "swim":
        return f"{count(times, TURNS)} {deed}"
    if times == 1:
        return deed
    if command == "dive":
        return f"{deed} {count(times, _TIMES)}"
    return f"{deed.removeprefix('шаг ')} {by_cells(times)}"
