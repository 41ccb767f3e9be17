"""Tells a near voice from quieter talk behind it, such as a radio's, by loudness."""

from collections import deque
from statistics import median_high

import numpy as np

from voice_referee.audio.samples import RATE, Samples
from voice_referee.audio.silero import FRAME

# In dB over the talk's loud moments. With less, one stressed word would stand out of its sentence.
STANDS_OUT = 12.0
_STILL_NEAR = 4.0
# In frames: how long the talk is remembered, how much of it there must be, and how long a word
# takes to reach its full strength.
_MEMORY, _ENOUGH_TALK, _RISE = 125, 22, 8
_A_SECOND = RATE // FRAME
_SPEECH_BAND = slice(300 * FRAME // RATE, 3400 * FRAME // RATE)  # a car's rumble lies below it
_WINDOW = np.hanning(FRAME).astype(np.float32)


def level_of(frame: Samples) -> float:
    """In dB from an arbitrary zero."""
    spectrum = np.fft.rfft(frame * _WINDOW)[_SPEECH_BAND]
    return float(10 * np.log10(np.vdot(spectrum, spectrum).real + 1e-6))


def loud_level(levels: list[float]) -> float:
    return sorted(levels)[len(levels) * 19 // 20]


def _level_of_talk(talk: list[float]) -> float:
    """A command that was missed counts as talk, and must not drown its own repetition."""
    ends = range(len(talk), 0, -_A_SECOND)
    by_second = [loud_level(talk[max(0, end - _A_SECOND) : end]) for end in ends]
    return min(loud_level(talk), max(by_second[0], median_high(by_second)))


class NearVoice:
    def __init__(self) -> None:
        self._recent: deque[tuple[float, bool]] = deque(maxlen=_MEMORY)  # level, and whether talk
        self._talk_level: float | None = None  # while a near voice is followed

    @property
    def is_followed(self) -> bool:
        return self._talk_level is not None

    @property
    def talk_goes_on(self) -> bool:
        return self.is_followed and self._recent[-1][1]

    @property
    def noise_level(self) -> float | None:
        levels = sorted(level for level, is_talk in self._recent if not is_talk)
        return levels[len(levels) // 3] if levels else None

    def begins(self, level: float) -> int | None:
        """If this frame of speech stands out: how many frames ago that voice began."""
        if self.is_followed:
            return None
        recent = list(self._recent)
        talk = [level for level, is_talk in recent[:-_RISE] if is_talk]
        if len(talk) < _ENOUGH_TALK or level < (talk_level := _level_of_talk(talk)) + STANDS_OUT:
            return None
        self._talk_level = talk_level
        rise = enumerate(reversed(recent[-_RISE:]), 1)
        return max((ago for ago, (level, _) in rise if self._is_near(level)), default=0)

    def note(self, level: float, is_speech: bool) -> bool:
        """Whether the frame belongs to the utterance."""
        is_near = self._is_near(level)
        self._recent.append((level, is_speech and not is_near))
        return is_speech and (is_near or not self.is_followed)

    def let_go(self) -> None:
        self._talk_level = None

    def _is_near(self, level: float) -> bool:
        return self._talk_level is not None and level > self._talk_level + _STILL_NEAR
