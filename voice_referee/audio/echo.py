"""Keeps the referee from hearing itself.

The canceller removes most of the echo, so that a player can talk over a reply. It needs a second
to learn the room and fails on long delays, so whatever gets through is also compared with what
was played.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from pywebrtc_audio import EchoCanceller

from voice_referee.audio.echo_subtraction import without_echo
from voice_referee.audio.samples import RATE, Samples, power
from voice_referee.audio.utterances import LONGEST_SECONDS, Utterance

_STEP = RATE // 100  # the canceller works on 10 ms
_LONGEST_DELAY = RATE * 3 // 2
_LEARNING = 2 * RATE  # before an utterance, to find the echo's path from
_MEMORY = round((LONGEST_SECONDS + 8) * RATE)
_BAND_EDGES = np.unique(np.geomspace(8, 160, 28).astype(int))  # FFT bins, 250 Hz to 5 kHz
# Lower values take a player who talks over a reply for its echo; higher ones let echo through.
_ALIKE = 0.45
_MOSTLY_REMOVED = 0.1


class _Recent:
    """The last seconds of a stream, addressed by sample number."""

    def __init__(self) -> None:
        self._ring = np.zeros(_MEMORY, np.float32)
        self._count = 0

    def add(self, samples: Samples) -> None:
        self._ring.put(np.arange(len(samples)) + self._count % _MEMORY, samples, mode="wrap")
        self._count += len(samples)

    def between(self, start: int, stop: int) -> Samples:
        return self._ring[np.arange(start, stop) % _MEMORY]


class EchoGuard:
    def __init__(self) -> None:
        self._canceller = EchoCanceller(RATE)
        self._waiting = np.zeros((2, 0), np.float32)
        self._heard, self._played = _Recent(), _Recent()
        self._since_played = 0  # samples; with no echo about, the canceller rests

    def clean(self, heard: Samples, played: Samples) -> Samples:
        """The microphone's sound with the echo removed. Utterances are found in this stream."""
        waiting = np.hstack([self._waiting, [heard, played]])
        ready = waiting.shape[1] // _STEP * _STEP
        (heard, played), self._waiting = waiting[:, :ready].copy(), waiting[:, ready:]
        self._heard.add(heard)
        self._played.add(played)
        self._since_played = 0 if played.any() else self._since_played + ready
        resting = not ready or self._since_played > _LONGEST_DELAY
        return np.asarray(heard if resting else self._canceller.process(heard, played), np.float32)

    def overlaps(self, utterance: Utterance) -> bool:
        """Whether the referee was speaking at the time, or had only just stopped."""
        start, end = round(utterance.start * RATE), round(utterance.end * RATE)
        return power(self._played.between(start - RATE // 5, end)) > 1e-6

    def undamaged(self, utterance: Utterance) -> Samples:
        """The utterance with the echo only subtracted. Empty if too much echo is left."""
        size = len(utterance.samples)
        start, end = utterance.offset - _LEARNING, utterance.offset + size
        played = self._played.between(start - _LONGEST_DELAY, end)
        samples = without_echo(self._heard.between(start, end), played)[-size:]
        return samples[:0] if likeness(samples, played[_LEARNING:]) > _ALIKE else samples

    def is_echo(self, utterance: Utterance) -> bool:
        start, end = utterance.offset, utterance.offset + len(utterance.samples)
        played = self._played.between(start - _LONGEST_DELAY, end)
        if power(played) < 1e-8:
            return False
        # Only speech frequencies count: the canceller also removes a car's rumble.
        before, after = _bands(self._heard.between(start, end)), _bands(utterance.samples)
        if after.sum() < _MOSTLY_REMOVED * before.sum():
            return True
        return likeness(utterance.samples, played) > _ALIKE


def likeness(sound: Samples, source: Samples) -> float:
    """The correlation of their spectrograms where `sound` fits into `source` best."""
    pattern = _spectrogram(sound)
    pattern = pattern - pattern.mean(axis=1, keepdims=True)
    pattern -= pattern.mean(axis=0)
    windows = sliding_window_view(_spectrogram(source), pattern.shape[1], axis=1)
    windows = windows - windows.mean(axis=2, keepdims=True)
    windows -= windows.mean(axis=0)
    products = np.einsum("bt,bdt->d", pattern, windows)
    norms = np.sqrt(np.einsum("bdt,bdt->d", windows, windows) * np.sum(pattern**2))
    return float(np.max(products / (norms + 1e-6)))


def _bands(samples: Samples) -> Samples:
    """Power by [band, frame]."""
    frames = sliding_window_view(samples, 512)[::_STEP] * np.hanning(512)
    return np.add.reduceat(np.abs(np.fft.rfft(frames)) ** 2, _BAND_EDGES, axis=1)[:, :-1].T


def _spectrogram(samples: Samples) -> Samples:
    """Log power, down to 35 dB below the peak."""
    bands = _bands(samples)
    return np.asarray(np.log10(bands + bands.max() * 10**-3.5 + 1e-12), np.float32)
