"""Reads a line as people really type it."""

import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voice_referee.language.grammar import MOST_SIGNS, Grammar, Meaning
from voice_referee.language.morphology import is_known
from voice_referee.language.words import fold, split_words

# The keys of an English keyboard, and the letters that they have in the Russian layout.
_RUSSIAN_KEYS = str.maketrans(
    "qwertyuiop[]asdfghjkl;'zxcvbnm,.`{}:\"<>~?/",
    "йцукенгшщзхъфывапролджэячсмитьбюёхъжэбюё,.",
)


def parse_typed(grammar: Grammar, line: str) -> Meaning | None:
    """Also takes Russian typed in the English layout: `dktdj` is «влево»."""
    meaning = grammar.parse(line)
    # A lone `y` or `d` is more likely an English shortcut, and would make a move nobody meant.
    if meaning is None and re.search("[a-z]{2}|[a-z][^ a-z][a-z]", line, re.IGNORECASE):
        return grammar.parse(line.lower().translate(_RUSSIAN_KEYS))
    return meaning


def with_a_slip_mended(grammar: Grammar, line: str) -> Meaning | None:
    """«Впарво»: its only strange word, with one letter added, lost, changed or out of place."""
    words, known = split_words(line[:MOST_SIGNS]), list(grammar.graph.spelling)
    strange = [word for word in words if fold(word) not in known and not is_known(word)]
    if len(strange) != 1 or len(strange[0]) < 3:
        return None
    near = process.extract(fold(strange[0]), known, scorer=OSA.distance, score_cutoff=1)
    lines = (" ".join(right if word in strange else word for word in words) for right, *_ in near)
    return next(filter(None, (grammar.parse(each, new_names=False) for each in lines)), None)
