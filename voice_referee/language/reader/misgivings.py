"""What in a phrase's build speaks against doing it at once, whatever its subject."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import pairwise

from voice_referee.language.reader.tokens import DENIALS, NAME, Token

# Not `pass` or `peace`: «не буду ходить» and «не будем драться» are ways to say those.
DEEDS = ("move", "blast", "shoot", "swim", "dive", "swap", "draw", "fight")

_OF_OTHERS = frozenset(("2per", "3per", "past", NAME))
_ASKING = ("кто", "зачем", "почему", "когда", "где")
_HEDGES = (*DENIALS, *_ASKING, "нет", "если", "или", "потом", "после")
_EITHER = ("или", "либо", "ли")
_DRIVING = frozenset(("повернуть", "поворачивать", "свернуть", "сворачивать", "перестроиться"))
_ROAD_WORDS = ("налево", "направо", "прямо")
_POINTING = ("здесь", "тут", "там", "нам", "вам", "тебе")
_TIMES = ("дважды", "трижды", "четырежды")
_MUST = ("надо", "нужно", "будет")


class Misgiving(StrEnum):
    """A doubt about the wording. What follows from it is for the judge to say."""

    REPORTS = auto()  # it speaks of somebody else, or of the past
    HEDGES = auto()  # «если», «или», «потом»
    OF_THE_ROAD = auto()  # «давай быстренько направо»
    COUNT = auto()  # a number beside a deed that would be done once
    AMBIGUOUS = auto()  # a side, a number or a name could be another
    OTHER_MEANINGS = auto()  # the sentence often means something else, as «отмена» does
    PIECED_TOGETHER = auto()  # from parts of the phrase
    UNLISTED_NAME = auto()
    RUNNER_UP = auto()  # it is not the recognizer's likeliest transcript
    LATE_ANSWER = auto()  # to a question that was put long ago


def misgivings_in(tokens: Sequence[Token], verb: str) -> set[Misgiving]:
    marks = (token.grammar.split() for token in tokens if "impr" not in token.grammar)
    words = {token.text for token in tokens}
    counts = any(token.number not in (None, 1) or token.text in _TIMES for token in tokens)
    on_the_road = not words.isdisjoint(_ROAD_WORDS) and not _speaks_of_himself(tokens)
    found = {
        Misgiving.REPORTS: any(not _OF_OTHERS.isdisjoint(each) for each in marks),
        Misgiving.HEDGES: not words.isdisjoint(_HEDGES),
        Misgiving.OF_THE_ROAD: verb == "move" and on_the_road,
        Misgiving.COUNT: verb in DEEDS and counts,
    }
    return {each for each, holds in found.items() if holds}


def is_no_deed(tokens: Sequence[Token], sides: int) -> bool:
    """`sides` is how many different ones it names."""
    wavers = sides > 1 and any(token.text in _EITHER for token in tokens)
    return wavers or (sides < 2 and _refuses(tokens)) or _is_for_the_driver(tokens)


def _refuses(tokens: Sequence[Token]) -> bool:
    """«Туда я не полезу». But «не пойти ли вниз» proposes, and «не знаю, пойду вниз» decides."""
    denied = [
        before.text in DENIALS
        for before, token in pairwise((tokens[0], *tokens))
        if token.grammar.startswith("VERB")
    ]
    return bool(denied) and all(denied) and not any(t.text in ("ли", "знаю") for t in tokens)


def _is_for_the_driver(tokens: Sequence[Token]) -> bool:
    """A player may turn too, but then he speaks of himself."""
    turns = any(not _DRIVING.isdisjoint(token.lemmas) for token in tokens)
    words = [token.text for token in tokens if token.text not in _MUST]
    points = any(first in _POINTING and then in _ROAD_WORDS for first, then in pairwise(words))
    route = "потом" in words and sum(word in _ROAD_WORDS for word in words) > 1
    return (turns or points or route) and not _speaks_of_himself(tokens)


def _speaks_of_himself(tokens: Sequence[Token]) -> bool:
    return any("1per" in token.grammar and "sing" in token.grammar for token in tokens)
