"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice_referee.audio.samples import RATE, Samples

_WINDOW, _HOP, _BANDS = 400, 160, 80
# Every utterance is brought to this level, so that silence is always the same silence.
_PEAK = 1.0


@cache
def _mel_filters() -> Samples:
    """Slaney's scale: linear up to 1 kHz (15 mels), logarithmic above, filters of equal area."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    triangles = [np.interp(hertz, edges[band : band + 3], [0, 1, 0]) for band in range(_BANDS)]
    return np.asarray(triangles * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)


def padded(utterance: Samples) -> Samples:
    return np.pad(utterance, RATE // 5)


def log_mel(samples: Samples) -> Samples:
    """[band, frame], a frame every 10 ms."""
    frames = sliding_window_view(np.pad(samples, _WINDOW // 2, "reflect"), _WINDOW)[:-1:_HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1].astype(np.float32))) ** 2
    # einsum stays off the BLAS threads, which would spin on the cores that the model needs next.
    levels = np.log10(np.maximum(np.einsum("bf,tf->bt", _mel_filters(), power), 1e-10))
    return np.asarray((np.maximum(levels - levels.max(), -8) + _PEAK + 4) / 4, np.float32)
