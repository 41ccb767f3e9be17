"""Hears the clips as play would, and tells the user how it went."""

from dataclasses import dataclass
from typing import Literal

from voice_referee.audio.recordings import whole_recording
from voice_referee.dialogue.rehearsal import Rehearsal
from voice_referee.errors import RefusalError
from voice_referee.hearing.listener import Listener
from voice_referee.hearing.native import native_listener
from voice_referee.hearing.recognizer import Recognizer, at_once
from voice_referee.hearing.recordings import answers
from voice_referee.hearing.self_test.clips import CLIPS, Clip
from voice_referee.russian import cardinal, sentences

Outcome = Literal["right", "asked", "missed", "wrong"]

# The clips are clean and plain, so a model that manages fewer will do worse with people.
_LEAST_SHARE_RIGHT = 0.7


@dataclass(frozen=True)
class Report:
    engine: str
    outcomes: dict[Clip, Outcome]

    @property
    def say(self) -> str:
        commands = [outcome for clip, outcome in self.outcomes.items() if clip.command]
        talk = [outcome for clip, outcome in self.outcomes.items() if not clip.command]
        return sentences(
            f"Сразу распознано команд: {_share(commands.count('right'), len(commands))}.",
            _if_any("С переспросом", commands.count("asked")),
            _if_any("Неверно", commands.count("wrong")),
            _if_any("Посторонние фразы, принятые за команду", len(talk) - talk.count("right"))
            or "Посторонние разговоры не мешают.",
        )

    @property
    def problem(self) -> RefusalError | None:
        """What to do, if the recognizer is not fit for play."""
        commands = [outcome for clip, outcome in self.outcomes.items() if clip.command]
        enough = commands.count("right") >= _LEAST_SHARE_RIGHT * len(commands)
        if enough and "wrong" not in self.outcomes.values():
            return None
        failed = ", ".join(f"«{c.text}»" for c, how in self.outcomes.items() if how != "right")
        if self.engine.startswith("Vosk"):
            advice = "Выберите другую модель, Виспер. Она больше и медленнее."
            how = "запускайте voice-referee --engine whisper"
        else:
            advice = "Выберите другую модель или удалите эту и загрузите заново."
            how = "запускайте voice-referee --engine vosk; папку покажет voice-referee models"
        return RefusalError(
            f"Эта модель плохо распознаёт речь. {advice}", f"{how}; ошибки: {failed}"
        )


def self_test(recognizer: Recognizer) -> Report:
    """No device is used."""
    listener = native_listener(recognizer)
    return Report(recognizer.name, {clip: _outcome(clip, listener) for clip in CLIPS})


def _outcome(clip: Clip, listener: Listener) -> Outcome:
    exchanges = at_once(answers(whole_recording(clip.path), listener, Rehearsal()))
    if done := {each.command for each in exchanges if each.decision == "act"}:
        return "right" if done == {clip.command} else "wrong"
    if any(each.decision == "ask" for each in exchanges):
        return "asked"
    return "missed" if clip.command else "right"


def _share(part: int, whole: int) -> str:
    return f"{cardinal(part, 'f')} из {cardinal(whole, 'f', 'genitive')}"


def _if_any(label: str, number: int) -> str:
    return f"{label}: {cardinal(number, 'f')}." if number else ""
