"""Gets a model onto the disk, ready to be loaded. It downloads only what is not there."""

import hashlib
import os
import shutil
import zlib
from importlib.resources import files
from pathlib import Path

from voice_referee.audio.native import loading_library
from voice_referee.desktop.telling import Tell
from voice_referee.errors import RefusalError
from voice_referee.hearing.whisper.vocabulary import ENCODER
from voice_referee.storage import folders
from voice_referee.storage.download import size_in_words
from voice_referee.storage.model_store import ModelStore, Prepare, gather_voice, manifest, unpack

VOSK, WHISPER, SECOND_OPINION, PIPER = "vosk-small-ru", "whisper-base", "whisper-small", "piper-ru"


def store() -> ModelStore:
    return ModelStore(folders.models())


def fetch(name: str, tell: Tell) -> Path:
    if folder := store().find(name):
        return folder
    model = manifest()[name]
    size = size_in_words(model.megabytes)
    tell(f"Загружаю модель, это нужно один раз: {size}.", f"{name}, {model.megabytes} МБ")
    prepare: dict[str, Prepare] = {"vosk": unpack, "whisper": _convert, "piper": gather_voice}
    return store().fetch(model, prepare[model.kind], tell)


def try_fetch(name: str, tell: Tell) -> Path | None:
    """For a model that play can do without."""
    try:
        return fetch(name, tell)
    except RefusalError as refusal:
        tell(refusal.say, refusal.detail)
        return None


def adapted(folder: Path, tell: Tell) -> Path:
    """The copy that knows the game, if we have an adaptation for a model of that name."""
    adaptation = files("voice_referee.models") / f"{folder.name}.npz"
    if not adaptation.is_file():
        return folder

    def fill(target: Path) -> None:
        with loading_library():
            from voice_referee.hearing.whisper.adapting import adapt

        adapt(folder, adaptation, target)
        for outdated in store().root.glob(f"{folder.name}.*"):
            shutil.rmtree(outdated, ignore_errors=True)

    name = f"{folder.name}.{zlib.crc32(adaptation.read_bytes()):08x}"
    return store().find(name) or store().install(name, fill, tell)


def fetch_adapted(name: str, tell: Tell) -> Path:
    return adapted(fetch(name, tell), tell)


def inventory() -> str:
    lines = [f"Папка моделей: {store().root}"]
    for name, model in manifest().items():
        state = "есть" if store().find(name) else f"нет (загрузка {model.megabytes} МБ)"
        lines.append(f"{name}: {state}")
    return "\n".join(lines)


def download_first(engine: str, tell: Tell) -> str:
    if engine != "whisper":
        try:
            fetch(VOSK, tell)
            return VOSK
        except RefusalError as refusal:
            if engine == "vosk":
                _tell_how_to_carry(tell)
                raise
            tell(refusal.say, refusal.detail)
            _tell_how_to_carry(tell)
    megabytes = manifest()[WHISPER].megabytes
    tell(
        f"Нужна большая загрузка: {size_in_words(megabytes)}. "
        "Если интернет платный, закройте программу.",
        f"Whisper, {megabytes} МБ; прервать: Ctrl-C",
    )
    return WHISPER


def _tell_how_to_carry(tell: Tell) -> None:
    model = manifest()[VOSK]
    (path,) = model.files
    tell(
        "Модель можно загрузить на любом устройстве и установить из файла.",
        f"{model.site}/{Path(path).name}, затем voice-referee models --from ФАЙЛ",
    )


def named_model(name: str, engine: str, tell: Tell) -> Path:
    listed = {
        alias: model
        for model in manifest().values()
        for alias in (model.name, model.repository)
        if model.kind != "piper"
    }
    # Unlike `Path`'s methods, these raise nothing for a name that the system rejects.
    folder = Path(os.path.expanduser(name))  # noqa: PTH111
    if name not in listed and not os.path.isdir(folder):  # noqa: PTH112
        known = ", ".join(dict.fromkeys(model.name for model in listed.values()))
        raise RefusalError("Нет такой модели или папки.", f"{name}; известные модели: {known}")
    kind = listed[name].kind if name in listed else kind_in(folder)
    if engine not in ("auto", kind):
        raise RefusalError("Модель не подходит к выбранному движку.", f"{name}, --engine {engine}")
    if name in listed:
        return fetch(listed[name].name, tell)
    if (weights := folder / "model.safetensors").exists():
        identity = f"{weights.resolve()} {weights.stat().st_size} {weights.stat().st_mtime_ns}"
        converted = f"whisper-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"
        return store().install(converted, lambda target: _convert(folder, target), tell)
    return folder


def kind_in(folder: Path) -> str:
    if (folder / ENCODER).exists() or (folder / "model.safetensors").exists():
        return "whisper"
    if (folder / "am").is_dir() or (folder / "final.mdl").exists():
        return "vosk"
    raise RefusalError("В папке нет целой модели.", f"{folder}: нужна Vosk или Whisper")


def _convert(published: Path, target: Path) -> None:
    with loading_library():
        from voice_referee.hearing.whisper.convert import convert

    convert(published, target)
