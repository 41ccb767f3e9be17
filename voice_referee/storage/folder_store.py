"""The folder of saved games and settings. Meets `Store`."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Self

import filelock

from voice_referee.dialogue.saving.order import Order
from voice_referee.dialogue.saving.store import (
    DamagedError,
    GameRecord,
    ResultsLostError,
    StepRecord,
)
from voice_referee.errors import RefusalError, cause_of
from voice_referee.storage import atomic, game_database
from voice_referee.storage.game_database import Heading
from voice_referee.storage.game_index import GameIndex

# Several writes gather in the first folder. Renaming it to the second commits them all.
_GATHERING, _COMMITTED = "importing", "imported"
_LOST_GAMES = 0  # a number that stands for those of which even the number is lost


class FolderStore:
    def __init__(self, home: Path) -> None:
        self._home = self._target = home
        self._damaged: set[int] = set()
        self._last_number = 0
        with suppress(OSError):  # `exclusively` tries again, and says what is wrong
            self._move_in()

    @contextmanager
    def exclusively(self) -> Iterator[Self]:
        """Keeps a second copy out. The system frees the lock however the process ends."""
        lock = filelock.FileLock(self._home / "lock", blocking=False)
        try:
            (self._home / "games").mkdir(parents=True, exist_ok=True)
            lock.acquire()
            self._move_in()
        except filelock.Timeout:
            raise RefusalError("Ведущий уже запущен. Сначала закройте первую копию.") from None
        except OSError as error:
            said = f"Папка для сохранений недоступна: {cause_of(error)}."
            raise RefusalError(said, str(error)) from None
        try:
            shutil.rmtree(self._home / _GATHERING, ignore_errors=True)
            yield self
        finally:
            if "_index" in vars(self):
                self._index.settle()
            lock.release()

    @contextmanager
    def alongside(self) -> Iterator[Self]:
        """For a command that changes no game, and so may run beside one."""
        with ExitStack() as stack:
            with suppress(RefusalError):
                stack.enter_context(self.exclusively())  # in case there is a migration to do
            yield self

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Until it ends, what is written is seen only through this store."""
        self._index.settle()
        self._target = self._home / _GATHERING
        try:
            (self._target / "games").mkdir(parents=True)
            yield
            atomic.move(self._target, self._home / _COMMITTED)
        except BaseException:
            shutil.rmtree(self._target, ignore_errors=True)
            del self._index
            raise
        finally:
            self._target = self._home
        try:
            self._move_in()
        except OSError:  # it is committed, and the next start does the rest
            del self._index

    def read_document(self, name: str) -> str | None:
        try:
            return self._latest(f"{name}.json").read_text(encoding="utf-8-sig")
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (IsADirectoryError, ValueError) as error:
            raise DamagedError from error

    def write_document(self, name: str, text: str) -> None:
        atomic.replace(self._target / f"{name}.json", f"{text}\n".encode())

    def game_numbers(self) -> list[int]:
        numbers = sorted(self._index.numbers() - self._index.unlisted(), reverse=True)
        if self._index.has_earlier_games():  # format 1 has only the times of its files to go by
            numbers.sort(key=self._index.time_of, reverse=True)
        return self._order.of(numbers) + [_LOST_GAMES] * self._index.may_have_lost_results

    def read_game(self, number: int) -> GameRecord:
        if number == _LOST_GAMES:
            raise ResultsLostError
        return self._index.heading(number).record.copy()

    def read_steps(self, number: int) -> list[StepRecord]:
        steps, is_sound = game_database.read_steps(self._latest(_name_of(number)))
        if not is_sound:
            self._damaged.add(number)
        return steps

    def add_game(
        self, game: GameRecord, steps: Sequence[StepRecord], instead_of: int | None = None
    ) -> int:
        number = self._last_number or max((0, *self._index.numbers(), *self._order.unlisted))
        while (self._home / _name_of(number := number + 1)).exists():
            pass
        heading = Heading(game.copy(), instead_of)
        game_database.create(self._target / _name_of(number), heading, steps)
        self._index.note(number, heading, at_once=self._target is self._home)
        self._last_number = number
        return number

    def write_game(
        self, number: int, game: GameRecord, first: int, steps: Sequence[StepRecord]
    ) -> None:
        if number in self._damaged and (first or steps):
            raise DamagedError
        index, name, is_direct = self._index, _name_of(number), self._target is self._home
        heading, path = Heading(game.copy(), index.instead_of(number)), self._target / name
        if is_direct:
            index.expect_change(number)
        elif first and not path.exists():
            atomic.replace(path, (self._home / name).read_bytes())
        if first:
            game_database.write(path, heading, first, steps)
        else:
            game_database.create(path, heading, steps)
        index.note(number, heading, at_once=is_direct and index.is_news(number, game))

    @cached_property
    def _index(self) -> GameIndex:
        return GameIndex(self._home)

    @cached_property
    def _order(self) -> Order:
        with suppress(OSError):
            return Order.read((self._home / "index.json").read_bytes())
        return Order()

    def _latest(self, name: str) -> Path:
        return self._target / name if (self._target / name).exists() else self._home / name

    def _move_in(self) -> None:
        if not (committed := self._home / _COMMITTED).exists():
            return
        for path in (*committed.glob("games/*.sqlite3"), *committed.glob("*.json")):
            atomic.move(path, self._home / path.relative_to(committed))
        shutil.rmtree(committed)


def _name_of(number: int) -> str:
    return f"games/{number}.sqlite3"
