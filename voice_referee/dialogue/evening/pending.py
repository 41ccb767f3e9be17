"""What the referee is waiting to hear. There is never more than one such thing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.reply import Reply

# How long an answer is awaited once the question has been said. Later, a «да» is for a passenger.
QUESTION_SECONDS = 15.0
YES_NO, NUMBER, CHOOSING, TELLING = (
    f"common.{scope}" for scope in ("yes_no", "number", "choosing", "telling")
)


@dataclass(frozen=True, kw_only=True)
class Pending:
    answers: tuple[str, ...]  # the grammar's scopes for them
    deadline: float = math.inf  # set when the referee stops speaking
    # Whether it outlives its deadline. An answer that comes later is checked, not ignored.
    lasting: ClassVar[bool] = True


@dataclass(frozen=True, kw_only=True)
class AboutRequest(Pending):
    """The referee's own question about something just said."""

    question: str
    request: Request
    lasting: ClassVar[bool] = False


@dataclass(frozen=True, kw_only=True)
class Confirmation(AboutRequest):
    """«Вы сдаётесь?» Only a yes to this very question carries the request out."""

    doubted: Pending | None = None  # what the request seemed to be the answer to


@dataclass(frozen=True, kw_only=True)
class MissingPart(AboutRequest):
    """«Куда взрывать?»"""

    # Talk has come between. A side that is named now is no step, but is asked about.
    interrupted: bool = False


@dataclass(frozen=True, kw_only=True)
class NextName(Pending):
    """«Как зовут третьего игрока?»"""

    answers: tuple[str, ...] = ("common.naming",)
    lasting: ClassVar[bool] = False


@dataclass(frozen=True, kw_only=True)
class MoreOfACode(Pending):
    """A friend on the telephone gives it a word or two at a time."""

    words: tuple[str, ...] = ()
    answers: tuple[str, ...] = ("codes.words",)
    lasting: ClassVar[bool] = False


@dataclass(frozen=True, kw_only=True)
class MoreToTell(Pending):
    parts: Sequence[str]
    answers: tuple[str, ...] = (TELLING,)


@dataclass(frozen=True, kw_only=True)
class GameChoice(Pending):
    """Of one from the list that has just been read out."""

    answers: tuple[str, ...] = (CHOOSING,)


@dataclass(frozen=True, kw_only=True)
class MazeChoice(Pending):
    answers: tuple[str, ...] = ("dictation.choosing",)


@dataclass(frozen=True, kw_only=True)
class RulesQuestion(Pending):
    """What the rules want to know before play goes on: «Нужен ли ещё один раунд?»"""


class Awaiting(NamedTuple):
    """What a handler gives back when its reply leaves something to be said."""

    reply: Reply
    pending: Pending | None


def after_other_words(pending: Pending | None) -> Pending | None:
    """The referee's own question is closed by the first phrase that does not answer it."""
    if isinstance(pending, MissingPart):
        return replace(pending, interrupted=True)
    return None if isinstance(pending, Confirmation) else pending
