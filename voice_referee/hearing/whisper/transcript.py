"""Whisper's likeliest free reading, for a phrase that is no sentence of the grammar."""

import math

from voice_referee.dialogue.heard import Heard
from voice_referee.hearing.whisper.evidence import FEWEST_SOUNDS, spare_seconds
from voice_referee.hearing.whisper.search import Readings
from voice_referee.language.sounds_like import sound_of

_FOR_EACH_SOUND = 0.1  # makes up for the search's liking for readings that stop early
# So a transcript is clear at a log probability of -0.075 a sound, and of no use below -0.4.
_STEEPNESS = 3.0
_MOST_SOUNDS_A_SECOND = 25  # more than anybody says
_RUNNERS_UP_REACH = 4.0  # in log probability


def transcript(readings: Readings, seconds: float) -> Heard:
    scores = readings.free | readings.sentences
    text = max(scores, key=lambda it: scores[it] + _FOR_EACH_SOUND * len(sound_of(it)), default="")
    if not text or text in readings.sentences:  # that has been weighed, and found wanting
        return Heard(text, confidence=0.0)
    if len(sound_of(text)) > _MOST_SOUNDS_A_SECOND * seconds:  # Whisper has recited its prompt
        return Heard(text, confidence=0.0)
    for_a_sound = scores[text] / max(len(sound_of(text)), FEWEST_SOUNDS)
    confidence = math.exp(_STEEPNESS * for_a_sound - spare_seconds(text, seconds))
    return Heard(text, None, confidence, runners_up=_runners_up(text, readings.free))


def _runners_up(best: str, scores: dict[str, float]) -> tuple[str, ...]:
    """The likeliest first, and one spelling of each."""
    by_sound = {sound_of(best): best}
    for text in sorted(scores, key=scores.__getitem__, reverse=True):
        if scores[text] > scores[best] - _RUNNERS_UP_REACH:
            by_sound.setdefault(sound_of(text), text)
    return tuple(by_sound.values())[1:]
