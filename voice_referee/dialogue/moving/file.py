"""The file's format, and reading it without holding more than one game in memory."""

import codecs
from collections.abc import Iterator
from datetime import datetime
from typing import IO, Any

import ijson
from pydantic import Field

from voice_referee.dialogue.saving.documents import Document
from voice_referee.dialogue.saving.earlier import EarlierResult
from voice_referee.dialogue.saving.people import PEOPLE
from voice_referee.dialogue.saving.reckoning import RECKONING
from voice_referee.dialogue.saving.store import GameRecord, checksum
from voice_referee.dialogue.saving.told import TOLD
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Frozen

FORMAT, GAMES = 2, "games"
DOCUMENTS: tuple[Document[Any], ...] = (PEOPLE, RECKONING, TOLD)  # each under its own name
NOT_OURS = "Это не файл с играми ведущего."
DAMAGED = "Файл с играми повреждён или скопирован не до конца. Ничего не добавляю."
_MOST_MEGABYTES_A_GAME, _DEEPEST = 256, 16
_DEPTHS = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


class _Record(Frozen):
    name: str
    choices: str
    options: str
    seats: str
    over: bool
    card: str = ""
    steps: int = Field(0, ge=0)
    written: int = Field(0, ge=0, le=2**48)


class _Step(Frozen):
    number: int
    player: int | None
    command: str
    events: str
    state: str
    stamp: str = ""
    checksum: str = ""


class MovedGame(Frozen):
    record: _Record
    steps: list[_Step]
    checksum: str = ""  # of the record
    # Format 1 has these in the place of a card.
    played: datetime | None = None
    result: EarlierResult | None = None


def checksum_of(record: GameRecord) -> str:
    return checksum(*sorted(record.items()))


def parts_of(file: IO[bytes]) -> Iterator[tuple[str, Any]]:
    """Each key with its value, and `GAMES` with each game.

    Only the end of the file shows that it is whole, so it may raise `RefusalError` at any point.
    """
    source, version, has_games = _Source(file), None, False
    events = ijson.basic_parse(source, use_float=True)
    try:
        if next(events)[0] != "start_map":
            raise RefusalError(NOT_OURS)
        for _, key in iter(events.__next__, ("end_map", None)):
            first = next(events)
            if key == "format":
                version = _value(first, events)
            elif (key, first[0]) == (GAMES, "start_array"):
                has_games = True
                for each in iter(events.__next__, ("end_array", None)):
                    source.read_of_this_game = 0
                    yield GAMES, _value(each, events)
            else:
                yield key, _value(first, events)
    except (ijson.JSONError, ValueError, StopIteration):
        raise RefusalError(DAMAGED if version in (1, FORMAT) else NOT_OURS) from None
    if not has_games or not isinstance(version, int):
        raise RefusalError(NOT_OURS)
    if version > FORMAT:
        raise RefusalError("Этот файл сохранён более новой версией ведущего.")


def _value(event: tuple[str, Any], events: Iterator[tuple[str, Any]]) -> Any:
    builder, depth = ijson.ObjectBuilder(), 0
    while True:
        builder.event(*event)
        if (depth := depth + _DEPTHS.get(event[0], 0)) == 0:
            return builder.value
        if depth > _DEEPEST:
            raise RefusalError(NOT_OURS)
        event = next(events)


class _Source:
    def __init__(self, file: IO[bytes]) -> None:
        self._text, self.read_of_this_game = codecs.getreader("utf-8-sig")(file, "replace"), 0

    def read(self, size: int) -> bytes:
        self.read_of_this_game += size
        if self.read_of_this_game > _MOST_MEGABYTES_A_GAME * 2**20:
            raise RefusalError(NOT_OURS, f"предел {_MOST_MEGABYTES_A_GAME} МБ на одну игру")
        return self._text.read(size).encode() if size else b""
