"""When the referee speaks unasked: computers' moves, and a reminder after a long silence."""

from typing import Protocol

from voice_referee.dialogue.reply import Exchange
from voice_referee.dialogue.session import Session

# The silence between two moves of a computer that plays alone, in which people can get a word in.
_BREATH_SECONDS = 1.0
# Long enough to think over a paper map.
REMINDER_SECONDS = 40.0


class Sink(Protocol):
    @property
    def speaking(self) -> bool: ...

    def tell(self, exchange: Exchange) -> None: ...

    def tell_more(self, exchange: Exchange) -> None:
        """Computer moves that belong to the last reply."""


class Pace:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._last_sound_at: float | None = None  # the referee's or a person's
        self._phrases = 0

    def keep_going(self, sink: Sink, now: float, someone_speaking: bool) -> None:
        """Call it between inputs."""
        session = self._session
        if (
            sink.speaking
            or someone_speaking
            or self._last_sound_at is None
            or session.phrases != self._phrases
        ):
            self._last_sound_at, self._phrases = now, session.phrases
        quiet = now - self._last_sound_at
        if not session.computers_to_move:
            if quiet >= REMINDER_SECONDS and (reminder := session.remind()):
                sink.tell(reminder)
        elif not session.watching:
            sink.tell_more(session.go_on())
        # With no person's turn to wait for, the moves would run far ahead of their telling.
        elif quiet >= _BREATH_SECONDS:
            self._last_sound_at = now
            sink.tell(session.go_on())
