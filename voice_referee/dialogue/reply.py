"""What the referee gives back."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol, Self

from voice_referee.games.contract import Command
from voice_referee.russian import sentences

Decision = Literal["act", "ask", "ignore"]

# Tunes are written as in `Game.sounds`. One always leads, so that no first syllable is lost.
NOTICE = "A5:50"
QUESTION = "E5:50 B5:70"
UNDONE = "G5:50 E5:50 C5:50 G4:50"


@dataclass(frozen=True)
class Reply:
    say: str
    tunes: tuple[str, ...] = (NOTICE,)
    events: tuple[str, ...] = ()
    suggest: Command | None = None
    code: str = ""  # of the maze, if that is what was asked for

    def saying(self, *parts: str) -> Self:
        return replace(self, say=sentences(*parts))

    def then(self, other: "Reply") -> Self:
        """Both as one reply, led by this one's tunes."""
        return replace(self.saying(self.say, other.say), events=self.events + other.events)


SILENCE = Reply("", tunes=())


class Grounds(Protocol):
    @property
    def confidence(self) -> float | None:
        """In the command, if there was one."""

    def to_dict(self) -> dict[str, Any]: ...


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
    later: tuple[Command, ...] = ()  # what the phrase asked for after `command`
    waits: bool = False  # the reply before it has not been heard yet, and must not be cut short
    speaker: str | None = None  # the player whose voice it was
    verdict: Grounds | None = field(default=None, compare=False, repr=False)

    @property
    def commands(self) -> list[Command]:
        return [self.command, *self.later] if self.command else []

    def continued(self, later: "Exchange") -> Self:
        """This exchange with the computer moves that `Session.go_on` has told since."""
        reply = self.reply.then(later.reply)
        return replace(self, reply=reply, turn=later.turn, over=later.over, winners=later.winners)

    def to_dict(self, explain: bool = False) -> dict[str, Any]:
        """The JSON line."""
        return {
            "heard": self.heard,
            "decision": self.decision,
            "command": self.command,
            "commands": self.commands,
            "events": list(self.reply.events),
            "say": self.reply.say or self.advice,
            "turn": self.turn,
            "over": self.over,
            "winners": list(self.winners),
            "speaker": self.speaker,
            **({"suggest": self.reply.suggest} if self.command == "hint" else {}),
            **({"code": self.reply.code or None} if self.command == "tell_code" else {}),
            **({"explain": self.verdict and self.verdict.to_dict()} if explain else {}),
        }
