"""The operating system's Russian voice, through pyttsx3."""

import io
import re
import tempfile
import threading
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import pyttsx3
import soundfile

from voice_referee.audio.samples import Samples, mono, resampled
from voice_referee.errors import RefusalError
from voice_referee.speaking.espeak_spelling import for_espeak

_WORDS_A_MINUTE = 165
_PATIENCE_SECONDS = 10
_NO_VOICE = (
    "Нет русского голоса (в Debian: sudo apt install espeak-ng; "
    "в Windows и macOS добавьте русский голос в настройках речи)."
)


class SystemVoice:
    """Use it from one thread only: Windows requires that."""

    def __init__(self) -> None:
        try:
            self._engine = pyttsx3.init()
            voices = self._engine.getProperty("voices")
        except Exception:  # each platform's driver fails in its own way
            raise RefusalError(_NO_VOICE) from None
        # A voice that is not there is no error to pyttsx3: it would read Russian in English.
        if (voice := next(filter(_is_russian, voices), None)) is None:
            raise RefusalError(_NO_VOICE)
        self.name = str(voice.name)
        self._is_espeak = self._engine.driver_name == "espeak"
        self._engine.setProperty("voice", voice.id)
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())

    def render(self, text: str, pace: float) -> Samples:
        # The espeak driver prints each file's name, which would spoil the JSON lines.
        with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()):
            path = Path(folder, "speech.wav")
            self._finished.clear()
            self._engine.setProperty("rate", round(_WORDS_A_MINUTE * pace))
            self._engine.save_to_file(for_espeak(text) if self._is_espeak else text, str(path))
            self._engine.runAndWait()  # can return before the file is written
            if not self._finished.wait(_PATIENCE_SECONDS) or not path.exists():
                raise RefusalError("Синтезатор речи не отвечает.")
            frames, rate = soundfile.read(path, dtype="float32", always_2d=True)
        return resampled(mono(frames), rate)


def _is_russian(voice: Any) -> bool:
    by_code = any(re.match(r"ru\b|ru_", str(language)) for language in voice.languages)
    return by_code or re.search(r"\bRussian\b", str(voice.name)) is not None
