"""Chooses the recognizer and the voice, and downloads a model only when there is none."""

import hashlib
import os
import threading
from importlib.util import find_spec
from pathlib import Path

from voice_referee.audio.native import loading_library
from voice_referee.desktop.proving import has_passed, prove
from voice_referee.desktop.telling import Tell, print_only
from voice_referee.dialogue.rehearsal import Rehearsal
from voice_referee.errors import RefusalError
from voice_referee.hearing.recognizer import Recognizer
from voice_referee.hearing.whisper.vocabulary import ENCODER
from voice_referee.language.grammar import Grammar
from voice_referee.speaking.voice import Voice
from voice_referee.storage import folders
from voice_referee.storage.download import size_in_words
from voice_referee.storage.model_store import ModelStore, Prepare, gather_voice, manifest, unpack

VOSK, WHISPER, SECOND_OPINION, PIPER = "vosk-small-ru", "whisper-base", "whisper-small", "piper-ru"
_CANDIDATES = {"auto": (VOSK, WHISPER), "vosk": (VOSK,), "whisper": (WHISPER,)}


def store() -> ModelStore:
    return ModelStore(folders.models())


def has_piper() -> bool:
    return find_spec("piper") is not None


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


def present_model(engine: str) -> str | None:
    """One that has failed its self-test comes last."""
    present = {name: folder for name in _CANDIDATES[engine] if (folder := store().find(name))}
    return min(present, key=lambda name: has_passed(present[name]) is False, default=None)


def load_recognizer(engine: str, model: str | None, tell: Tell, hurry: bool = False) -> Recognizer:
    """The one of that engine, or the model with that name or folder. The caller prepares it.

    In a `hurry`, it listens while its second model is still loading.
    """
    second = None
    if model is not None:
        folder = _named_model(model, engine, tell)
    else:
        name = present_model(engine) or _download_first(engine, tell)
        folder, second = fetch(name, tell), store().find(SECOND_OPINION)
    recognizer = _recognizer_in(folder, second, hurry and bool(has_passed(folder)))
    print_only(f"Распознавание речи: {recognizer.name}.")
    if problem := prove(folder, recognizer, tell):
        if model is None and present_model(engine) != folder.name:
            tell("Эта модель плохо распознаёт речь, беру другую.", "")
            return load_recognizer(engine, model, tell, hurry)
        tell(problem.say, problem.detail)
    return recognizer


def ready_recognizer(engine: str, model: str | None, grammar: Grammar, tell: Tell) -> Recognizer:
    return prepared(load_recognizer(engine, model, tell), grammar)


def prepared(recognizer: Recognizer, grammar: Grammar) -> Recognizer:
    """Prints which of the grammar's words its model lacks."""
    recognizer.prepare(grammar)
    if unknown := recognizer.unknown_words():
        some = ", ".join(unknown[:20]) + (", …" if len(unknown) > 20 else "")
        print_only(
            "Модель не знает части слов, вместо них говорите другие.", f"{len(unknown)}: {some}"
        )
    return recognizer


def fetch_for_a_trip(engine: str, model: str | None, tell: Tell) -> None:
    """All that play would use, and a trial of the recognizer while it can still be replaced."""
    if model is None and present_model(engine) == WHISPER:
        try_fetch(SECOND_OPINION, tell)
    ready_recognizer(engine, model, Rehearsal().grammar(), tell)
    if has_piper():
        try_fetch(PIPER, tell)


def inventory() -> str:
    lines = [f"Папка моделей: {store().root}"]
    for name, model in manifest().items():
        state = "есть" if store().find(name) else f"нет (загрузка {model.megabytes} МБ)"
        lines.append(f"{name}: {state}")
    return "\n".join(lines)


def load_voice(tell: Tell) -> Voice | None:
    """The best voice at hand. Never downloads."""
    if has_piper() and (folder := store().find(PIPER)):
        from voice_referee.speaking.piper_voice import PiperVoice

        try:
            return PiperVoice(folder)
        except RefusalError as refusal:
            tell(refusal.say, refusal.detail)
    from voice_referee.speaking.system_voice import SystemVoice

    try:
        return SystemVoice()
    except RefusalError as refusal:
        tell(f"{refusal.say} Ответы будут только на экране.", refusal.detail)
        return None


def _download_first(engine: str, tell: Tell) -> str:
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
    missing = [manifest()[name] for name in (WHISPER, SECOND_OPINION) if not store().find(name)]
    megabytes = sum(model.megabytes for model in missing)
    tell(
        f"Нужна большая загрузка: {size_in_words(megabytes)}. "
        "Если интернет платный, закройте программу.",
        f"Whisper, {megabytes} МБ; прервать: Ctrl-C",
    )
    fetch(WHISPER, tell)
    try_fetch(SECOND_OPINION, tell)
    return WHISPER


def _tell_how_to_carry(tell: Tell) -> None:
    model = manifest()[VOSK]
    (path,) = model.files
    tell(
        "Модель можно загрузить на любом устройстве и установить из файла.",
        f"{model.site}/{Path(path).name}, затем voice-referee models --from ФАЙЛ",
    )


def _named_model(name: str, engine: str, tell: Tell) -> Path:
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
    kind = listed[name].kind if name in listed else _kind_in(folder)
    if engine not in ("auto", kind):
        raise RefusalError("Модель не подходит к выбранному движку.", f"{name}, --engine {engine}")
    if name in listed:
        return fetch(listed[name].name, tell)
    if (weights := folder / "model.safetensors").exists():
        identity = f"{weights.resolve()} {weights.stat().st_size} {weights.stat().st_mtime_ns}"
        converted = f"whisper-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"
        return store().install(converted, lambda target: _convert(folder, target), tell)
    return folder


def _kind_in(folder: Path) -> str:
    if (folder / ENCODER).exists() or (folder / "model.safetensors").exists():
        return "whisper"
    if (folder / "am").is_dir() or (folder / "final.mdl").exists():
        return "vosk"
    raise RefusalError("В папке нет целой модели.", f"{folder}: нужна Vosk или Whisper")


def _recognizer_in(folder: Path, second_opinion: Path | None, hurry: bool) -> Recognizer:
    if _kind_in(folder) == "vosk":
        with loading_library():
            from voice_referee.hearing.vosk.recognizer import VoskRecognizer

        return VoskRecognizer(folder)
    with loading_library():
        from voice_referee.hearing.whisper.network import Network
        from voice_referee.hearing.whisper.recognizer import WhisperRecognizer

    if not (hurry and second_opinion):
        return WhisperRecognizer(
            Network(folder), Network(second_opinion) if second_opinion else None
        )
    recognizer = WhisperRecognizer(Network(folder))

    def add_second_opinion() -> None:
        try:
            recognizer.larger = Network(second_opinion)
        except RefusalError as refusal:
            print_only(refusal.say, refusal.detail)

    threading.Thread(target=add_second_opinion).start()
    return recognizer


def _convert(published: Path, target: Path) -> None:
    with loading_library():
        from voice_referee.hearing.whisper.convert import convert

    convert(published, target)
