"""The log-mel spectrogram that Whisper was trained on."""

import numpy as np

from voice_referee.audio.samples import RATE, Samples
from voice_referee.audio.spectra import in_mel_bands, power_spectrum

BANDS = 80
# Every utterance is brought to this level, so that silence is always the same silence.
_PEAK = 1.0


def padded(utterance: Samples) -> Samples:
    return np.pad(utterance, RATE // 5)


def log_mel(samples: Samples) -> Samples:
    """[band, frame]"""
    return on_whispers_scale(in_mel_bands(power_spectrum(samples), BANDS))


def on_whispers_scale(power: Samples) -> Samples:
    levels = np.log10(np.maximum(power, 1e-10))
    return np.asarray((np.maximum(levels - levels.max(), -8) + _PEAK + 4) / 4, np.float32)
