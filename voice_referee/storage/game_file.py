"""One game in one SQLite file, so that damage to a file costs no other game.

Every step is stored with the whole state after it. Nothing is replayed on loading, so a changed
generator or rule cannot alter an old game.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pydantic import TypeAdapter

from voice_referee.games.contract import Choices, Seat, Step, Table
from voice_referee.games.match import Match
from voice_referee.games.registry import GAMES

FORMAT = 1

_SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE game (
    name TEXT NOT NULL, choices TEXT NOT NULL, options TEXT NOT NULL, seats TEXT NOT NULL,
    over INTEGER NOT NULL
);
CREATE TABLE steps (
    number INTEGER PRIMARY KEY, player INTEGER, command TEXT NOT NULL, events TEXT NOT NULL,
    state TEXT NOT NULL
);
"""
_SEATS = TypeAdapter(tuple[Seat, ...])


class NewerFormatError(Exception):
    pass


class DamagedError(Exception):
    pass


@contextmanager
def _transaction(path: Path) -> Iterator[sqlite3.Connection]:
    existing = f"{path.resolve().as_uri()}?mode=rw"
    with closing(sqlite3.connect(existing, uri=True, timeout=2)) as database, database:
        yield database


def create(path: Path, match: Match) -> None:
    """The file appears whole or not at all."""
    unfinished = path.with_suffix(".new")
    unfinished.write_bytes(b"")
    with _transaction(unfinished) as database:
        database.executescript(_SCHEMA)
        table = match.table
        row = (match.choices.model_dump_json(), table.options.model_dump_json())
        seats = _SEATS.dump_json(table.seats).decode()
        database.execute("INSERT INTO game VALUES (?, ?, ?, ?, 0)", (match.game.name, *row, seats))
        _store_steps(database, match)
    unfinished.replace(path)


def update(path: Path, match: Match) -> None:
    with _transaction(path) as database:
        _store_steps(database, match)


def _store_steps(database: sqlite3.Connection, match: Match) -> None:
    database.execute("DELETE FROM steps WHERE number >= ?", (len(match.states),))
    (stored,) = database.execute("SELECT count(*) FROM steps").fetchone()
    for number, step in enumerate(match.table.steps[stored:], stored):
        events = match.game.events_type.dump_json(step.events).decode()
        row = number, step.player, step.command, events, match.states[number].model_dump_json()
        database.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", row)
    database.execute("UPDATE game SET over = ?", (match.over,))


def load(path: Path, over: bool) -> Match | None:
    """None if the game is not at that stage. Raises `NewerFormatError` or `DamagedError`."""
    try:
        with _transaction(path) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise NewerFormatError
            [(is_over,)] = database.execute("SELECT over FROM game").fetchall()
            return _read_match(database) if is_over == over else None
    except (sqlite3.Error, ValueError) as error:
        raise DamagedError from error


def _read_match(database: sqlite3.Connection) -> Match:
    query = "SELECT name, choices, options, seats FROM game"
    name, choices, options, seats = database.execute(query).fetchone()
    if name not in GAMES:
        raise NewerFormatError
    game = GAMES[name]
    rows = database.execute("SELECT * FROM steps ORDER BY number").fetchall()
    if not rows or rows[-1][0] != len(rows) - 1:
        raise DamagedError
    steps = tuple(
        Step(player, command, game.events_type.validate_json(events))
        for _, player, command, events, _ in rows
    )
    table = Table(
        game.options_type.model_validate_json(options), _SEATS.validate_json(seats), steps
    )
    states = tuple(game.state_type.model_validate_json(state) for *_, state in rows)
    return Match(game, Choices.model_validate_json(choices), table, states)
