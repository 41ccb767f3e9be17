"""Whether people are talking to the referee: by its name, in answer to it, or not at all."""

import math
from enum import StrEnum, auto
from typing import NamedTuple

from voice_referee.dialogue.evening.pending import MoreToTell, Pending
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.evening.voices import Whose

# How long the wake word holds when a pause follows it.
_AWAKE_SECONDS = 8.0
# «Ой, нет» is about a move for this long after its reply.
_REGRET_SECONDS = 4.0
# After so many answers to its question that made no sense, the referee takes the rest for talk.
_MOST_FAILURES = 2


class Attention(StrEnum):
    """Why a phrase might be for the referee, apart from its words."""

    UNWANTED = auto()  # it was told not to butt in, or to wait for its name
    NONE = auto()
    ALONE = auto()  # one person plays, so there is less table talk
    ASKED = auto()  # this is the first thing said after its question
    CALLED = auto()  # by the wake word or the talk button


class Footing(NamedTuple):
    """All that the judge knows of the scene. Nothing in it is secret."""

    attention: Attention = Attention.NONE
    needs_call: bool = False  # the wake word is on
    keeps_out: bool = False  # after «не мешай»
    paused: bool = False
    awaited: tuple[str, ...] = ()  # the grammar's scopes for the answers that are still in time
    just_taken: tuple[str, ...] = ()  # the last phrase's commands, joined, and its words
    just_moved: bool = False  # a move has been answered a moment ago, with nothing said since
    voice: Whose = Whose()
    reminded: str | None = None  # who was just told that it is another's turn
    call_holds: bool = False  # the open question is about something said with the wake word


class Addressing:
    def __init__(self) -> None:
        self._awake_until = self._regret_until = -math.inf
        self._question_is_fresh = False  # nothing has been said since the referee asked it
        self.failures = 0  # phrases in a row that got guidance
        self.just_taken: tuple[str, ...] = ()
        self.reminded: str | None = None
        self.call_holds = False

    def footing(
        self, state: DialogueState, now: float, typed: bool, called: bool, voice: Whose
    ) -> Footing:
        pending, spoken = state.pending, not typed and not state.paused
        awaited = pending.answers if pending and now < pending.deadline else ()
        if called or now < self._awake_until:
            attention = Attention.CALLED
        elif self._question_is_fresh and awaited:
            attention = Attention.ASKED
        elif state.strict or (state.needs_wake_word and not typed):
            attention = Attention.UNWANTED
        else:
            people = sum(seat.level is None for seat in state.seats)
            attention = Attention.ALONE if people == 1 else Attention.NONE
        needs_call, keeps_out = state.needs_wake_word and spoken, state.strict and spoken
        last = self.just_taken, now < self._regret_until, voice, self.reminded, self.call_holds
        return Footing(attention, needs_call, keeps_out, state.paused, awaited, *last)

    def note_call(self, now: float) -> None:
        self._awake_until = now + _AWAKE_SECONDS

    def note_talk(self) -> None:
        self._question_is_fresh, self._regret_until = False, -math.inf

    def note_command(self, only_a_call: bool, moved: bool) -> None:
        """A call holds through the reply to it, and its time starts when that ends."""
        self.failures, self._awake_until = 0, math.inf if only_a_call else -math.inf
        self._regret_until = math.inf if moved else -math.inf

    def note_reply(self, pending: Pending | None) -> None:
        is_question = not isinstance(pending, MoreToTell | None)
        self._question_is_fresh = is_question and self.failures < _MOST_FAILURES

    def note_guidance(self) -> None:
        """That is all that a call gets."""
        self.failures, self._awake_until = self.failures + 1, -math.inf

    def note_reply_ended(self, now: float) -> None:
        if self._awake_until == math.inf:
            self.note_call(now)
        if self._regret_until == math.inf:
            self._regret_until = now + _REGRET_SECONDS
