"""A number as four or five words to say aloud.

The words are digits in base 401, a prime, and the last is a weighted sum of the others. So any one
wrong word, and any two that change places, give no code at all. The first word tells the length, so
a lost word is noticed too. This frame never changes: it is how a later version is told from a slip.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voice_referee.language.library import code_words
from voice_referee.language.sounds_like import distance, sound_of

BASE, _VERSIONS = 401, 3
_SHORT_BEGINNINGS = 101  # of the words, which begin a code of four
_SHORT, _LONG = _SHORT_BEGINNINGS * BASE**2, (BASE - _SHORT_BEGINNINGS) * BASE**3
# It shares no factor with either count, and makes the codes of neighbouring numbers unlike.
_STIRRING = 1_000_000_007
_NEAR = 0.25  # the share of sounds by which a recognizer or a typist may miss a word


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


def is_code_word(word: str) -> bool:
    return word in _digits()


def _check(digits: Sequence[int]) -> int:
    # With the check's own weight of -1, no two weights are equal.
    return sum(weight * digit for weight, digit in enumerate(digits, 1)) % BASE


@cache
def _digits() -> dict[str, int]:
    return {word: digit for digit, word in enumerate(code_words())}
