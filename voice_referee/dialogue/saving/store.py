"""What a store must do. It knows no game: its records hold only text, numbers and None."""

import zlib
from collections.abc import Sequence
from typing import NotRequired, Protocol, TypedDict


class GameRecord(TypedDict):
    name: str
    choices: str  # JSON, as are the next two
    options: str
    seats: str
    over: bool
    # Formats 1 and 2 lack the rest.
    card: NotRequired[str]  # JSON
    steps: NotRequired[int]  # how many there should be. With none, only its result is left
    written: NotRequired[int]  # higher for a game that was played later


class StepRecord(TypedDict):
    number: int  # from 0, the opening
    player: int | None
    command: str
    events: str  # JSON
    state: str  # JSON: the whole secret state after the step
    # Formats 1 and 2 lack the rest.
    stamp: NotRequired[str]  # no other step has it, on any device
    checksum: NotRequired[str]


class DamagedError(Exception):
    pass


class ResultsLostError(DamagedError):
    """All that was left of some games has been damaged."""


class NewerFormatError(Exception):
    pass


class Store(Protocol):
    """A write is kept when it returns, or raises `OSError` and changes nothing.

    A read changes nothing, and may raise `OSError`, `DamagedError` or `NewerFormatError`.
    """

    def read_document(self, name: str) -> str | None:
        """JSON that belongs to no one game, such as "settings". None if it was never written."""

    def write_document(self, name: str, text: str) -> None: ...

    def game_numbers(self) -> list[int]:
        """Of the games of formats 1 and 2, the one that was played last comes first."""

    def read_game(self, number: int) -> GameRecord: ...

    def read_steps(self, number: int) -> list[StepRecord]:
        """Those that can be read, in order."""

    def add_game(
        self, game: GameRecord, steps: Sequence[StepRecord], instead_of: int | None = None
    ) -> int:
        """Returns a number higher than any before. The game `instead_of` is kept, but unlisted."""

    def write_game(
        self, number: int, game: GameRecord, first: int, steps: Sequence[StepRecord]
    ) -> None:
        """Replaces the game's record, and all of its steps from `first` on.

        It raises `DamagedError` rather than write to a damaged game, unless no step is to remain.
        """


def checksum(*values: object) -> str:
    return f"{zlib.crc32(' '.join(map(str, values)).encode(errors='replace')):08x}"
