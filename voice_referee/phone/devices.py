"""What the browser does for the referee."""

from collections.abc import Mapping
from typing import Protocol

from voice_referee.audio.samples import Samples
from voice_referee.hearing.whisper.tree import Feed, Scores


class Networks(Protocol):
    """A call waits until the networks are downloaded and loaded."""

    async def speech_probabilities(self, frames: Samples) -> list[float]:
        """Silero's, for the next frames of one stream."""

    async def describe_voice(self, inputs: Mapping[str, Samples]) -> Samples:
        """What the voiceprint's network makes of them."""

    async def define_start(self, start: Mapping[str, Samples], adapted: bool) -> None:
        """The encoder's inputs besides the sound."""

    async def listen(self, mel: Samples, adapted: bool) -> None: ...

    async def score(self, feed: Feed) -> Scores: ...


class Page(Protocol):
    def show(self, update: str) -> None:
        """JSON: what is to be told, and the view."""

    async def commit(self, changes: Mapping[str, str | None]) -> None:
        """Keeps all of the rows, or raises `OSError` and keeps none. None deletes a row."""

    def add_to_file(self, part: bytes) -> None:
        """The next piece of a file for the player to keep."""
