"""Meets `Store` with rows of text under keys, as IndexedDB keeps them.

A browser's disk cannot be waited for in the middle of a call. So every row is held in memory.
Writes gather here, and the caller commits them, or takes them back, before anything is announced.

A step has a row of its own while its game is played. A game that is written whole, or is over, is
packed into one row, some twenty times smaller.
"""

import base64
import json
import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, cast

from voice_referee.dialogue.saving.order import Order
from voice_referee.dialogue.saving.store import (
    DamagedError,
    GameRecord,
    NewerFormatError,
    StepRecord,
    checksum,
)

FORMAT = 3  # of the records, as in the desktop's files
_ORDER = "order"


class RowStore:
    def __init__(self, rows: Mapping[str, str]) -> None:
        self._committed = dict(rows)
        self.changes: dict[str, str | None] = {}
        self._damaged: set[int] = set()
        # The numbers that end the keys, by what comes before them. Their rows may since have gone.
        self._numbers_used = defaultdict[str, set[int]](set)
        for key in rows:
            self._note_key(key)

    def note_committed(self) -> None:
        for key, text in self.changes.items():
            if text is None:
                self._committed.pop(key, None)
            else:
                self._committed[key] = text
        self.changes = {}

    def take_back(self) -> None:
        self.changes = {}

    def read_document(self, name: str) -> str | None:
        return self._row(f"document {name}")

    def write_document(self, name: str, text: str) -> None:
        self.changes[f"document {name}"] = text

    def game_numbers(self) -> list[int]:
        return self._order().of(reversed(self._numbers("game")))

    def read_game(self, number: int) -> GameRecord:
        try:
            version, record, *stored = json.loads(self._row(f"game {number}") or "")
            if version > FORMAT:
                raise NewerFormatError
            is_sound = stored == [checksum(_text(record))] or (version < FORMAT and not stored)
            if is_sound and record.keys() >= GameRecord.__required_keys__:
                return cast(GameRecord, record)
        except (ValueError, TypeError, AttributeError) as error:
            raise DamagedError from error
        raise DamagedError

    def read_steps(self, number: int) -> list[StepRecord]:
        texts = self._packed(number)
        texts += [self._row(f"step {number} {it}") or "" for it in self._numbers(f"step {number}")]
        steps = []
        for text in texts:
            with suppress(ValueError, AttributeError):
                step = json.loads(text)
                if step.keys() >= StepRecord.__required_keys__ and isinstance(step["number"], int):
                    steps.append(step)
        if len(steps) < len(texts):
            self._damaged.add(number)
        return steps

    def add_game(
        self, game: GameRecord, steps: Sequence[StepRecord], instead_of: int | None = None
    ) -> int:
        number = max(self._numbers_used["game"], default=0) + 1
        self.write_game(number, game, 0, steps)
        if instead_of:
            self.changes[_ORDER] = self._order().without(instead_of).model_dump_json()
        return number

    def write_game(
        self, number: int, game: GameRecord, first: int, steps: Sequence[StepRecord]
    ) -> None:
        if number in self._damaged and (first or steps):
            raise DamagedError
        loose = self._numbers(f"step {number}")
        is_past_the_pack = first >= (loose[0] if loose else len(self._packed(number)))
        rows: dict[str, str | None]
        if first and is_past_the_pack and not game["over"]:
            rows = {f"step {number} {it}": None for it in loose if it >= first}
            rows |= {f"step {number} {step['number']}": _text(step) for step in steps}
        else:
            kept = self.read_steps(number)[:first] if first else []
            rows = {f"step {number} {it}": None for it in loose}
            rows[f"steps {number}"] = _pack([*kept, *steps])
        rows[f"game {number}"] = _text([FORMAT, game, checksum(_text(game))])
        self.changes |= rows
        for key in rows:
            self._note_key(key)

    def _packed(self, number: int) -> list[str]:
        try:
            row = self._row(f"steps {number}")
            return zlib.decompress(base64.b64decode(row)).decode().split("\n") if row else []
        except (ValueError, zlib.error):
            return [""]

    def _row(self, key: str) -> str | None:
        return self.changes[key] if key in self.changes else self._committed.get(key)

    def _note_key(self, key: str) -> None:
        prefix, _, number = key.rpartition(" ")
        if number.isdecimal() and prefix != "steps":
            self._numbers_used[prefix].add(int(number))

    def _numbers(self, prefix: str) -> list[int]:
        used = self._numbers_used.get(prefix, ())
        return sorted(number for number in used if self._row(f"{prefix} {number}") is not None)

    def _order(self) -> Order:
        return Order.read(self._row(_ORDER) or "")


def _pack(steps: Sequence[StepRecord]) -> str | None:
    text = "\n".join(map(_text, steps))
    return base64.b64encode(zlib.compress(text.encode())).decode() if steps else None


def _text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
