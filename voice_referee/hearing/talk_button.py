"""The talk button or key: when the microphone counts, and when speech is for the referee."""

import math

from voice_referee.dialogue.evening.pending import QUESTION_SECONDS

# A tap, which is all that a terminal or a screen reader can give, is for one phrase.
_SHORTEST_HOLD, _TAP_SECONDS = 0.4, 8.0
_AFTER_RELEASE = 0.25  # people let go on the last sound
_SHUT_SECONDS = 0.8  # then it shuts for a moment, so that other talk cannot hold the phrase open


class TalkButton:
    def __init__(self) -> None:
        self.needed = False  # nothing else opens the microphone
        self.held = False
        self._pressed_at = self._open_until = self._shut_until = self._asked_until = -math.inf

    def move(self, held: bool, now: float) -> None:
        if held and not self.held:
            self._pressed_at, self._open_until = now, math.inf
        elif self.held and not held:
            tapped = now - self._pressed_at < _SHORTEST_HOLD
            self._open_until = now + (_TAP_SECONDS if tapped else _AFTER_RELEASE)
            self._shut_until = -math.inf if tapped else self._open_until + _SHUT_SECONDS
        self.held = held

    def tap(self, now: float) -> None:
        self.move(True, now)
        self.move(False, now)

    def note_reply(self, asks: bool, now: float) -> None:
        """A tap is spent. The answer to a question needs none."""
        self._open_until = self._open_until if self.held else min(self._open_until, now)
        self._shut_until = -math.inf
        self._asked_until = now + QUESTION_SECONDS if asks else -math.inf

    def note_speaking(self, now: float) -> None:
        """A question's time runs from its end."""
        if now < self._asked_until:
            self._asked_until = now + QUESTION_SECONDS

    def calls(self, began: float, ended: float) -> bool:
        return ended >= self._pressed_at and began < self._open_until

    def lets_through(self, now: float, someone_speaking: bool) -> bool:
        if self._pressed_at <= now < self._open_until:
            return True
        if self._open_until <= now < self._shut_until:
            return False
        return not self.needed or someone_speaking or now < self._asked_until
