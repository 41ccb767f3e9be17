"""Whisper's likeliest free readings, for a phrase that is no sentence of the grammar."""

import math

from voice_referee.dialogue.heard import Transcript
from voice_referee.hearing.whisper.evidence import FEWEST_SOUNDS, spare_seconds
from voice_referee.hearing.whisper.search import Readings
from voice_referee.language.sounds_like import sound_of

_FOR_EACH_SOUND = 0.1  # makes up for the search's liking for readings that stop early
# So a transcript is clear at a log probability of -0.075 a sound, and of no use below -0.4.
_STEEPNESS = 3.0
_MOST_SOUNDS_A_SECOND = 25  # more than anybody says
_RUNNERS_UP_REACH = 4.0  # in log probability


def transcripts(readings: Readings, seconds: float) -> tuple[Transcript, ...]:
    """The likeliest first, and one spelling of each."""
    scores = readings.free | readings.sentences
    best = max(scores, key=lambda it: scores[it] + _FOR_EACH_SOUND * len(sound_of(it)), default="")
    recited = len(sound_of(best)) > _MOST_SOUNDS_A_SECOND * seconds  # Whisper's own prompt
    if not best or recited or best in readings.sentences:  # a sentence is weighed as one
        return (Transcript(best, 0.0),)
    by_sound = {sound_of(best): best}
    for text in sorted(readings.free, key=scores.__getitem__, reverse=True):
        if scores[text] > scores[best] - _RUNNERS_UP_REACH:
            by_sound.setdefault(sound_of(text), text)
    return tuple(Transcript(it, _confidence(it, scores[it], seconds)) for it in by_sound.values())


def _confidence(text: str, score: float, seconds: float) -> float:
    for_a_sound = score / max(len(sound_of(text)), FEWEST_SOUNDS)
    return math.exp(_STEEPNESS * for_a_sound - spare_seconds(text, seconds))
