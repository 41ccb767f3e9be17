"""Turns a few synthetic voices into an endless supply of unlike examples."""

import numpy as np
from scipy.ndimage import gaussian_filter, map_coordinates, zoom

from scripts.hearing import cabin
from voice_referee.audio.samples import RATE, silence
from voice_referee.hearing.whisper.features import BANDS, log_mel

BATCH, BATCHES_SORTED_TOGETHER = 16, 24
WORDLESS, TWO_PHRASES = 0.02, 0.04  # shares of the examples
LONGEST_SECONDS = 6
MEL_A_DECIBEL = 1 / 40


def batches(spoken, chance):
    """Pairs of texts and their spectrograms, for ever. Examples of like length go together."""
    talk = [clip for text, clip in spoken if text.count(" ") > 2]
    while True:
        pool = [_example(spoken, talk, chance) for _ in range(BATCH * BATCHES_SORTED_TOGETHER)]
        pool.sort(key=lambda each: each[1].shape[1])
        for start in chance.permutation(BATCHES_SORTED_TOGETHER) * BATCH:
            texts, mels = zip(*pool[start : start + BATCH], strict=True)
            frames = mels[BATCH // 2].shape[1] // 8 * 8  # each new shape costs PyTorch memory
            yield texts, np.array([_less_regular(mel, frames, chance) for mel in mels], "f")


def _example(spoken, talk, chance):
    place = chance.integers(1, len(spoken))
    text, clip = spoken[place]
    if chance.random() < TWO_PHRASES:  # neighbours are in one voice
        first_text, first = spoken[place - 1]
        breath = silence(chance.uniform(0.05, 0.6))
        text, clip = f"{first_text} {text}", np.concatenate([first, breath, clip])
    if chance.random() < WORDLESS or len(clip) > LONGEST_SECONDS * RATE:
        text, sound = "", cabin.made_up_noise(round(RATE * chance.uniform(0.6, 1.6)), chance)
    else:
        # In noise the detector may open early, or close late.
        around = [each * chance.choice([1, 2.5], p=[0.9, 0.1]) for each in (0.28, 0.17)]
        sound = cabin.in_a_cabin(clip, talk, chance, around=around)
    return text, log_mel(sound.astype("f"))


def _less_regular(mel, frames, chance):
    """People stretch some sounds and swallow others, and no two place their formants alike."""
    peak = mel.max()
    pace = np.exp(_smooth((1, 2 + frames // 12), (1, frames), chance)[0] * 0.3)
    times = (np.cumsum(pace) - pace[0]) / (pace.sum() - pace[0]) * (mel.shape[1] - 1)
    shifts = _smooth((5, 2 + frames // 25), (BANDS, frames), chance) * chance.uniform(0, 1.2)
    bands = np.arange(BANDS)[:, None] + shifts
    mel = map_coordinates(mel, np.broadcast_arrays(bands, times), order=1, mode="nearest")
    gains = _smooth((8, 2 + frames // 8), (BANDS, frames), chance) * chance.uniform(0, 4)
    sharper = (mel - gaussian_filter(mel, (2, 1))) * chance.uniform(-0.3, 0.4)
    mel = mel + gains * MEL_A_DECIBEL + sharper
    return mel - mel.max() + peak


def _smooth(knots, shape, chance):
    return zoom(chance.normal(size=knots), np.divide(shape, knots), order=1, mode="nearest")
