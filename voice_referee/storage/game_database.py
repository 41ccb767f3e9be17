"""One game in one SQLite file, so that damage to a file costs no other game."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self, cast

from voice_referee.dialogue.saving.store import (
    DamagedError,
    GameRecord,
    NewerFormatError,
    StepRecord,
    checksum,
)
from voice_referee.storage import atomic
from voice_referee.storage.database import check, in_memory, salvaged, transaction

# Formats 1 and 2 have the first five columns of each table.
FORMAT, _EARLIER_COLUMNS = 3, 5
_GAME, _STEP = tuple(GameRecord.__annotations__), tuple(StepRecord.__annotations__)
_HEADING = (*_GAME, "instead_of", "checksum")
_WIDTH = len(_HEADING)
_SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE game ({", ".join(_HEADING)});
CREATE TABLE steps (number INTEGER PRIMARY KEY, {", ".join(_STEP[1:])});
"""


class Heading(NamedTuple):
    """The one row of the table `game`."""

    record: GameRecord
    instead_of: int | None = None  # the damaged game that this one is a copy of

    def row(self) -> tuple[Any, ...]:
        record = {**self.record, "over": int(self.record["over"])}
        values = (*map(record.get, _GAME), self.instead_of)
        return (*values, checksum(*values))

    @classmethod
    def read(cls, row: Sequence[Any]) -> Self | None:
        """None unless it is sound."""
        if len(row) >= _WIDTH and row[_WIDTH - 1] is not None:
            values, instead_of = row[: len(_GAME)], row[len(_GAME)]
            if row[_WIDTH - 1] != checksum(*values, instead_of):
                return None
        elif row and isinstance(row[0], str) and not any(row[_EARLIER_COLUMNS:]):
            values, instead_of = row[:_EARLIER_COLUMNS], None
        else:
            return None
        record = {name: it for name, it in zip(_GAME, values, strict=False) if it is not None}
        if not record.keys() >= GameRecord.__required_keys__:
            return None
        record["over"] = bool(record["over"])
        return cls(cast(GameRecord, record), instead_of)


def create(path: Path, heading: Heading, steps: Sequence[StepRecord]) -> None:
    """The file appears, or takes another's place, whole or not at all."""
    with closing(in_memory(_SCHEMA)) as database:
        with database:
            _insert(database, heading, steps)
        atomic.replace(path, database.serialize())
    path.with_name(f"{path.name}-journal").unlink(missing_ok=True)


def write(path: Path, heading: Heading, first: int, steps: Sequence[StepRecord]) -> None:
    with transaction(path) as database:
        database.execute("DELETE FROM steps WHERE number >= ?", (first,))
        database.execute("DELETE FROM game")
        _insert(database, heading, steps)


def read_heading(path: Path) -> Heading:
    with suppress(DamagedError), transaction(path) as database:
        return _heading(database)
    if heading := next(filter(None, (Heading.read(row[1:]) for row in salvaged(path))), None):
        return heading
    raise DamagedError


def read_steps(path: Path) -> tuple[list[StepRecord], bool]:
    """Those that can be read, and whether the file is sound."""
    with suppress(DamagedError), transaction(path) as database:
        check(database)
        names = _STEP if "card" in _heading(database).record else _STEP[:_EARLIER_COLUMNS]
        rows = database.execute(f"SELECT rowid, {', '.join(names[1:])} FROM steps ORDER BY 1")
        return list(map(_step, rows)), True
    # The first column is the row's id, so SQLite keeps nothing in it.
    found = {(id, *rest) for id, first, *rest in salvaged(path) if first is None}
    return [_step(row) for row in sorted(found, key=lambda row: row[0])], False


def _heading(database: sqlite3.Connection) -> Heading:
    if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
        raise NewerFormatError
    if heading := Heading.read(database.execute("SELECT * FROM game").fetchone() or ()):
        return heading
    raise DamagedError


def _step(row: Sequence[Any]) -> StepRecord:
    values = zip(_STEP, row, strict=False)
    required = StepRecord.__required_keys__
    return cast(StepRecord, {name: it for name, it in values if it is not None or name in required})


def _insert(database: sqlite3.Connection, heading: Heading, steps: Sequence[StepRecord]) -> None:
    database.execute(f"INSERT INTO game VALUES ({_places(_HEADING)})", heading.row())
    rows = (tuple(map(step.get, _STEP)) for step in steps)
    database.executemany(f"INSERT INTO steps VALUES ({_places(_STEP)})", rows)


def _places(columns: Sequence[str]) -> str:
    return ", ".join("?" * len(columns))
