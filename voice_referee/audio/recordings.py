"""Reads recordings and writes the record of a game."""

import wave
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voice_referee.audio.samples import RATE, Samples, mono, pcm16
from voice_referee.errors import RefusalError

# A record of a game has this in the place of its first millisecond. It is too faint to hear.
_MARK = np.array([1, -1, 0, 1, 1, 0, -1, -1, 1, 0, 0, -1, 1, 1, -1, 0], "<i2").tobytes()
_HEADER_BYTES = 44


def check_recording(path: Path, most_minutes: int) -> None:
    """Refuses a recording by its header, before any work is done."""
    with _opened(path) as file:
        if file.frames == 0:
            raise RefusalError("Запись пустая.", str(path))
        if file.frames > most_minutes * 60 * file.samplerate:
            raise RefusalError("Запись слишком длинная.", f"{path}: предел {most_minutes} мин")


def read_recording(path: Path) -> Iterator[Samples]:
    """A second at a time, so that length costs no memory."""
    with _opened(path) as file:
        resampler = soxr.ResampleStream(file.samplerate, RATE, 1)
        last = False
        while not last:
            frames = file.read(file.samplerate, "float32", always_2d=True)
            last = len(frames) < file.samplerate
            yield resampler.resample_chunk(mono(frames), last)


def whole_recording(path: Path) -> Samples:
    return np.concatenate(list(read_recording(path)))


@contextmanager
def _opened(path: Path) -> Iterator[soundfile.SoundFile]:
    try:
        with path.open("rb") as stream:
            if not stream.peek(1):
                raise RefusalError("Файл пустой.", str(path))
        with soundfile.SoundFile(path) as file:
            yield file
    except OSError as error:
        raise RefusalError("Не могу открыть файл.", f"{path}: {error.strerror}") from None
    except soundfile.LibsndfileError as error:
        detail = f"{path}: {error.error_string}; можно WAV, FLAC, OGG, MP3"
        raise RefusalError("Запись повреждена, или это не звук.", detail) from None


def is_a_record(beginning: bytes) -> bool:
    """Whether a file that begins so was written by `WaveWriter`."""
    first_samples = beginning[_HEADER_BYTES:][: len(_MARK)]
    return beginning.startswith(b"RIFF") and _MARK.startswith(first_samples)


class WaveWriter:
    """A WAV file that is valid after every write."""

    def __init__(self, path: Path) -> None:
        try:
            self._file = path.open("wb", buffering=0)
        except OSError as error:
            raise RefusalError("Не могу создать запись.", f"{path}: {error.strerror}") from None
        self._wave = wave.Wave_write(self._file)
        self._wave.setparams((1, 2, RATE, 0, "NONE", ""))
        self._mark = _MARK

    def write(self, samples: Samples) -> None:
        try:
            sound = pcm16(samples)
            self._wave.writeframes(self._mark[: len(sound)] + sound[len(self._mark) :])
            self._mark = self._mark[len(sound) :]
        except OSError as error:
            raise RefusalError("Не могу продолжить запись.", str(error.strerror)) from None

    def close(self) -> None:
        with suppress(OSError):  # `write` has told of it
            self._wave.close()
        self._file.close()
