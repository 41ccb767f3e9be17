"""A number as four or five words to say aloud.

The words are digits in base 401, a prime, and the last is a weighted sum of the others. So any one
wrong word, and any two that change places, give no code at all. The first word tells the length, so
a lost word is noticed too. This frame never changes: it is how a later version is told from a slip.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voice_referee.language.library import code_words
from voice_referee.language.sounds_like import distance, roughly, sound_of

BASE, _VERSIONS = 401, 3
_SHORT_BEGINNINGS = 101  # of the words, which begin a code of four
_SHORT, _LONG = _SHORT_BEGINNINGS * BASE**2, (BASE - _SHORT_BEGINNINGS) * BASE**3
# It shares no factor with either count, and makes the codes of neighbouring numbers unlike.
_STIRRING = 1_000_000_007
_NEAR = 0.25  # the share of sounds by which a recognizer or a typist may miss a word
_SOUNDS_IN_A_CODE, _MOST_SOUNDS_BEFORE = range(18, 56), 4
_MOST_RUNS, _MOST_TRIED = 6, 2


class Code(NamedTuple):
    version: int
    number: int


def spelled(code: Code) -> list[str]:
    value = code.number * _VERSIONS + code.version
    is_short = value < _SHORT
    stirred = (value - _SHORT * (not is_short) + 1) * _STIRRING % (_SHORT if is_short else _LONG)
    digits = [stirred // BASE**place % BASE for place in reversed(range(3 if is_short else 4))]
    digits[0] += _SHORT_BEGINNINGS * (not is_short)
    return [code_words()[digit] for digit in (*digits, _check(digits))]


def length_after(first: str) -> int:
    return 4 if _digits()[first] < _SHORT_BEGINNINGS else 5


def read(words: Sequence[str]) -> Code | None:
    """None unless they are a whole code, with no word wrong."""
    if not words or not set(words) <= _digits().keys() or len(words) != length_after(words[0]):
        return None
    *digits, check = (_digits()[word] for word in words)
    if check != _check(digits):
        return None
    is_short = len(words) == 4
    digits[0] -= _SHORT_BEGINNINGS * (not is_short)
    stirred = sum(digit * BASE**place for place, digit in enumerate(reversed(digits)))
    count = _SHORT if is_short else _LONG
    value = (stirred * pow(_STIRRING, -1, count) - 1) % count + _SHORT * (not is_short)
    return Code(value % _VERSIONS, value // _VERSIONS)


@lru_cache(maxsize=256)
def nearest_word(word: str) -> str | None:
    """The code word that it is, or sounds nearly like."""
    alike = process.extract(word, code_words(), scorer=Levenshtein.distance, processor=sound_of)
    gap, nearest = min((distance(word, each), each) for each, _, _ in alike)
    return nearest if gap <= _NEAR else None


@lru_cache(maxsize=256)
def words_that_sound_like(text: str) -> tuple[tuple[str, ...], ...]:
    """Runs of four or five code words that sound nearly as the whole text does, the nearest first.

    A recognizer expects sense, and so cuts a row of nouns anew: «код снежинка» is «кот с ниженков».
    The first few sounds may be what is left of «код».
    """
    sounds = _rough(text)
    if len(sounds) not in _SOUNDS_IN_A_CODE:
        return ()
    runs: dict[int, list[tuple[float, tuple[str, ...]]]] = defaultdict(list)
    for end in range(_MOST_SOUNDS_BEFORE + 1):
        runs[end].append((_from_the_head(sounds[:end]), ()))
    for start in range(len(sounds)):
        so_far = sorted(it for it in runs[start] if len(it[1]) < 5)[:_MOST_RUNS]
        for end in range(start + 3, min(start + 12, len(sounds)) + 1) if so_far else ():
            runs[end] += [
                (cost + gap, (*words, word))
                for word, gap in _alike(sounds[start:end])
                for cost, words in so_far
            ]
    whole = sorted(it for it in runs[len(sounds)] if len(it[1]) == length_after(it[1][0]))
    near = (words for cost, words in whole if cost <= _NEAR * len(sounds))
    return tuple(dict.fromkeys(near))[:_MOST_TRIED]  # each is a chance in 401 of a wrong code


def _rough(text: str) -> str:
    return roughly(sound_of(text))


def _from_the_head(sounds: str) -> int:
    return min(Levenshtein.distance(sounds, _rough("код")), len(sounds) + 1)


def _alike(sounds: str) -> list[tuple[str, float]]:
    found = process.extract(
        sounds, _rough_words(), scorer=Levenshtein.distance, score_cutoff=len(sounds) // 2, limit=2
    )
    return [(word, gap) for _, gap, word in found]


@cache
def _rough_words() -> dict[str, str]:
    return {word: _rough(word) for word in code_words()}


def is_code_word(word: str) -> bool:
    return word in _digits()


def _check(digits: Sequence[int]) -> int:
    # With the check's own weight of -1, no two weights are equal.
    return sum(weight * digit for weight, digit in enumerate(digits, 1)) % BASE


@cache
def _digits() -> dict[str, int]:
    return {word: digit for digit, word in enumerate(code_words())}
