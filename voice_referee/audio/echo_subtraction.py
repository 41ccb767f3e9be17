"""Subtracts the echo from a stretch of sound that is already whole.

The live canceller also mutes whatever it is unsure of, and so bites pieces out of a player who
talks over a reply: «снизу» comes out as «слева». Plain subtraction leaves more echo, but leaves the
player's words alone.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice_referee.audio.samples import Samples

_WINDOW, _HOP = 1024, 256
_TAPS, _EARLY_TAPS = 10, 2  # hops of the echo's path that are modelled, and how many come early
_ROUNDS = 3
_SHAPE = np.hanning(_WINDOW + 1)[:-1]

_Spectra = NDArray[np.complex128]  # [frequency, frame]


def without_echo(heard: Samples, played: Samples) -> Samples:
    """Both end at the same moment. `played` starts earlier by the longest delay to allow for."""
    start = _best_fit(heard, played) + _EARLY_TAPS * _HOP
    source = _spectra(np.pad(played, (0, _EARLY_TAPS * _HOP))[start : start + len(heard)])
    paths = sliding_window_view(np.pad(source, ((0, 0), (_TAPS - 1, 0))), _TAPS, axis=1)
    rest = mixed = _spectra(heard)
    for _ in range(_ROUNDS):
        # Least squares for each frequency, paying less heed to frames where the player is loud.
        loudness = np.abs(rest) ** 2
        weights = 1 / (loudness + 0.01 * loudness.mean(axis=1, keepdims=True) + 1e-12)
        weighted = (paths.conj() * weights[..., None]).transpose(0, 2, 1)
        system = weighted @ paths + 1e-3 * np.eye(_TAPS)
        rest = mixed - (paths @ np.linalg.solve(system, weighted @ mixed[..., None]))[..., 0]
    return _sound(rest)[: len(heard)]


def _best_fit(heard: Samples, played: Samples) -> int:
    """Where in `played` the echo in `heard` begins, by whitened cross-correlation."""
    size = 1 << len(played).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
    match = np.fft.irfft(cross / (np.abs(cross) + 1e-9), size)
    return int(np.abs(match[: len(played) - len(heard) + 1]).argmax())


def _spectra(samples: Samples) -> _Spectra:
    frames = sliding_window_view(np.pad(samples, _WINDOW), _WINDOW)[::_HOP]
    return np.ascontiguousarray(np.fft.rfft(frames * _SHAPE).T)


def _sound(spectra: _Spectra) -> Samples:
    frames = np.fft.irfft(spectra.T) * _SHAPE
    sound = np.zeros(len(frames) * _HOP + _WINDOW)
    for number, frame in enumerate(frames):
        sound[number * _HOP :][:_WINDOW] += frame
    return np.asarray(sound[_WINDOW:] * _HOP / np.sum(_SHAPE**2), np.float32)
