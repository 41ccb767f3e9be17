"""What the dialogue needs from storage."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from voice_referee.dialogue.settings import Settings
from voice_referee.games.match import Match


class Saved(NamedTuple):
    number: int
    match: Match


class Archive(Protocol):
    """Each write is on disk when it returns, or raises `RefusalError` and changes nothing."""

    @property
    def settings(self) -> Settings: ...

    def keep_settings(self, settings: Settings) -> None: ...

    def add(self, match: Match) -> Saved: ...

    def update(self, saved: Saved) -> None:
        """Stores a match that has grown or been rewound, and makes it the latest."""

    def games(self, over: bool) -> Iterator[Saved]:
        """The finished or the unfinished games that can be read, latest first."""

    def take_troubles(self) -> list[str]:
        """What was found unreadable since the last call, as sentences."""
