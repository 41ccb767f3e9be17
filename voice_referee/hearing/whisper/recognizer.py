"""Whisper as a `Recognizer`: a fast model first, and a larger one when that is in doubt."""

from collections.abc import Coroutine
from pathlib import Path
from typing import TypeVar

from voice_referee.audio.samples import RATE, Samples
from voice_referee.dialogue.heard import Heard
from voice_referee.hearing.whisper.looks import recognize
from voice_referee.hearing.whisper.network import Network
from voice_referee.language.grammar import Grammar

# Anything longer is nearly always talk, and would keep the referee deaf for over a second.
_LONGEST_FOR_THE_SECOND = 4 * RATE
_Result = TypeVar("_Result")


class WhisperRecognizer:
    def __init__(self, folder: Path, second_opinion: Path | None = None) -> None:
        self._first, self.name = Network(folder), f"Whisper ({folder.name})"
        self._second: Network | None = None
        if second_opinion:
            self.add_second_opinion(second_opinion)

    def add_second_opinion(self, folder: Path) -> None:
        """Another thread may do this while the first model is in use."""
        self._second = Network(folder)
        self.name = f"{self.name.removesuffix(')')}, {folder.name})"

    def prepare(self, grammar: Grammar) -> list[str]:
        return []

    def unknown_words(self) -> list[str]:
        return []  # it spells any word

    def follow(self, so_far: Samples, grammar: Grammar) -> None:
        """Whisper needs the whole utterance."""

    def recognize(self, utterance: Samples, grammar: Grammar) -> Heard:
        larger = self._second if len(utterance) < _LONGEST_FOR_THE_SECOND else None
        return at_once(recognize(utterance, grammar, self._first, larger))


def at_once(work: Coroutine[None, None, _Result]) -> _Result:
    """A `Network` never waits, so this needs no event loop, and is safe inside a caller's."""
    try:
        work.send(None)
    except StopIteration as end:
        result: _Result = end.value
        return result
    raise AssertionError("a native network waited")
