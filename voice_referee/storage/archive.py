"""The folder of saved games and settings."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

import filelock

from voice_referee.dialogue.archive import Saved
from voice_referee.dialogue.settings import Settings
from voice_referee.errors import RefusalError
from voice_referee.games.match import Match
from voice_referee.storage import game_file


class FolderArchive:
    """Meets `Archive`. A file that cannot be read is reported and never written to."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._settings_path = home / "settings.json"
        self._troubles: dict[str, None] = {}
        self._settings_readable = True
        self.settings = self._read_settings()

    @contextmanager
    def exclusively(self) -> Iterator[Self]:
        """Keeps a second copy out. The system frees the lock however the process ends."""
        lock = filelock.FileLock(self._home / "lock", blocking=False)
        try:
            (self._home / "games").mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except filelock.Timeout:
            raise RefusalError("Ведущий уже запущен. Сначала закройте первую копию.") from None
        except OSError as error:
            raise RefusalError(f"Папка для сохранений недоступна ({error}).") from None
        try:
            yield self
        finally:
            lock.release()

    def keep_settings(self, settings: Settings) -> None:
        if not self._settings_readable and settings.house_rules != self.settings.house_rules:
            raise RefusalError(
                f"Не могу запомнить: файл настроек повреждён ({self._settings_path})."
            )
        if self._settings_readable:
            unfinished = self._settings_path.with_suffix(".new")
            with _writing("Не могу сохранить настройки"):
                with unfinished.open("w", encoding="utf-8") as file:
                    print(settings.model_dump_json(indent=2), file=file, flush=True)
                    os.fsync(file.fileno())
                unfinished.replace(self._settings_path)
        self.settings = settings

    def add(self, match: Match) -> Saved:
        number = max(self._numbers(), default=0) + 1
        with _writing("Не могу сохранить игру"):
            game_file.create(self._path(number), match)
            self._mark_latest(number)
        return Saved(number, match)

    def update(self, saved: Saved) -> None:
        with _writing("Не могу сохранить ход, поэтому он не сделан"):
            game_file.update(self._path(saved.number), saved.match)
        self._mark_latest(saved.number)

    def games(self, over: bool) -> Iterator[Saved]:
        for number in sorted(self._numbers(), key=self._recency, reverse=True):
            try:
                if match := game_file.load(self._path(number), over):
                    yield Saved(number, match)
            except game_file.NewerFormatError:
                self._report("Одна из игр сохранена более новой версией программы.")
            except game_file.DamagedError:
                self._report("Одно из сохранений повреждено.")

    def take_troubles(self) -> list[str]:
        troubles, self._troubles = list(self._troubles), {}
        return troubles

    def _report(self, trouble: str) -> None:
        self._troubles[f"{trouble} Файл оставляю как есть."] = None

    def _path(self, number: int) -> Path:
        return self._home / "games" / f"{number}.sqlite3"

    def _numbers(self) -> list[int]:
        stems = (path.stem for path in self._home.glob("games/*.sqlite3"))
        return [int(stem) for stem in stems if stem.isdecimal() and stem == str(int(stem))]

    def _recency(self, number: int) -> tuple[int, int]:
        return self._path(number).lstat().st_mtime_ns, number

    def _mark_latest(self, number: int) -> None:
        # The file system's own clock ticks too coarsely to order two quick writes.
        with suppress(OSError):  # only the order of the games is at stake
            os.utime(self._path(number), ns=(time.time_ns(),) * 2)

    def _read_settings(self) -> Settings:
        try:
            return Settings.model_validate_json(self._settings_path.read_text(encoding="utf-8-sig"))
        except (FileNotFoundError, NotADirectoryError):
            return Settings()
        except (OSError, ValueError):
            self._settings_readable = False
            self._report("Настройки повреждены или сохранены более новой версией, беру обычные.")
            return Settings()


@contextmanager
def _writing(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise RefusalError(f"{failure}. Проверьте место на диске ({error}).") from error
