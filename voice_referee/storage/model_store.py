"""Downloads speech models. A model's folder appears only when it is complete and checked."""

import errno
import os
import shutil
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

import filelock

from voice_referee.errors import RefusalError
from voice_referee.games.contract import Frozen
from voice_referee.storage.carried_model import copy_model
from voice_referee.storage.download import Download, Report

# Fills an empty folder (the second) from a folder of published files (the first).
Prepare = Callable[[Path, Path], None]


class Model(Frozen):
    name: str
    kind: Literal["vosk", "whisper", "piper"]
    repository: str
    licence: str
    megabytes: int
    files: Mapping[str, str]
    site: str = ""  # a second source: the web folder where Vosk's makers publish the archive

    def urls(self, path: str) -> list[str]:
        """Where one of `files` can be had, in the order to try."""
        from huggingface_hub import hf_hub_url  # slow to import, and seldom needed

        endpoint = os.environ.get("HF_ENDPOINT", "").rstrip("/") or None
        hub = hf_hub_url(self.repository, path, endpoint=endpoint)
        site = self.site and os.environ.get("VOICE_REFEREE_VOSK_SITE", self.site)
        return [hub, f"{site.rstrip('/')}/{Path(path).name}"] if site else [hub]


@cache
def manifest() -> Mapping[str, Model]:
    text = files("voice_referee.models").joinpath("manifest.toml").read_text(encoding="utf-8")
    return {name: Model(name=name, **entry) for name, entry in tomllib.loads(text).items()}


def _tell_nobody(say: str, detail: str) -> None:
    pass


class ModelStore:
    def __init__(self, root: Path) -> None:
        self.root = root

    def find(self, name: str) -> Path | None:
        folder = self.root / name
        # `Path.is_dir` raises for a folder that may not be read, or a name that is too long.
        return folder if os.path.isdir(folder) else None  # noqa: PTH112

    def fetch(self, model: Model, prepare: Prepare, tell: Report = _tell_nobody) -> Path:
        downloads = self.root / f".{model.name}.download"

        def fill(folder: Path) -> None:
            download = Download(model.megabytes, tell)
            for path, checksum in model.files.items():
                download.get(model.urls(path), checksum, downloads / path)
            tell("Загрузка окончена. Готовлю модель.", "")
            try:
                prepare(downloads, folder)
            finally:
                shutil.rmtree(downloads)

        return self.install(model.name, fill, tell)

    def install(self, name: str, fill: Callable[[Path], None], tell: Report = _tell_nobody) -> Path:
        """Makes the named folder with `fill`, unless it is there."""
        with self._workspace(name, tell) as unfinished:
            if not self.find(name):
                fill(unfinished)
                unfinished.rename(self.root / name)
        return self.root / name

    def offer(
        self, name: str, fill: Callable[[Path], None], works: Callable[[Path], bool], tell: Report
    ) -> bool:
        """Whether the folder that `fill` made was taken. It replaces only one that fails."""
        with self._workspace(name, tell) as unfinished:
            fill(unfinished)
            if installed := self.find(name):
                if works(installed):
                    return False
                shutil.rmtree(installed)
            unfinished.rename(self.root / name)
        return True

    @contextmanager
    def _workspace(self, name: str, tell: Report) -> Iterator[Path]:
        """An empty folder to make the model in, while no other copy of the program does."""
        unfinished = self.root / f".{name}.unfinished"
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            with _locked(self.root / f".{name}.lock", tell):
                shutil.rmtree(unfinished, ignore_errors=True)
                unfinished.mkdir()
                try:
                    yield unfinished
                finally:
                    shutil.rmtree(unfinished, ignore_errors=True)
        except RefusalError:
            raise
        except Exception as error:  # the disk, or files that no unpacker or converter accepts
            is_full = isinstance(error, OSError) and error.errno == errno.ENOSPC
            say = "На диске не хватает места." if is_full else "Не удалось подготовить модель."
            raise RefusalError(say, f"{name}: {error}") from error


def _locked(path: Path, tell: Report) -> AbstractContextManager[object]:
    lock, seconds = filelock.FileLock(path), 1
    while True:
        try:
            return lock.acquire(timeout=seconds)
        except filelock.Timeout:
            tell("Эту модель загружает другая копия программы. Жду.", "")
            seconds = 60


def unpack(published: Path, folder: Path) -> None:
    """Prepares a model that is published as a zip archive of one folder."""
    copy_model(next(published.rglob("*.zip")), folder)


def gather_voice(published: Path, folder: Path) -> None:
    """Prepares a Piper voice: a model with its description beside it."""
    model = next(published.rglob("*.onnx"))
    for path in (model, model.with_suffix(".onnx.json")):
        shutil.move(path, folder)
