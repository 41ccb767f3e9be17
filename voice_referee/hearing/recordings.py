"""Plays a whole recording to a session, for whatever measures or checks hearing."""

from collections.abc import Sequence

from voice_referee.audio.samples import RATE, Samples
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.reply import Exchange
from voice_referee.dialogue.session import Session
from voice_referee.hearing.listener import Listener
from voice_referee.hearing.sound import Sound

_GRAVITY = ("ignore", "ask", "act")


async def answers(recording: Samples, listener: Listener, session: Session) -> list[Exchange]:
    """One for each utterance."""
    exchanges, sound = [], Sound(recording, len(recording) / RATE, last=True)
    async for heard in listener.take(sound, session.grammar):
        if isinstance(heard, Heard):
            exchanges.append(session.hear(heard))
            if exchanges[-1].decision != "ignore":
                listener.note_reply(exchanges[-1].decision, session.awaits_answer)
    return exchanges


def gravest(exchanges: Sequence[Exchange]) -> Exchange | None:
    """The first that acts, or else the first that asks."""
    return max(exchanges, key=lambda each: _GRAVITY.index(each.decision), default=None)
