"""Downloads speech models. A model's folder appears only when it is complete and checked."""

import hashlib
import shutil
import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

import filelock

from voice_referee.errors import RefusalError
from voice_referee.games.contract import Frozen

# Fills an empty folder (the second) from a folder of published files (the first).
Prepare = Callable[[Path, Path], None]


class Model(Frozen):
    name: str
    kind: Literal["vosk", "whisper", "piper"]
    repository: str
    licence: str
    megabytes: int
    files: Mapping[str, str]


@cache
def manifest() -> Mapping[str, Model]:
    text = files("voice_referee.models").joinpath("manifest.toml").read_text(encoding="utf-8")
    return {name: Model(name=name, **entry) for name, entry in tomllib.loads(text).items()}


class ModelStore:
    def __init__(self, root: Path) -> None:
        self.root = root

    def find(self, name: str) -> Path | None:
        folder = self.root / name
        return folder if folder.is_dir() else None

    def fetch(self, model: Model, prepare: Prepare) -> Path:
        downloads = self.root / f".{model.name}.download"

        def fill(folder: Path) -> None:
            _download(model, downloads)
            try:
                _verify(model, downloads)
                prepare(downloads, folder)
            finally:
                shutil.rmtree(downloads)

        return self.install(model.name, fill)

    def install(self, name: str, fill: Callable[[Path], None]) -> Path:
        """Makes the named folder with `fill`, unless it is there."""
        unfinished = self.root / f".{name}.unfinished"
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            with filelock.FileLock(self.root / f".{name}.lock"):
                if not self.find(name):
                    shutil.rmtree(unfinished, ignore_errors=True)
                    unfinished.mkdir()
                    fill(unfinished)
                    unfinished.rename(self.root / name)
        except RefusalError:
            raise
        except Exception as error:  # a full disk, or files that no unpacker or converter accepts
            raise RefusalError(f"Не удалось подготовить модель ({name}: {error}).") from error
        return self.root / name


def _download(model: Model, folder: Path) -> None:
    from huggingface_hub import hf_hub_download  # slow to import, and needed once

    try:
        for path in model.files:
            hf_hub_download(model.repository, path, local_dir=folder)
    except Exception as error:  # the hub passes on its HTTP library's errors as they are
        cause = f"{model.repository}: {str(error.__cause__ or error).strip().splitlines()[0]}"
        raise RefusalError(f"Не удалось загрузить модель. Проверьте интернет ({cause}).") from error


def _verify(model: Model, folder: Path) -> None:
    for path, checksum in model.files.items():
        with (folder / path).open("rb") as file:
            if checksum and hashlib.file_digest(file, "sha256").hexdigest() != checksum:
                raise RefusalError(f"Модель загрузилась с ошибкой. Попробуйте ещё раз ({path}).")


def unpack(published: Path, folder: Path) -> None:
    """Prepares a model that is published as a zip archive of one folder."""
    shutil.unpack_archive(next(published.rglob("*.zip")), published / "unpacked")
    for path in published.glob("unpacked/*/*"):
        shutil.move(path, folder)


def gather_voice(published: Path, folder: Path) -> None:
    """Prepares a Piper voice: a model with its description beside it."""
    model = next(published.rglob("*.onnx"))
    for path in (model, model.with_suffix(".onnx.json")):
        shutil.move(path, folder)
