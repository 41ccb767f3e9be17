"""What a source gives the loop."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from voice_referee.hearing.sound import Notice, Sound


class Line(NamedTuple):
    text: str


class TalkKey:
    """Enter was pressed: the referee is to stop talking and listen."""


Input = Line | Sound | TalkKey | Notice


class Source(Protocol):
    @property
    def live(self) -> bool:
        """People go on talking whether or not the referee is ready. Other sources can wait."""

    def now(self) -> float:
        """Seconds by its own clock."""

    def __iter__(self) -> Iterator[Input | None]:
        """A live source gives something many times a second, if only None."""
