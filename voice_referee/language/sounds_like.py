"""Compares Russian text by its sound: «в лево», «влева» and «влево» are one thing."""

import re
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from voice_referee.language.words import split_words

_SAME = str.maketrans("ёэозв", "ееасф", "ьъ")
# Easily misheard, but still all that tells «Даня» from «Таня».
_CLOSE = str.maketrans("иыйюядбгжщм", "еееуатпкшшн")
_LAST_VOICED = re.compile(r"[бгдж](?=ь?\b)")  # «ход» is said «хот»
_NOT_LETTERS = re.compile(r"[\W_]+")
_DOUBLED = re.compile(r"(\D)\1+")


@lru_cache(maxsize=16_384)
def sound_of(text: str) -> str:
    return _DOUBLED.sub(r"\1", _NOT_LETTERS.sub("", text.lower()).translate(_SAME))


@lru_cache(maxsize=4096)
def pronunciations(word: str) -> tuple[str, ...]:
    """As written, and as said in a hurry: «чей ход» comes out as «чи хот»."""
    hurried = (re.sub("[еи]й$", vowel, word) for vowel in "еи")
    return tuple(dict.fromkeys(map(sound_of, (word, _LAST_VOICED.sub(_devoiced, word), *hurried))))


def roughly(sounds: str) -> str:
    return sounds.translate(_CLOSE)


def distance(one: str, other: str) -> float:
    """The share of sounds that differ, from 0 to 1. Close sounds count half."""
    first, second = (sound_of(_LAST_VOICED.sub(_devoiced, it.lower())) for it in (one, other))
    rough = Levenshtein.normalized_distance(roughly(first), roughly(second))
    return (Levenshtein.normalized_distance(first, second) + rough) / 2


def _devoiced(consonant: re.Match[str]) -> str:
    return consonant[0].translate(_CLOSE)


def widest_difference(text: str, other: str) -> float:
    """Words that both have lend no likeness to the one that differs."""
    words, others = split_words(text), split_words(other)
    return max(
        distance(" ".join(words[start:end]), " ".join(others[other_start:other_end]))
        for start, end, other_start, other_end in _stretches(words, others)
    )


def _stretches(words: list[str], others: list[str]) -> list[tuple[int, int, int, int]]:
    """Where the two differ: what lies before, between and after their runs of equal words."""
    stretches, start, other_start = [], 0, 0
    for run in Levenshtein.editops(words, others).as_matching_blocks():
        stretches.append((start, run.a, other_start, run.b))
        start, other_start = run.a + run.size, run.b + run.size
    return stretches
