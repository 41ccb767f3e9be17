"""What the voiceprint's network is given: the speech, with the steady noise taken out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_referee.audio.levels import clipped_share
from voice_referee.audio.samples import Samples
from voice_referee.audio.spectra import in_mel_bands, power_spectrum
from voice_referee.hearing.whisper.features import BANDS, on_whispers_scale

COARSE_BANDS = 40  # as the speaker encoder was trained, on power and not its logarithm
_COARSE_LEVEL = 0.7
_NOISE_SHARE = 0.2  # of the frames, the quietest
_TAKEN_OUT, _LEAST_LEFT = 1.8, 0.1  # times the noise; of the sound
_OF_A_VOICE = slice(3, 60)  # bands, 130 Hz to 3.7 kHz
_MOST_FRAMES, _AROUND = 120, 6  # more costs time, and tells little more


class Features(NamedTuple):
    inputs: dict[str, Samples]
    conditions: dict[str, float]  # on which it depends how far the print can be trusted


def features_of(utterance: Samples) -> Features:
    spectrum = power_spectrum(utterance / (np.abs(utterance).max() + np.float32(1e-9)))
    fine, coarse = (in_mel_bands(spectrum, bands) + 1e-10 for bands in (BANDS, COARSE_BANDS))
    by_level = np.argsort(np.log(fine).mean(axis=0))
    quiet = by_level[: max(1, round(_NOISE_SHARE * len(by_level)))]
    noise = fine[:, quiet].mean(axis=1, keepdims=True)
    strength = np.maximum(fine - _TAKEN_OUT * noise, 1e-10)[_OF_A_VOICE].sum(axis=0)
    speech = _frames_of_speech(strength / strength.max())
    weights = strength[speech] ** 0.25 / np.sum(strength[speech] ** 0.25)
    over_noise = np.log10(np.clip(fine[:, speech] / noise, 1, 1e3)).mean(axis=0) @ weights
    fine, coarse = (_without_noise(each, quiet)[:, speech] for each in (fine, coarse))
    coarse *= _COARSE_LEVEL / (coarse.sum(axis=0) @ weights)
    inputs = {
        "fine": on_whispers_scale(fine)[None],
        "coarse": coarse.T[:, None],
        "weights": weights,
    }
    conditions = {
        "always": 1.0,
        "over_noise": np.log(over_noise + 0.05),
        "length": -np.log(weights @ weights),
        "clipped": clipped_share(utterance),
    }
    return Features(
        {name: np.ascontiguousarray(each, np.float32) for name, each in inputs.items()},
        {name: float(each) for name, each in conditions.items()},
    )


def _without_noise(power: Samples, quiet: NDArray[np.intp]) -> Samples:
    noise = power[:, quiet].mean(axis=1, keepdims=True)
    return np.asarray(np.maximum(power - _TAKEN_OUT * noise, _LEAST_LEFT * power))


def _frames_of_speech(strength: Samples) -> slice:
    """Of a long utterance, the strongest stretch."""
    so_far = np.cumsum(strength**0.75)
    first, last = np.searchsorted(so_far, so_far[-1] * np.array([0.02, 0.98]))
    first, last = max(0, first - _AROUND), min(len(strength), last + 2 * _AROUND)
    if last - first > _MOST_FRAMES:
        first = int(np.argmax(so_far[_MOST_FRAMES:] - so_far[:-_MOST_FRAMES]))
    return slice(first, min(last, first + _MOST_FRAMES))
