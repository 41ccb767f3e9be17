"""Words that several kinds of reply share. Each pair is white's and black's."""

from collections.abc import Iterable, Sequence

from voice_referee.games.knights.options import Place, Side
from voice_referee.games.knights.player.ledger import Roster
from voice_referee.russian import Noun, cardinal, count, listing, ordinal

KNIGHTS = Noun("рыцарь", "рыцаря", "рыцарей")
DUELS = Noun("поединок", "поединка", "поединков")
ROUNDS = Noun("раунд", "раунда", "раундов")

# More knights than this in one reply cannot be kept in the head.
MOST_LISTED = 4

ONE = ("белый", "чёрный")
ARMY = ("белые", "чёрные")
OF_ARMY = ("белых", "чёрных")
FEATS = ("белые отстояли крепость", "чёрные взяли крепость")


def knight(side: Side, place: Place) -> str:
    return f"{ordinal(place)} {ONE[side]}"


def head_count(numbers: Sequence[int]) -> str:
    """«у белых два рыцаря, у чёрных никого»."""
    white, black = (count(number, KNIGHTS) if number else "никого" for number in numbers)
    return f"у белых {white}, у чёрных {black}"


def roll_call(army: Roster, places: Iterable[Place]) -> str:
    """«первый, сила восемь; третий, сила пять», and then those still face down."""
    places = sorted(places)
    known = [
        f"{ordinal(place)}, сила {cardinal(army.strengths[place])}"
        for place in places
        if place in army.strengths
    ]
    unknown = [place for place in places if place not in army.strengths]
    return "; ".join([*known, f"{numbers(unknown)}, сила неизвестна"] if unknown else known)


def numbers(places: Sequence[Place]) -> str:
    """«первый и третий», but «со второго по седьмой» for a long unbroken run."""
    first, last = places[0], places[-1]
    if _is_a_run(places):
        return f"{'со' if first == 2 else 'с'} {ordinal(first, case='genitive')} по {ordinal(last)}"
    return listing(map(ordinal, places))


def length_told(places: Sequence[Place]) -> int:
    """How many things `numbers` lists."""
    return 1 if _is_a_run(places) else len(places)


def _is_a_run(places: Sequence[Place]) -> bool:
    return len(places) > 3 and places[-1] - places[0] + 1 == len(places)
