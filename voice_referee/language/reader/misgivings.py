"""What in a phrase's build speaks against doing it at once, whatever its subject."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import pairwise

from voice_referee.language.reader.tokens import DENIALS, Token
from voice_referee.language.reader.wordings import words

# Not `pass` or `peace`: «не буду ходить» and «не будем драться» are ways to say those.
DEEDS = ("move", "blast", "shoot", "swim", "dive", "swap", "draw", "fight")
_ABOUT_THE_VOICE = ("faster", "slower", "louder", "quieter", "volume", "speed")
_SEATING = ("people", "names")  # who plays is often told by who is in the car
_ABOUT_THE_TRIP = ("finish_in",)

_OF_OTHERS = frozenset(("2per", "3per", "past"))
_IMPERSONAL = ("быть", "получиться", "хотеться", "казаться", "мочь")
_SETTING_OFF = ("пошел", "пошла", "поплыл", "поплыла")  # past only in form
_DOING = ("ходить", "идти", "шагать", "взрывать", "стрелять", "плыть", "нырять", "тянуть")
_LETTING = ("пусть", "пускай")
_EITHER = ("или", "либо", "ли")
_DRIVING = frozenset(("повернуть", "поворачивать", "свернуть", "сворачивать", "перестроиться"))
_ROAD_WORDS = ("налево", "направо", "прямо", "левее", "правее")
_POINTING = ("здесь", "тут", "там", "нам", "вам", "тебе")
_MUST = ("надо", "нужно", "будет")


class Misgiving(StrEnum):
    """A doubt about the wording. What follows from it is for the judge to say."""

    QUESTION = auto()  # «можно ли», «есть», «а если»
    PLAN = auto()  # «потом пойду вниз»
    REPORTS = auto()  # it speaks of somebody else, or of the past
    OF_THE_CAR = auto()  # «сбавь скорость, тут камера»
    OF_THE_ROAD = auto()  # «давай быстренько направо»
    FOR_THE_DRIVER = auto()  # «направо» during a pause
    AMBIGUOUS = auto()  # a side, a number or a name could be another
    OTHER_MEANINGS = auto()  # the sentence often means something else, as «отмена» does
    PIECED_TOGETHER = auto()  # from parts of the phrase
    UNLISTED_NAME = auto()
    SLIP = auto()  # a typed letter was put right
    RUNNER_UP = auto()  # it is not the recognizer's likeliest transcript
    LATE_ANSWER = auto()  # to a question that was put long ago, or that talk has closed


def misgivings_in(
    tokens: Sequence[Token], verb: str = "", left: Sequence[Token] = ()
) -> set[Misgiving]:
    """`left` is the words that the command does not account for."""
    verbs = (
        it
        for before, it in zip((None, *tokens), tokens, strict=False)
        if "impr" not in it.grammar
        and it.lemma not in _IMPERSONAL
        and not (before and before.text == "я" and it.text in _SETTING_OFF)
    )
    marks = (
        [] if any(it.text in _LETTING for it in tokens) else [it.grammar.split() for it in verbs]
    )
    on_the_road = any(token.text in _ROAD_WORDS for token in tokens)
    # «Папа за рулём» is a reason to skip him, but hardly one to talk more slowly.
    suspects = tokens if verb in (*DEEDS, *_ABOUT_THE_VOICE) and verb != "speed" else left
    of_the_car = verb not in (*_SEATING, *_ABOUT_THE_TRIP) and any(
        token.lemma in words().car for token in suspects
    )
    # In «Даша и Миша, папа за рулём» only a count would show whether he plays.
    has_an_aside = verb == "names" and any(token.lemma in words().car for token in tokens)
    found = {
        Misgiving.OTHER_MEANINGS: has_an_aside and all(it.number is None for it in tokens),
        Misgiving.REPORTS: any(not _OF_OTHERS.isdisjoint(each) for each in marks),
        Misgiving.OF_THE_CAR: of_the_car and not any(it.lemmas & words().speech for it in tokens),
        Misgiving.OF_THE_ROAD: verb == "move" and on_the_road and not is_first_person(tokens),
    }
    return {each for each, holds in found.items() if holds}


def is_no_deed(tokens: Sequence[Token], sides: int) -> bool:
    """`sides` is how many different ones it names."""
    wavers = sides > 1 and any(token.text in _EITHER for token in tokens)
    if wavers or _is_for_the_driver(tokens):
        return True
    return sides < 2 and (_refuses(tokens) or _recalls(tokens))


def _recalls(tokens: Sequence[Token]) -> bool:
    """«Ходил вверх». But «я бы шёл вниз» supposes, and «я хотел вниз» corrects."""
    verbs = [token for token in tokens if token.grammar.startswith("VERB")]
    told = [it for it in verbs if "past" in it.grammar and it.lemma in _DOING]
    return bool(verbs) and told == verbs and not any(token.text == "бы" for token in tokens)


def _refuses(tokens: Sequence[Token]) -> bool:
    """«Туда я не полезу». But «не пойти ли вниз» proposes, and «не знаю, пойду вниз» decides."""
    denied = [
        before.text in DENIALS
        for before, token in pairwise((tokens[0], *tokens))
        if token.grammar.startswith("VERB")
    ]
    return bool(denied) and all(denied) and not any(t.text in ("ли", "знаю") for t in tokens)


def _is_for_the_driver(tokens: Sequence[Token]) -> bool:
    """A player may turn too, but then says «я»."""
    turns = any(not _DRIVING.isdisjoint(token.lemmas) for token in tokens)
    words = [token.text for token in tokens if token.text not in _MUST]
    points = any(first in _POINTING and then in _ROAD_WORDS for first, then in pairwise(words))
    route = "потом" in words and sum(word in _ROAD_WORDS for word in words) > 1
    return (turns or points or route) and not is_first_person(tokens)


def is_first_person(tokens: Sequence[Token]) -> bool:
    return any("1per" in token.grammar and "sing" in token.grammar for token in tokens)
