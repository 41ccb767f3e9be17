"""Holds what is to be told until the moves behind it are on the disk. Meets `Sink`."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from voice_referee.dialogue.reply import NOTICE, Exchange
from voice_referee.hearing.reply_words import ReplyWords
from voice_referee.russian import split_sentences

_PAGE_ANSWERS_WITHIN = 0.5  # seconds, with the news that it has begun to speak
# On the screen, words replace the last reply, go on from it, or stand beside it.
Place = Literal["new", "more", "aside"]


@dataclass(frozen=True)
class Told:
    heard: str | None
    say: str
    sentences: Sequence[str]  # browsers cut a long utterance short
    tunes: Sequence[str]
    interrupting: bool
    place: Place
    line: dict[str, Any] | None


class Outbox:
    def __init__(self, clock: Callable[[], float], reply_words: ReplyWords) -> None:
        self.page_is_speaking = False
        self._clock, self._reply_words = clock, reply_words
        self._held: list[Told] = []
        self._sent_at = -math.inf

    @property
    def speaking(self) -> bool:
        busy_until = max(self._sent_at + _PAGE_ANSWERS_WITHIN, self._reply_words.read_until)
        return self.page_is_speaking or self._clock() < busy_until or bool(self._held)

    def tell(self, exchange: Exchange, interrupting: bool = False) -> None:
        self._hold(exchange, interrupting, "new")

    def tell_more(self, exchange: Exchange) -> None:
        self._hold(exchange, False, "more")

    def notify(self, say: str, place: Place = "aside") -> None:
        self._held.append(Told(None, say, split_sentences(say), (NOTICE,), False, place, None))

    def recap(self, say: str) -> None:
        self.notify(say, "new")

    def take(self) -> list[Told]:
        held, self._held = self._held, []
        if any(told.say for told in held):
            self._sent_at = self._clock()
        for told in held:
            self._reply_words.note_reply(told.say, self._clock())
        return held

    def drop(self) -> None:
        self._held = []

    def _hold(self, exchange: Exchange, interrupting: bool, place: Place) -> None:
        line = exchange.to_dict()
        say, answered = line["say"], exchange.decision != "ignore" or bool(exchange.advice)
        tunes, cuts = exchange.reply.tunes, interrupting and answered
        self._held.append(Told(exchange.heard, say, split_sentences(say), tunes, cuts, place, line))
