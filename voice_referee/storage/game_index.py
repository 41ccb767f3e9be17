"""A copy of every game's heading, so that a start need not open thousands of files.

A game's own file is the truth, and is read again whenever its size or time is not as noted here.
The copy stands in only for a heading that is damaged, or whose file is gone.
"""

import itertools
import os
import re
import zlib
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from voice_referee.dialogue.saving.store import DamagedError, GameRecord, NewerFormatError
from voice_referee.storage import atomic
from voice_referee.storage.database import check, in_memory, salvaged, transaction
from voice_referee.storage.game_database import Heading, read_heading

_SCHEMA = """
PRAGMA user_version = 3;
CREATE TABLE games (number INTEGER PRIMARY KEY, seen, heading, checksum);
"""
_SELECT = "SELECT rowid, seen, heading, checksum FROM games"
_INSERT = "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?)"
_NAME, _CHANGING = re.compile(r"([1-9][0-9]{0,8})\.sqlite3"), ""


class _Row(NamedTuple):
    heading: Heading
    seen: str  # the file's size and time when it had this heading


class GameIndex:
    def __init__(self, home: Path) -> None:
        self._path, self._folder = home / "index.sqlite3", home / "games"
        self._rows, self._is_damaged = self._read()
        self._changing: set[int] = set()
        self.files = self._files()
        self._unread = {n for n, seen in self.files.items() if self._seen(n) != seen}
        refreshed = [number for number in tuple(self._unread) if self._refresh(number)]
        has_gaps = len(self.numbers()) < max(self.numbers(), default=1)
        self.may_have_lost_results = self._is_damaged and (has_gaps or not self.files)
        if refreshed or self._is_damaged:
            self._write(refreshed)

    def path_of(self, number: int) -> Path:
        return self._folder / f"{number}.sqlite3"

    def numbers(self) -> set[int]:
        return {*self._rows, *self.files}

    def unlisted(self) -> set[int | None]:
        return {row.heading.instead_of for row in self._rows.values()}

    def heading(self, number: int) -> Heading:
        if number in self._unread:
            return read_heading(self.path_of(number))
        heading = self._rows[number].heading
        is_gone = number not in self.files
        return heading._replace(record={**heading.record, "steps": 0}) if is_gone else heading

    def instead_of(self, number: int) -> int | None:
        return self._rows[number].heading.instead_of if number in self._rows else None

    def has_earlier_games(self) -> bool:
        return any("card" not in row.heading.record for row in self._rows.values())

    def time_of(self, number: int) -> int:
        return int(self.files.get(number, _CHANGING).rpartition(" ")[2] or 0)

    def is_news(self, number: int, game: GameRecord) -> bool:
        """Whether it has changed by more than a move, so that the old copy could not stand in."""
        old = self._rows[number].heading.record if number in self._rows else None
        return not old or game["over"] or old["over"] or old["seats"] != game["seats"]

    def expect_change(self, number: int) -> None:
        """A file's time can be too coarse to show a change, if the program is killed after it."""
        if number in self._rows and number not in self._changing:
            self._changing.add(number)
            self._rows[number] = self._rows[number]._replace(seen=_CHANGING)
            self._write([number])

    def note(self, number: int, heading: Heading, at_once: bool) -> None:
        """After its file has been written."""
        self._rows[number], self.files[number] = _Row(heading, _CHANGING), _CHANGING
        self._unread.discard(number)
        self._changing.add(number)
        if at_once:
            self._write([number])

    def settle(self) -> None:
        """Notes the files that have changed as they now are."""
        changed, self._changing = self._changing, set()
        for number in changed:
            with suppress(OSError):
                seen = _look_of(self.path_of(number).stat())
                self._rows[number] = self._rows[number]._replace(seen=seen)
        if changed:
            self._write(changed)

    def _seen(self, number: int) -> str | None:
        return self._rows[number].seen if number in self._rows else None

    def _files(self) -> dict[int, str]:
        files = {}
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(self._folder) as entries:
            for entry in entries:
                if (name := _NAME.fullmatch(entry.name)) and entry.is_file():
                    files[int(name[1])] = _look_of(entry.stat())
        return files

    def _refresh(self, number: int) -> bool:
        try:
            heading = read_heading(self.path_of(number))
        except NewerFormatError:
            return False
        except (DamagedError, OSError):
            heading = None
        is_new = heading is not None and ("card" in heading.record or number not in self._rows)
        if heading and is_new:
            self._rows[number] = _Row(heading, self.files[number])
        if number in self._rows:
            self._unread.discard(number)
        return is_new

    def _read(self) -> tuple[dict[int, _Row], bool]:
        rows: list[tuple[Any, ...]] = []
        is_sound = not self._path.exists()
        with suppress(OSError):
            with suppress(DamagedError), transaction(self._path) as database:
                check(database)
                rows, is_sound = database.execute(_SELECT).fetchall(), True
            if not is_sound:
                rows = [(id, *rest[:3]) for id, _, *rest in salvaged(self._path)]
        read = {
            number: _Row(Heading(*from_json(heading, cache_strings="keys")), seen)
            for number, seen, heading, checksum in rows
            if isinstance(heading, bytes) and checksum == zlib.crc32(heading, number)
        }
        return read, not is_sound or len(read) < len(rows)

    def _write(self, numbers: Iterable[int]) -> None:
        with suppress(OSError):  # the games themselves are saved
            try:
                if self._is_damaged:
                    raise DamagedError
                with transaction(self._path) as database:
                    database.executemany(_INSERT, map(self._row, numbers))
            except DamagedError:
                self._start_anew()

    def _start_anew(self) -> None:
        if self._path.exists():
            names = (self._path.with_stem(f"index-damaged-{n}") for n in itertools.count(1))
            aside = next(path for path in names if not path.exists())
            atomic.replace(aside, self._path.read_bytes())
        with closing(in_memory(_SCHEMA)) as database:
            with database:
                database.executemany(_INSERT, map(self._row, self._rows))
            atomic.replace(self._path, database.serialize())
        self._is_damaged = False

    def _row(self, number: int) -> tuple[Any, ...]:
        heading = to_json(self._rows[number].heading)
        return number, self._rows[number].seen, heading, zlib.crc32(heading, number)


def _look_of(status: os.stat_result) -> str:
    return f"{status.st_size} {status.st_mtime_ns}"
