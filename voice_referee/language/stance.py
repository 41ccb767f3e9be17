"""Phrases that hold a command and are no order: questions, plans, and what is taken back.

They are told by their words, since speech has no question mark.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from voice_referee.language.grammar import Grammar
from voice_referee.language.morphology import readings
from voice_referee.language.reader.cues import cues_in
from voice_referee.language.reader.tokens import tokens_of
from voice_referee.language.reader.wordings import words
from voice_referee.language.words import fold, split_words

_NO_QUESTION = {("что", "ли"), ("то", "есть"), ("как", "есть"), ("пусть", "есть")}
_NO_QUESTION |= {("сколько", "получится"), ("сколько", "выйдет")}
_IDIOMS = (
    "что ж",
    "что же",
    "что ли",
    "как было",
    "как обычно",
    "как всегда",
    "как раньше",
    "как в",
    "ну что",
    "кто быстрее",  # the name of a game
)
_LETTING = {"пусть", "пускай", "чтобы", "чтоб"}


def is_question(text: str, grammar: Grammar) -> bool:
    """«Можно ли отменить ход», «река есть», «а если вниз». A merely polite phrase is none."""
    said, every = _telling(text, grammar), _folded(text)
    asking = (now for before, now in pairwise(("", *every)) if (before, now) not in _NO_QUESTION)
    is_idiom = any(" ".join(pair) in _IDIOMS for pair in pairwise(every))
    is_idiom |= said[1:2] in (["нибудь"], ["то"], ["либо"])
    first = fold(readings(said[0])[0].normal_form) if said and not is_idiom else ""
    return first in words().asking_first or not (words().asking | {"есть"}).isdisjoint(asking)


def may_be_a_question(text: str) -> bool:
    """Of a wish: «пять мин?», «ямы будут», «а с рекой труднее».

    Not «можно пять мин?» or «пусть будут ямы»."""
    said = _folded(text)
    if not (words().polite | words().wishing | _LETTING).isdisjoint(said):
        return False
    ending = readings(said[-1])[0].tag if said else ()
    compares = said[:1] == ["а"] and "COMP" in ending and "Cmp2" not in ending  # not «посложнее»
    return compares or text.rstrip().endswith("?") or said[-1:] in (["будет"], ["будут"])


def is_tentative(text: str) -> bool:
    """«Можно вправо», «вправо?», «думаю взорвать», «мне стрелять», «взорву, что ли»."""
    said = _folded(text)
    for before, word in pairwise(("", *said)):
        if (before, word) == ("что", "ли") or (before == "мне" and "INFN" in readings(word)[0].tag):
            return True
    wavers = not (words().polite | words().wondering).isdisjoint(said)
    return wavers or text.rstrip().endswith("?")


def trails_off(text: str, command: str) -> bool:
    """«Вправо, ой», «вниз, хотя»: the speaker was about to think again."""
    return any(it in words().pivots and it not in _folded(command) for it in _folded(text)[1:][-1:])


def is_polite_step(text: str) -> bool:
    """«Можно ли пойти вверх?» is how the published rules have a player move."""
    said = _folded(text)
    return ("можно", "ли") in pairwise(said) and (words().asking - {"ли"}).isdisjoint(said)


def is_plan(text: str, grammar: Grammar) -> bool:
    """«Потом пойду вниз», «взорву позже». In «вверх, потом влево» the word only joins."""
    said = "_".join(_telling(text, grammar))
    joins = re.compile(r"(?<=_)(потом|затем)(?=_)")
    return any(f"_{each}_" in f"_{joins.sub('', said)}_" for each in words().plans)


def taken_back(text: str) -> tuple[str, str] | None:
    """What comes before «ой, нет» or «отмена», and the rest. None if there is no such turn."""
    said = _folded(text)
    for place, (word, following) in enumerate(pairwise((*said, ""))):
        lacks = word == "нет" and following.isalpha() and "NOUN" in readings(following)[0].tag
        turns = word in words().pivots or (word == "не" and following in ("не", "надо", "нужно"))
        if (
            turns
            and not lacks
            and "или" not in said[place - 1 : place]
            and not words().withdrawing.isdisjoint(said[place:])
        ):
            return " ".join(said[:place]), " ".join(said[place:])
    return None


def is_regret(text: str) -> bool:
    """«Ой, нет», «нет, не туда». A bare «нет» may be about the wall."""
    said, known = _folded(text), words()
    is_bare = set(said) <= known.pivots | known.withdrawing | known.regretting | {"а", "я"}
    return is_bare and len(said) > 1 and not known.withdrawing.isdisjoint(said)


def names_a_choice(text: str, players: Sequence[str]) -> bool:
    """Whether it holds a side, a number or a name."""
    tokens = tokens_of(text, players, lambda word: (word,))
    has_side = any(cue.slot == "direction" for cues in cues_in(tokens) for cue in cues)
    return has_side or any(token.is_name or token.number is not None for token in tokens)


def has_a_verb(text: str) -> bool:
    return any(readings(word)[0].tag.POS in ("VERB", "INFN") for word in split_words(text))


def begins_with_an_order(text: str) -> bool:
    """«Говори громче, бабушка не слышит»: its first verb tells someone what to do."""
    tags = (readings(word)[0].tag for word in split_words(text))
    return next(("impr" in tag for tag in tags if tag.POS == "VERB"), False)


def _folded(text: str) -> list[str]:
    return [fold(word) for word in split_words(text)]


def _telling(text: str, grammar: Grammar) -> list[str]:
    return [
        word for word in _folded(text) if word not in grammar.fillers and not grammar.calls(word)
    ]
