"""Whether people are talking to the referee, by his name or in answer to him."""

import math

from voice_referee.dialogue.evening.pending import MoreToTell, Pending
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.understanding import Attention

# How long the wake word holds when a pause follows it.
_AWAKE_SECONDS = 8.0
# After so many answers to its question that made no sense, the referee takes the rest for talk.
_MOST_FAILURES = 2


class Addressing:
    def __init__(self) -> None:
        self._awake_until = -math.inf
        self._question_is_fresh = False  # nothing has been said since the referee asked it
        self.failures = 0  # phrases in a row that got guidance

    def attention(self, state: DialogueState, now: float, typed: bool) -> Attention:
        pending = state.pending
        if now < self._awake_until:
            return Attention.CALLED
        if self._question_is_fresh and pending and now < pending.deadline:
            return Attention.ASKED
        if state.strict or (state.needs_wake_word and not typed):
            return Attention.UNWANTED
        people = sum(seat.level is None for seat in state.seats)
        return Attention.ALONE if people == 1 else Attention.NONE

    def admits(self, state: DialogueState, spoken: Heard, now: float) -> bool:
        """A word that the referee has asked for needs no wake word."""
        pending, meaning = state.pending, spoken.meaning
        assert meaning is not None
        needs_name = state.needs_wake_word or (state.strict and not spoken.clear)
        if not needs_name or state.paused or meaning.woken or now < self._awake_until:
            return True
        return bool(pending and now < pending.deadline and meaning.intent.scope in pending.answers)

    def note_call(self, now: float) -> None:
        self._awake_until = now + _AWAKE_SECONDS

    def note_words(self) -> None:
        self._question_is_fresh = False

    def note_command(self, only_a_call: bool) -> None:
        """A call holds through the reply to it, and its time starts when that ends."""
        self.failures, self._awake_until = 0, math.inf if only_a_call else -math.inf

    def note_reply(self, pending: Pending | None) -> None:
        self._question_is_fresh = not isinstance(pending, MoreToTell | None)

    def note_guidance(self) -> None:
        """The reply was guidance, and that is all that a call gets."""
        self._awake_until = -math.inf
        self._question_is_fresh &= self.failures < _MOST_FAILURES

    def note_reply_ended(self, now: float) -> None:
        if self._awake_until == math.inf:
            self.note_call(now)
