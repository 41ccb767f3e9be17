"""One thing that a phrase could mean."""

from dataclasses import dataclass
from enum import StrEnum, auto

from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.handlers.commands import COMMANDS, Stakes
from voice_referee.language.grammar import Meaning
from voice_referee.language.reader.misgivings import Misgiving


class Source(StrEnum):
    GRAMMAR = auto()  # the phrase is a sentence of it
    READER = auto()  # worked out from a free transcript


class Role(StrEnum):
    """How a command stands to the scene and to the open question."""

    PLAIN = auto()
    AGREES = auto()
    DECLINES = auto()
    NO_ANSWER = auto()  # «повтори» to a question, or «да» to «Куда взрывать?»
    OUT_OF_PLACE = auto()  # not now, or not the speaker's turn
    HALF = auto()  # «взрываю», with no side
    REPLACES = auto()  # it would take the place of a move that has been made
    FINAL = auto()  # it ends something, as giving up does


@dataclass(frozen=True)
class Order:
    """A meaning, as it would be carried out in this scene."""

    meaning: Meaning
    request: Request
    role: Role = Role.PLAIN
    agrees_to: Request | None = None
    concerns: str | None = None  # the player whose turn or seat it would spend

    @property
    def stakes(self) -> Stakes:
        """Half a command only leads to a question."""
        stakes = (COMMANDS[command.split()[0]].stakes for command in self.request.commands)
        return Stakes.NONE if self.role is Role.HALF else max(stakes, key=list(Stakes).index)

    @property
    def is_a_move(self) -> bool:
        verb = self.request.verb
        return COMMANDS[verb].in_turn and verb not in ("yes", "no", "number")

    @property
    def is_courtesy(self) -> bool:
        """It is as likely to be for anybody else who is there."""
        return self.request.verb in ("thanks", "banter") or self.request.topic == "greeting"

    @property
    def signs(self) -> tuple[str, ...]:
        """Two phrases that share one say the same: a blast's side, said again, is no step."""
        return ";".join(self.request.commands), self.meaning.gist


@dataclass(frozen=True)
class Reading:
    text: str
    source: Source
    order: Order | None  # None: the phrase may be for the referee, but is not understood
    heard: float = 1.0  # the recognizer's confidence
    for_referee: float = 1.0  # the chance that it is no table talk
    share: float = 1.0  # the chance of this command, if so
    unexplained: tuple[str, ...] = ()  # words that are no part of the command, nor harmless
    misgivings: frozenset[Misgiving] = frozenset()
    called: bool = False  # by the wake word or the talk button
    nearest: str = ""  # with no order: the intent that it comes closest to, if any

    @property
    def stakes(self) -> Stakes:
        return self.order.stakes if self.order else Stakes.NONE

    @property
    def sureness(self) -> float:
        return self.for_referee * self.share

    @property
    def confidence(self) -> float:
        return self.heard * self.sureness
