"""The record of every game in a store, read once and kept in step with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from voice_referee.dialogue.saving.card import Card
from voice_referee.dialogue.saving.encoding import SEATS
from voice_referee.dialogue.saving.store import (
    DamagedError,
    GameRecord,
    NewerFormatError,
    StepRecord,
    Store,
)
from voice_referee.games.contract import Seat

StepsFrom = Callable[[int], Sequence[StepRecord]]
UNREADABLE = (DamagedError, NewerFormatError, OSError)


@dataclass
class Entry:
    number: int  # in this store only
    record: GameRecord

    @cached_property
    def card(self) -> Card:
        return Card.model_validate_json(self.record["card"])

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS.validate_json(self.record["seats"] or "[]")

    @property
    def is_present(self) -> bool:
        """Not only its result."""
        return self.record["steps"] > 0


class Catalogue:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.entries: dict[int, Entry] = {}
        self.earlier: dict[int, GameRecord] = {}  # in format 1 or 2, the latest first
        self.unreadable: dict[int, Exception] = {}
        self._unwritten: dict[int, Sequence[StepRecord]] = {}
        self._latest, self._in_order = 0, list[Entry]()
        for number in store.game_numbers():
            try:
                record = store.read_game(number)
            except UNREADABLE as error:
                self.unreadable[number] = error
                continue
            if "card" in record:
                self._note(number, record)
            else:
                self.earlier[number] = record

    def latest_first(self) -> Sequence[Entry]:
        self._in_order = self._in_order or sorted(self.entries.values(), key=_lateness)
        return self._in_order

    def clock(self, now: datetime | None) -> int:
        """Orders the games of two devices by their times, and those of one whatever its time."""
        return max(milliseconds(now), self._latest + 1)

    def steps(self, number: int) -> Sequence[StepRecord]:
        return self._unwritten.get(number) or self.store.read_steps(number)

    def add(
        self, record: GameRecord, steps: Sequence[StepRecord], instead_of: int | None = None
    ) -> int:
        number = self.store.add_game(record, steps, instead_of)
        for table in (self.entries, self.unreadable, self._unwritten):
            table.pop(instead_of or 0, None)
        return self._note(number, record)

    def write(self, number: int, record: GameRecord, first: int, steps_from: StepsFrom) -> int:
        """Returns another number if the game was found damaged, and has gone on in a copy."""
        first = 0 if number in self._unwritten else first
        try:
            self.store.write_game(number, record, first, steps_from(first))
        except DamagedError:
            return self.add(record, steps_from(0), instead_of=number)
        for table in (self.unreadable, self._unwritten):
            table.pop(number, None)
        return self._note(number, record)

    def hold(self, number: int, record: GameRecord, steps: Sequence[StepRecord]) -> None:
        """Takes a game to be so, though the store could not be brought up to date."""
        self._unwritten[number] = steps
        self._note(number, record)

    def _note(self, number: int, record: GameRecord) -> int:
        self.entries[number] = Entry(number, record)
        self._latest, self._in_order = max(self._latest, record["written"]), []
        return number


def _lateness(entry: Entry) -> tuple[int, str]:
    return -entry.record["written"], entry.record["card"]


def milliseconds(moment: datetime | None) -> int:
    since = moment.replace(tzinfo=None) - datetime(2000, 1, 1) if moment else timedelta()
    return max(0, since // timedelta(milliseconds=1))
