"""Finds where speech begins and pauses in a stream of sound."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voice_referee.audio.near_voice import NearVoice, level_of, loud_level
from voice_referee.audio.samples import RATE, Samples
from voice_referee.audio.silero import FRAME

FRAME_SECONDS = FRAME / RATE

# Speech probabilities. A short word in loud noise may reach only the first. Once speech has been
# as sure as the second, it goes on above the third: a lower one would make its end late.
_STARTS, _SURE, _GOES_ON = 0.22, 0.6, 0.35
# The detector is late on soft first sounds, and «в» and «с» are all that tell «влево» from «слева».
_LEAD_FRAMES = 10
TAIL_FRAMES = 4
_FEWEST_VOICED_FRAMES = 3
# In dB: how far a still pause lies under the speech, and how little its last frames have risen.
_STILL_DEPTH, _STILL_RISE, _STILL_FRAMES = 25.0, 4.0, 4
# Anything longer is talk or radio. It is neither kept nor recognized.
LONGEST_SECONDS = 7.0
_LONGEST_FRAMES = round(LONGEST_SECONDS / FRAME_SECONDS)


@dataclass(frozen=True)
class Utterance:
    samples: Samples  # with a little sound on either side; empty if it ran too long, or is cut
    start: float  # of the speech itself, in seconds of the stream
    end: float
    offset: int  # of `samples` in the stream
    level: float = 0.0  # of its loud moments, in dB
    noise_level: float | None = None


class SpeechTracker:
    """Follows speech by Silero's opinion of each frame, whoever runs that network."""

    def __init__(self) -> None:
        self._frames: deque[Samples] = deque(maxlen=_LONGEST_FRAMES + 60)
        self._levels: deque[float] = deque(maxlen=_LONGEST_FRAMES)  # of the speech
        self._last_levels: deque[float] = deque(maxlen=_STILL_FRAMES)
        self._near_voice = NearVoice()
        self._seen = 0
        self._first = self._last = self._voiced = 0
        self._is_cut = self._was_sure = False

    @property
    def seconds(self) -> float:
        return self._seen * FRAME_SECONDS

    @property
    def in_utterance(self) -> bool:
        return self._voiced >= _FEWEST_VOICED_FRAMES

    @property
    def quiet_frames(self) -> int:
        return self._seen - self._last

    @property
    def is_still(self) -> bool:
        """Nothing is stirring. Out of real quiet, loudness shows a word sooner than Silero does."""
        now = self._last_levels[-1]
        is_deep = now < max(self._levels, default=now) - _STILL_DEPTH
        return is_deep and now < min(self._last_levels) + _STILL_RISE

    def note(self, frame: Samples, probability: float) -> None:
        self._frames.append(frame)
        self._seen += 1
        self._was_sure = probability >= _SURE or (self._was_sure and self._voiced > 0)
        self._last_levels.append(level := level_of(frame))
        is_speech = probability >= (_GOES_ON if self._was_sure else _STARTS)
        if is_speech and (ago := self._near_voice.begins(level)) is not None:
            self._begin(ago)  # the talk so far is dropped unheard
            self._voiced = ago
        elif is_speech and not self._voiced:
            self._begin()
        if self._near_voice.note(level, is_speech):
            self._last, self._voiced = self._seen, self._voiced + 1
            self._levels.append(level)
        elif not self.in_utterance and self.quiet_frames > TAIL_FRAMES:
            self._end()  # a click

    def utterance(self) -> Utterance:
        """The open utterance so far."""
        start, end = self._first * FRAME_SECONDS, self._last * FRAME_SECONDS
        levels = loud_level(list(self._levels) or [0.0]), self._near_voice.noise_level
        if self._is_cut or end - start > LONGEST_SECONDS:
            return Utterance(np.zeros(0, np.float32), start, end, self._first * FRAME, *levels)
        oldest = self._seen - len(self._frames)
        first = max(self._first - _LEAD_FRAMES, oldest)
        frames = list(self._frames)[first - oldest : self._last + TAIL_FRAMES - oldest]
        return Utterance(np.concatenate(frames), start, end, first * FRAME, *levels)

    def close(self) -> None:
        """Ends the utterance. Its sound will not lead into the next one."""
        while len(self._frames) > self.quiet_frames:
            self._frames.popleft()
        self._end()

    def note_gap(self) -> None:
        """Forgets the sound so far, but not how loud the talk was."""
        self._frames.clear()
        self._near_voice.let_go()
        self._voiced = 0

    def reset(self) -> None:
        """Forgets all but the time."""
        self.note_gap()
        self._near_voice = NearVoice()

    def _begin(self, frames_ago: int = 0, is_cut: bool = False) -> None:
        self._first, self._is_cut = self._seen - 1 - frames_ago, is_cut
        self._levels.clear()

    def _end(self) -> None:
        self._voiced = 0
        if self._near_voice.talk_goes_on:  # the rest of its sentence could pass for a command
            self._begin(is_cut=True)
            self._last, self._voiced = self._seen, _FEWEST_VOICED_FRAMES
        self._near_voice.let_go()
