"""Sound by frequency, a frame every 10 ms, as speech networks take it."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice_referee.audio.samples import RATE, Samples

WINDOW, HOP = 400, 160


def power_spectrum(samples: Samples) -> Samples:
    """[frame, frequency]"""
    frames = sliding_window_view(np.pad(samples, WINDOW // 2, "reflect"), WINDOW)[:-1:HOP]
    shape = np.hanning(WINDOW + 1)[:-1].astype(np.float32)
    return np.asarray(np.abs(np.fft.rfft(frames * shape)) ** 2, np.float32)


def in_mel_bands(power: Samples, bands: int) -> Samples:
    """[band, frame]"""
    # einsum stays off the BLAS threads, which would spin on the cores that a network needs next.
    return np.asarray(np.einsum("bf,tf->bt", _mel_filters(bands), power))


@cache
def _mel_filters(bands: int) -> Samples:
    """Slaney's scale: linear up to 1 kHz (15 mels), logarithmic above, filters of equal area."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    triangles = [np.interp(hertz, edges[band : band + 3], [0, 1, 0]) for band in range(bands)]
    return np.asarray(triangles * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)
