"""The files that people write themselves: drawn mazes and house rules."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from voice_referee.dialogue.settings import HouseRules
from voice_referee.errors import RefusalError, cause_of
from voice_referee.games.contract import Choices, Drawing
from voice_referee.games.typography import without_invisibles
from voice_referee.storage import atomic
from voice_referee.storage.rule_file import read_rules
from voice_referee.voyage.chart import MOST_ISLANDS, Voyage

_MOST_KIBIBYTES = 64
_ENOUGH_TO_KNOW = 1024  # bytes of a file, to tell whether the referee wrote it
# How Word's two formats, TextEdit's and PDF begin.
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_CAUSES = {
    errno.ENOENT: "его нет",
    errno.EACCES: "нет доступа",
    errno.ENAMETOOLONG: "слишком длинное имя",
}


def read_drawing(path: Path) -> Drawing:
    return Drawing(source=_shown(path), text=_read(path))


def read_voyage(path: Path) -> Voyage:
    """A folder of islands, or one island's file. Progress is kept under its name."""
    try:
        paths = (
            [it for it in path.iterdir() if it.suffix.lower() == ".toml"]
            if path.is_dir()
            else [path]
        )
    except OSError as error:
        raise unopened(path, error) from None
    paths = [it for it in paths if not it.name.startswith(".")]  # macOS leaves «._» files about
    if not 0 < len(paths) <= MOST_ISLANDS:
        cause = "слишком много островов" if paths else "нет ни одного острова"
        raise RefusalError(
            f"В этой папке {cause}.", f"{_shown(path)}: от 1 до {MOST_ISLANDS} файлов .toml"
        )
    return Voyage.of(
        f"own {path.resolve().stem}", {it.name: without_invisibles(_read(it)) for it in paths}
    )


def names_a_file(source: str) -> bool:
    """Whether people mean a rule file by this, and not the name of rules kept earlier."""
    path = Path(source)
    # `Path.exists` raises for a name that the system rejects.
    return bool(path.suffix) or path.name != source or os.path.exists(path)  # noqa: PTH110


def read_house_rules(path: Path, default_game: str) -> tuple[str, HouseRules]:
    """The name to keep the rules under, if they ask for that, and the rules."""
    options = read_rules(_read(path), _shown(path))
    name, preset = str(options.pop("name", "")).strip(), options.pop("preset", None)
    game = str(options.pop("game", default_game)).strip().lower()
    choices = Choices(preset=None if preset is None else str(preset), options=options)
    return name, HouseRules(game=game, choices=choices)


def unopened(path: Path, error: OSError | ValueError) -> RefusalError:
    """Says why the system would not open what people named."""
    is_folder = os.path.isdir(path)  # noqa: PTH112 (Windows reports a folder as denied access)
    if cause := "это папка" if is_folder else _CAUSES.get(getattr(error, "errno", 0)):
        return RefusalError(f"Не могу открыть файл: {cause}.", _shown(path))
    reason = getattr(error, "strerror", None) or error
    return RefusalError("Не могу открыть файл.", f"{_shown(path)}: {reason}")


def _shown(path: Path) -> str:
    """A file's name may hold bytes that are no text, and could then not be saved with the game."""
    return str(path).encode(errors="replace").decode()


def read_at_most(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except (OSError, ValueError) as error:
        raise unopened(path, error) from None


@contextmanager
def new_file(path: Path, is_ours: Callable[[bytes], bool] | None = None) -> Iterator[BinaryIO]:
    """It appears whole or not at all, and replaces only a file that `is_ours` by its beginning."""
    try:
        check_free(path, is_ours)
        is_a_device = path.exists() and not path.is_file()
        with path.open("wb") if is_a_device else atomic.replacing(path.resolve()) as file:
            yield file
    except OSError as error:
        raise RefusalError(f"Не могу записать файл: {cause_of(error)}.", _shown(path)) from None


def check_free(path: Path, is_ours: Callable[[bytes], bool] | None) -> None:
    beginning = read_at_most(path, _ENOUGH_TO_KNOW) if os.path.isfile(path) else b""  # noqa: PTH113
    if beginning and not (is_ours and is_ours(beginning)):
        raise RefusalError("Такой файл уже есть. Выберите другое имя.", _shown(path))


def _read(path: Path) -> str:
    return text_of(read_at_most(path, _MOST_KIBIBYTES * 1024 + 1), _shown(path))


def text_of(data: bytes, name: str) -> str:
    if data.startswith(_DOCUMENTS):
        raise RefusalError("Сохраните файл как обычный текст.", f"{name}: нужен TXT, UTF-8")
    if len(data) > _MOST_KIBIBYTES * 1024:
        raise RefusalError("Файл слишком большой.", f"{name}: предел {_MOST_KIBIBYTES} КиБ")
    try:
        # No text holds a zero byte, but UTF-16 is full of them and may pass for UTF-8.
        return data.replace(b"\0", b"\xff").decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise RefusalError(
            "У файла не та кодировка.", f"{name}, строка {line}: сохраните его в UTF-8"
        ) from None
