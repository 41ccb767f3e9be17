"""Weighs Vosk's two readings of an utterance into what was heard."""

import re
from dataclasses import replace
from typing import NamedTuple

from voice_referee.dialogue.heard import Doubt
from voice_referee.hearing.recognizer import Words
from voice_referee.hearing.vosk.phrases import without_unknown_speech
from voice_referee.language.grammar import Grammar, Meaning
from voice_referee.language.sounds_like import distance, sound_of, widest_difference

_UNCHECKED = 0.55  # the confidence in what only one pass has read
_MOST_LOST_SOUNDS = 4  # all of «вниз»
# The share of clipped samples from which both passes may be misled alike. They share one model.
_SHOUTED = 0.1
# A drawn-out first sound comes back as a preposition: «в вниз», «с слева».
_STUTTER = re.compile(r"\b(\w) (?=\1)")


class Readings(NamedTuple):
    restricted: str  # in the grammar's words, but in any order, and sure even of table talk
    confidence: float  # in the weakest of those words
    free: str


class Thresholds(NamedTuple):
    """Shares of sounds by which the free reading may differ from the command."""

    agrees: float  # in any one place, for acting; more makes wrong moves
    resembles: float  # as a whole, for asking; more answers table talk


# Chosen by benchmarks/vosk_korean.py.
THRESHOLDS = Thresholds(agrees=0.15, resembles=0.5)


def weigh(
    readings: Readings, grammar: Grammar, thresholds: Thresholds = THRESHOLDS, clipped: float = 0.0
) -> Words:
    """It takes both readings to leave no doubt, and one that the other does not deny to count."""
    text, free = without_unknown_speech(readings.restricted), readings.free
    whole, confidence = text == readings.restricted, readings.confidence
    text = text if grammar.parse(text) else _STUTTER.sub("", text)
    meaning, free_meaning = grammar.parse(text), grammar.parse(free)
    resembles = whole and distance(text, free) <= thresholds.resembles

    def words(text: str, meaning: Meaning, confidence: float, agreed: bool = False) -> Words:
        found = {Doubt.DISPUTED: not (agreed and whole), Doubt.CLIPPED: clipped >= _SHOUTED}
        return Words(text, meaning, confidence, (), frozenset(filter(found.get, found)))

    if free_meaning:
        if _same(meaning, free_meaning):
            return words(free, free_meaning, max(confidence, _UNCHECKED), agreed=True)
        if meaning and resembles:
            return words(text, meaning, _UNCHECKED)
        if meaning or not grammar.contradicts(text, free) or _is_cut_short(text, free):
            return words(free, free_meaning, _UNCHECKED)
    elif meaning:
        denied = grammar.contradicts(free, text)
        if not denied and widest_difference(text, free) <= thresholds.agrees:
            return words(text, meaning, confidence, agreed=True)
        if (resembles and not denied) or (whole and _is_cut_short(free, text)):
            return words(text, meaning, min(confidence, _UNCHECKED))
    return Words(free, confidence=0.0 if free_meaning else _UNCHECKED)


def _same(one: Meaning | None, other: Meaning) -> bool:
    """In all but the wording: «нет, влево» and «Маша, влево» are not the same as «влево»."""
    return one is not None and replace(one, gist=other.gist) == other


def _is_cut_short(reading: str, word: str) -> bool:
    """Either pass can lose a short word, or its end: nothing for «да», «не» for «нет»."""
    sound, kept = sound_of(word), sound_of(reading)
    lost = len(sound) - len(kept)
    return " " not in word and sound.startswith(kept) and lost <= _MOST_LOST_SOUNDS
