"""Splits text into the words that the grammar compares."""

import re
import unicodedata

_WORD = re.compile(r"[^\W\d_]+|\d+")


def split_words(text: str) -> list[str]:
    """Lower-case words and numbers, with punctuation gone."""
    return _WORD.findall(unicodedata.normalize("NFC", text).lower())


def fold(word: str) -> str:
    """People type е for ё."""
    return word.replace("ё", "е")
