"""What the listener needs of the networks. It awaits them, because a browser's must be awaited."""

from collections.abc import AsyncIterator, Awaitable, Iterator
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from voice_referee.dialogue.heard import Doubt, Transcript
from voice_referee.language.grammar import Grammar, Meaning

if TYPE_CHECKING:  # typed play loads nothing for sound
    from voice_referee.audio.samples import Samples

DAMAGED_MODEL = "Модель распознавания речи повреждена. Её нужно удалить и загрузить заново."
_Result = TypeVar("_Result")


class Words(NamedTuple):
    """A recognizer's part of a `Heard`, field for field."""

    text: str = ""
    meaning: Meaning | None = None
    confidence: float = 0.0
    others: tuple[Transcript, ...] = ()
    doubts: frozenset[Doubt] = frozenset()


class Detector(Protocol):
    async def speech_probabilities(self, frames: "Samples") -> list[float]:
        """Of the next frames of a stream."""

    def reset(self) -> None: ...


class Recognizer(Protocol):
    @property
    def name(self) -> str: ...

    def prepare(self, grammar: Grammar) -> list[str]:
        """Gets ready for a grammar, and returns the words of it that cannot be heard.

        It costs next to nothing for a grammar that was prepared lately.
        """

    def unknown_words(self) -> list[str]:
        """The words that cannot be heard, of every scope of every grammar file."""

    def follow(self, so_far: "Samples", grammar: Grammar) -> None:
        """Takes an utterance still being spoken. An engine that streams gets a head start."""

    async def recognize(self, utterance: "Samples", grammar: Grammar) -> Words:
        """Never depends on earlier utterances for what it may hear, and never raises for sound."""


def at_once(work: Awaitable[_Result]) -> _Result:
    """A native network never waits, so this needs no event loop, and is safe inside a caller's."""
    try:
        next(work.__await__())
    except StopIteration as end:
        result: _Result = end.value
        return result
    raise AssertionError("a native network waited")


def each_at_once(results: AsyncIterator[_Result]) -> Iterator[_Result]:
    try:
        while True:
            yield at_once(anext(results))
    except StopAsyncIteration:
        return
