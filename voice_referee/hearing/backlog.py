"""Speech that has had to wait for a slow machine."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from voice_referee.dialogue.heard import Doubt

_PATIENCE_SECONDS = 1.5  # after waiting this long for a reply, people say it again
_STALE_SECONDS = 10.0
# With this much sound waiting, all of it is skipped, or the referee would never catch up.
_HOPELESS_SECONDS = 20.0


class Backlog:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.skipping = False
        self._late_reply_at = -math.inf
        self._speech_ended_at = math.inf  # of the utterance being answered

    def skips(self, sound_ended_at: float) -> bool:
        waited = self._clock() - sound_ended_at
        self.skipping = waited > (_PATIENCE_SECONDS if self.skipping else _HOPELESS_SECONDS)
        return self.skipping

    def doubts(self, began: float, ended: float) -> Iterator[Doubt]:
        if began < self._late_reply_at:
            yield Doubt.BEFORE_REPLY
        if self._clock() - ended > _STALE_SECONDS:
            yield Doubt.STALE

    @contextmanager
    def answering(self, speech_ended_at: float) -> Iterator[None]:
        self._speech_ended_at = speech_ended_at
        yield
        self._speech_ended_at = math.inf

    def note_reply(self) -> None:
        """A reply has just begun."""
        if (now := self._clock()) - self._speech_ended_at > _PATIENCE_SECONDS:
            self._late_reply_at = now
