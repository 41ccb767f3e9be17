"""What the referee gives back."""

from dataclasses import dataclass, replace
from typing import Self

from voice_referee.dialogue.decision import Decision
from voice_referee.games.contract import Command
from voice_referee.russian import sentences

# Tunes are written as in `Game.sounds`. One always leads: Bluetooth drops the start of a sound.
NOTICE = "A5:50"
QUESTION = "E5:50 B5:70"
UNDONE = "G5:50 E5:50 C5:50 G4:50"


@dataclass(frozen=True)
class Reply:
    say: str
    tunes: tuple[str, ...] = (NOTICE,)
    events: tuple[str, ...] = ()
    suggest: Command | None = None

    def saying(self, *parts: str) -> Self:
        return replace(self, say=sentences(*parts))


SILENCE = Reply("", tunes=())


@dataclass(frozen=True)
class Exchange:
    """One input and all that came of it."""

    heard: str | None  # None when the referee speaks first
    decision: Decision
    command: Command | None
    reply: Reply
    turn: str | None = None
    over: bool = False
    winners: tuple[str, ...] = ()
    advice: str = ""  # for someone who typed what was ignored, and would wonder at silence
