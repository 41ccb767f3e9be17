"""Takes a Vosk model out of whatever it came in: a zip of any name, or a folder."""

import io
import shutil
import zipfile
import zlib
from itertools import islice
from pathlib import Path, PureWindowsPath

from voice_referee.errors import RefusalError
from voice_referee.storage.download import MEGABYTE
from voice_referee.storage.user_files import read_at_most, unopened

_MAIN_FILE = "am/final.mdl"
# Small models unpack to at most about 300 MB in 20 files. The large ones take no phrase list.
_MOST_MEGABYTES, _MOST_FILES = 500, 1000
_AGAIN = "Загрузите или скопируйте его ещё раз."


def located(given: Path) -> Path:
    """The archive or the model's own folder that people mean by this path."""
    try:
        if not given.exists() and given.suffix.lower() == ".zip" and given.with_suffix("").is_dir():
            given = given.with_suffix("")  # Safari unpacks a download and removes the archive
        if not given.is_dir():
            given.stat()
            return given
        near = (_models_in(given, above) for above in ("", "*/", "*/*/"))
        return _only(next(filter(None, near), sorted(given.glob("vosk-model*.zip"))), given)
    except (OSError, ValueError) as error:
        raise unopened(given, error) from None


def copy_model(source: Path, target: Path) -> None:
    """Fills the empty `target` from what `located` gave. Raises `RefusalError` with the cause."""
    if source.is_dir():
        paths = list(islice(source.rglob("*"), _MOST_FILES + 1))
        _check_size([path.stat().st_size if path.is_file() else 0 for path in paths], source)
        for path in filter(Path.is_file, paths):  # `copytree` would follow links past the limit
            copy = target / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
    else:
        _unpack(source, unpacked := target / ".unpacked")
        for path in list(_only(_models_in(unpacked, "**/"), source).iterdir()):
            shutil.move(path, target)
        shutil.rmtree(unpacked, ignore_errors=True)


def _models_in(folder: Path, above: str) -> list[Path]:
    return sorted(path.parents[1] for path in folder.glob(above + _MAIN_FILE))


class _ShortReads(io.BufferedReader):
    """zipfile reads an archive's whole list of files at once, however long it claims to be."""

    def read(self, size: int | None = -1) -> bytes:
        if size is not None and size > 2 * MEGABYTE:
            raise _too_large(Path(self.name))
        return super().read(size)


def _unpack(source: Path, folder: Path) -> None:
    if not source.is_file():
        raise RefusalError("Это не файл с моделью.", str(source))
    beginning = read_at_most(source, 100)
    if not beginning:
        raise RefusalError(f"Файл пустой. {_AGAIN}", str(source))
    if beginning.lstrip().startswith(b"<"):
        raise RefusalError("Вместо архива с моделью сохранилась страница сайта.", str(source))
    if not beginning.startswith(b"PK"):
        raise RefusalError(
            "Это не архив с моделью. Если это архив другого вида, распакуйте его и укажите папку.",
            f"{source}: нужен ZIP",
        )
    try:
        with _ShortReads(io.FileIO(source)) as file, zipfile.ZipFile(file) as archive:
            _check_size([member.file_size for member in archive.infolist()], source)
            archive.extractall(folder, [_vetted(member, source) for member in archive.infolist()])
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise RefusalError(f"Архив оборван или повреждён. {_AGAIN}", f"{source}: {error}") from None


def _vetted(member: zipfile.ZipInfo, source: Path) -> zipfile.ZipInfo:
    name = member.filename = member.filename.replace("\\", "/")  # as Windows PowerShell writes them
    if (path := PureWindowsPath(name)).anchor or ".." in path.parts:
        raise RefusalError("В архиве опасные имена файлов.", f"{source}: {name[:80]!r}")
    if member.header_offset < 0:  # reading it would fail as if the disk had
        raise zipfile.BadZipFile("a part is missing")
    if member.flag_bits & 1:
        raise RefusalError("Архив закрыт паролем. Распакуйте его и укажите папку.", str(source))
    # zipfile does not bound the memory that the other methods take.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise RefusalError("Архив сжат необычно. Распакуйте его и укажите папку.", str(source))
    return member


def _only(models: list[Path], source: Path) -> Path:
    if not models:
        raise RefusalError("Здесь нет модели.", f"{source}: нет файла {_MAIN_FILE}")
    if len(models) > 1:
        names = ", ".join(model.name for model in models[:5])
        raise RefusalError("Здесь несколько моделей. Укажите одну.", f"{source}: {names}")
    return models[0]


def _check_size(sizes: list[int], source: Path) -> None:
    if len(sizes) > _MOST_FILES or sum(sizes) > _MOST_MEGABYTES * MEGABYTE:
        raise _too_large(source)


def _too_large(source: Path) -> RefusalError:
    return RefusalError(
        "Здесь слишком много данных. Нужна малая русская модель.",
        f"{source}: предел {_MOST_MEGABYTES} МБ и {_MOST_FILES} файлов",
    )
