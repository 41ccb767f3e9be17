"""Chooses the recognizer and the voice, and loads them."""

from importlib.util import find_spec
from pathlib import Path

from voice_referee.audio.native import loading_library
from voice_referee.desktop import models
from voice_referee.desktop.models import PIPER, SECOND_OPINION, VOSK, WHISPER
from voice_referee.desktop.proving import has_passed, prove
from voice_referee.desktop.telling import Tell, print_only
from voice_referee.dialogue.rehearsal import Rehearsal
from voice_referee.errors import RefusalError
from voice_referee.hearing.recognizer import Recognizer
from voice_referee.language.grammar import Grammar
from voice_referee.speaking.voice import Voice

_CANDIDATES = {"auto": (VOSK, WHISPER), "vosk": (VOSK,), "whisper": (WHISPER,)}


def has_piper() -> bool:
    return find_spec("piper") is not None


def present_model(engine: str) -> str | None:
    """One that has failed its self-test comes last."""
    present = {
        name: folder for name in _CANDIDATES[engine] if (folder := models.store().find(name))
    }
    return min(present, key=lambda name: has_passed(present[name]) is False, default=None)


def load_recognizer(engine: str, model: str | None, tell: Tell) -> Recognizer:
    """The one of that engine, or the model with that name or folder. The caller prepares it."""
    if model is None:
        folder = models.fetch(present_model(engine) or models.download_first(engine, tell), tell)
    else:
        folder = models.named_model(model, engine, tell)
    recognizer = _recognizer_in(folder, tell)
    print_only(f"Распознавание речи: {recognizer.name}.")
    if problem := prove(folder, recognizer, tell):
        if model is None and present_model(engine) != folder.name:
            tell("Эта модель плохо распознаёт речь, беру другую.", "")
            return load_recognizer(engine, model, tell)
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
    ready_recognizer(engine, model, Rehearsal().grammar(), tell)
    if has_piper():
        models.try_fetch(PIPER, tell)


def load_voice(tell: Tell) -> Voice | None:
    """The best voice at hand. Never downloads."""
    if has_piper() and (folder := models.store().find(PIPER)):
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


def _recognizer_in(folder: Path, tell: Tell) -> Recognizer:
    if models.kind_in(folder) == "vosk":
        with loading_library():
            from voice_referee.hearing.vosk.recognizer import VoskRecognizer

        return VoskRecognizer(folder)
    with loading_library():
        from voice_referee.hearing.whisper.network import Network
        from voice_referee.hearing.whisper.recognizer import WhisperRecognizer

    is_second = folder == models.store().find(SECOND_OPINION)
    first = models.store().find(WHISPER) if is_second else None
    return WhisperRecognizer(*(Network(models.adapted(it, tell)) for it in (first, folder) if it))
