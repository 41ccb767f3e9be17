"""Splits text into the words that the grammar compares."""

import re
import unicodedata
from functools import cache

from voice_referee.russian import cardinal

_WORD = re.compile(r"[^\W\d_]+|\d+")


def split_words(text: str) -> list[str]:
    """Lower-case words and numbers, with punctuation gone."""
    return _WORD.findall(unicodedata.normalize("NFC", text).lower())


def written_words(text: str) -> list[str]:
    """Words with their capitals, hyphens and apostrophes; and commas, colons and full stops."""
    return re.findall(r"[^\W_]+(?:[-'’][^\W_]+)*|[,.:]", unicodedata.normalize("NFC", text))


def fold(word: str) -> str:
    """People type е for ё."""
    return word.replace("ё", "е")


@cache
def number_wordings(number: int) -> list[tuple[str, ...]]:
    """In digits, and in words of any gender: «двадцать один», «двадцать одну»."""
    *first, last = cardinal(number).split()
    forms = {"один": ("одна", "одно", "одну"), "два": ("две",)}.get(last, ())
    return [(str(number),), *((*first, word) for word in (last, *forms))]
