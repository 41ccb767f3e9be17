"""Words that several kinds of reply in a siege share."""

from collections.abc import Iterable

from voice_referee.games.knights.options import Formation, Gate, Options, Pick
from voice_referee.games.knights.siege.castle import Castle, Guard, Guards
from voice_referee.games.knights.siege.formations import (
    BOAR_STRENGTH,
    HEAVY,
    SQUAD_STRENGTH,
    WEDGE_STRENGTH,
)
from voice_referee.russian import Noun, cardinal, count, listing

ASSAULTS = Noun("штурм", "штурма", "штурмов")
SCOUTS = Noun("разведчик", "разведчика", "разведчиков")

GATE: dict[Gate, str] = {"left": "левые", "main": "главные", "right": "правые"}
OF_GATE: dict[Gate, str] = {"left": "левых", "main": "главных", "right": "правых"}
SO_MANY_GATES = {1: "одни ворота", 2: "двое ворот", 3: "трое ворот"}
FORMATION: dict[Formation, str] = {
    "wedge": "клин",
    "boar": "свинья",
    "squads": "отряды",
    "scatter": "россыпь",
}
LED = FORMATION | {"boar": "свинью"}
PICKED: dict[Pick, str] = {
    "strongest": "самого сильного",
    "weakest": "самого слабого",
    "any": "любого",
}
_FACE_DOWN: dict[Guard, str] = {"strongest": "сильны", "weakest": "слабы", "any": "неизвестны"}


def guards(standing: Guards) -> str:
    """«страж силой семь и слабый страж», «стражи силой семь и три», «два сильных стража»."""
    known = [cardinal(it) for it in standing if isinstance(it, int)]
    if known[1:]:
        return f"стражи силой {listing(known)}"
    if standing[1:] and standing[0] == standing[1]:
        return f"два {_FACE_DOWN[standing[0]]}х стража"
    if known:
        return listing(
            f"страж силой {known[0]}" if isinstance(it, int) else f"{_FACE_DOWN[it]}й страж"
            for it in standing
        )
    first, *others = (f"{_FACE_DOWN[it]}й" for it in standing)
    return listing([f"{first} страж", *others])


def at_gate(castle: Castle, gate: Gate) -> str:
    if gate not in castle.gates:
        return f"{GATE[gate].title()} ворота взяты."
    return f"У {OF_GATE[gate]} ворот {guards(castle.gates[gate])}."


def formations(names: Iterable[Formation]) -> str:
    return listing(FORMATION[name] for name in names)


def ready(castle: Castle) -> str:
    return f"Наготове {'только ' * (len(castle.ready) == 1)}{formations(castle.ready)}."


def tasks(options: Options, castle: Castle) -> str:
    repulses, gates = castle.needs(options)
    return f"Чёрным нужно взять {SO_MANY_GATES[gates]}, белым — отбить {count(repulses, ASSAULTS)}."


def tally(castle: Castle) -> str:
    taken = f"взяли {SO_MANY_GATES[castle.taken]}" if castle.taken else "ворот не взяли"
    held = f"отбили {count(castle.repulsed, ASSAULTS)}" if castle.repulsed else "штурмов не отбили"
    return f"Чёрные {taken}, белые {held}."


def rule(formation: Formation, edge: int = 0) -> str:
    """When it takes a gate, in one sentence."""
    wedge, boar, squad, heavy = (
        cardinal(it, case="genitive")
        for it in (WEDGE_STRENGTH + edge, BOAR_STRENGTH + edge, SQUAD_STRENGTH + edge, HEAVY - edge)
    )
    return {
        "wedge": f"Клин побеждает, если хоть один страж слабее {wedge}.",
        "boar": f"Свинья побеждает, если стражи вместе слабее {boar}.",
        "squads": f"Отряды побеждают, если каждый страж слабее {squad}.",
        "scatter": f"Россыпь побеждает, если нет стража слабее {heavy}.",
    }[formation]
