"""Short sounds, made from tunes such as "C5:60 rest:20 noise:200" (notes and milliseconds).

A tune may begin with `left` or `right`, and with `soft` or `loud`.
"""

import re
from functools import cache

import numpy as np

from voice_referee.audio.samples import RATE, Samples

_NOTE = re.compile(r"([A-G])([#b]?)(\d)")
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_LOUDNESS = 0.45
_LEVELS = {"soft": 0.5, "loud": 2.0}
# The far side keeps a little, for one who has a single earphone.
_SIDES = {"left": (1.0, 0.12), "right": (0.12, 1.0)}
_FADE = 80  # samples; an abrupt edge clicks


@cache
def earcon(tune: str) -> Samples:
    notes = (note.split(":") for note in tune.split() if ":" in note)
    sound = np.concatenate([_note(name, int(ms) * RATE // 1000) for name, ms in notes])
    level = next((_LEVELS[word] for word in tune.split() if word in _LEVELS), 1)
    return np.asarray(sound * _LOUDNESS * level, np.float32)


def balance(tune: str) -> tuple[float, float]:
    """How much of it the left and the right speaker play."""
    return next((_SIDES[word] for word in tune.split() if word in _SIDES), (1.0, 1.0))


def _note(name: str, size: int) -> Samples:
    time = np.arange(size) / RATE
    if name == "rest":
        wave = np.zeros(size)
    elif name == "hum":  # just loud enough to wake a speaker
        wave = 0.15 * np.sin(2 * np.pi * 150 * time)
    elif name == "growl":  # a saw's overtones get through a small speaker, and it flutters
        wave = (2 * (time * 85 % 1) - 1) * (0.65 + 0.35 * np.sin(2 * np.pi * 23 * time))
    elif name == "noise":
        wave = np.convolve(np.random.default_rng(0).uniform(-1, 1, size), np.ones(8) / 5, "same")
    else:
        # The overtones carry a low note over road noise and through a small speaker.
        phase = 2 * np.pi * _hertz(name) * time
        wave = 0.7 * np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.1 * np.sin(3 * phase)
    edges = np.minimum(np.arange(size), np.arange(size)[::-1]).clip(max=_FADE) / _FADE
    return np.asarray(wave * edges * np.linspace(1, 0.4, size), np.float32)


def _hertz(name: str) -> float:
    if not (note := _NOTE.fullmatch(name)):
        raise ValueError(f"{name!r} is not a note")
    letter, accidental, octave = note.groups()
    semitones = _SEMITONES_FROM_A[letter] + {"#": 1, "b": -1, "": 0}[accidental]
    return float(440 * 2 ** (int(octave) - 4 + semitones / 12))
