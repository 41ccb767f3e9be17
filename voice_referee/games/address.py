"""How the referee speaks of a player: by name, or as «вы» to one who is alone or has no name.

Verbs are in the present tense, which has no gender, and are given in the third person singular.
"""

import re
from collections.abc import Iterable, Sequence

from voice_referee.games.contract import Seat
from voice_referee.russian import capitalized, listing, ordinal

UNNAMED, YOU = "Игрок", "Вы"

_VERB = re.compile(r"([её]т|ит)(ся)?\b")
# The names that the referee gives out itself are the only ones that it can decline.
_GENITIVES = {YOU: "вас", "Робот": "робота"} | {
    capitalized(f"{ordinal(place)} {noun}"): f"{ordinal(place, case='genitive')} {noun}а"
    for place in range(1, 9)
    for noun in ("робот", "халиф", "игрок")
}


def spoken_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    alone = len(seats) == 1 and seats[0].level is None
    return tuple(YOU if alone or seat.name == UNNAMED else seat.name for seat in seats)


def agreed(name: str, deed: str) -> str:
    """The deed with its first verb agreeing with the name: «сдаётся», «сдаётесь»."""
    if name != YOU:
        return deed
    return _VERB.sub(lambda verb: f"{verb[1]}е{'сь' if verb[2] else ''}", deed, count=1)


def does(name: str, *deeds: str) -> str:
    """«Маша роняет клад и выбывает», «Вы роняете клад и выбываете»."""
    return f"{name} {listing(agreed(name, deed) for deed in deeds)}"


def listed(names: Iterable[str]) -> str:
    """«вы и Робот», for the middle of a sentence."""
    return listing("вы" if name == YOU else name for name in names)


def verb_for(names: Sequence[str], one: str, several: str) -> str:
    """«играет», «играют», or «играете» if «вы» is among the names."""
    if YOU in names:
        return agreed(YOU, one)
    return several if names[1:] else one


def owner(name: str) -> str:
    """«у вас», «у второго робота». Empty for a name that cannot be declined."""
    return f"у {_GENITIVES[name]}" if name in _GENITIVES else ""


def wins(name: str, *others: str) -> str:
    if others:
        return f"{verb_for((name, *others), 'Побеждает', 'Побеждают')} {listed((name, *others))}"
    return "Вы побеждаете" if name == YOU else f"Побеждает {name}"
