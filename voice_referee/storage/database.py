"""SQLite files: writing to a sound one, and reading what is left of a damaged one."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from voice_referee.dialogue.saving.store import DamagedError

_PAGE, _LEAF_OF_A_TABLE, _MOST_COLUMNS = 4096, 13, 16
# The name, the size of a page, and that the file is writable and has no write-ahead log.
_HEADER = b"SQLite format 3\0" + _PAGE.to_bytes(2) + b"\1\1"
_PAGE_COUNT = slice(28, 32)
_CAUSES = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_BUSY: errno.EBUSY,
    sqlite3.SQLITE_LOCKED: errno.EBUSY,
    sqlite3.SQLITE_READONLY: errno.EACCES,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_PERM: errno.EACCES,
    sqlite3.SQLITE_IOERR: errno.EIO,
}


@contextmanager
def transaction(path: Path) -> Iterator[sqlite3.Connection]:
    """Raises `DamagedError` if the file is gone or unsound, and `OSError` if the disk fails."""
    try:
        with path.open("rb") as file:  # SQLite would make a missing file, and take an empty one
            if file.read(len(_HEADER)) != _HEADER:
                raise DamagedError
        with closing(sqlite3.connect(path, timeout=2)) as database, database:
            database.execute("PRAGMA secure_delete = ON")  # or salvage could find an undone move
            yield database
    except (FileNotFoundError, UnicodeDecodeError) as error:  # SQLite quotes a damaged schema
        raise DamagedError from error
    except sqlite3.Error as error:
        if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise OSError(cause, str(error)) from error
        raise DamagedError from error


def in_memory(schema: str) -> sqlite3.Connection:
    """To be written out with `serialize`."""
    database = sqlite3.connect(":memory:")
    database.text_factory = lambda data: data.decode(errors="replace")  # for salvage
    database.executescript(f"PRAGMA page_size = {_PAGE}; {schema}")
    return database


def check(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DamagedError


def salvaged(path: Path) -> Iterator[tuple[Any, ...]]:
    """Each row's id and columns, whichever table it is of. Some may be garbled.

    Every page that holds rows is read as a table of its own, in memory. So no row depends on the
    file's header, or on the pages that lead to it.
    """
    data, columns = path.read_bytes(), ", ".join(f"column{n}" for n in range(_MOST_COLUMNS))
    pages = -(-len(data) // _PAGE)
    with closing(in_memory(f"CREATE TABLE page ({columns})")) as database:
        image = bytearray(database.serialize()[:_PAGE] + data[_PAGE:].ljust(pages * _PAGE, b"\0"))
        image[_PAGE_COUNT] = (pages + 1).to_bytes(4)
        database.deserialize(image)
        for page in range(1, pages):
            if image[page * _PAGE] == _LEAF_OF_A_TABLE:
                database.executescript(
                    f"PRAGMA writable_schema = ON; UPDATE sqlite_master SET rootpage = {page + 1};"
                    "PRAGMA writable_schema = RESET"
                )
                yield from _rows_of_the_page(database)


def _rows_of_the_page(database: sqlite3.Connection) -> Iterator[tuple[Any, ...]]:
    # A damaged row stops a scan. One from the other end then finds what lies beyond it.
    for order in ("ASC", "DESC"):
        with suppress(sqlite3.Error, MemoryError):
            yield from map(tuple, database.execute(f"SELECT rowid, * FROM page ORDER BY 1 {order}"))
            return
