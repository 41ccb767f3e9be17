"""Makes several people of each speaker, and has each say a word in many kinds of noise."""

import numpy as np

from scripts.hearing import cabin
from voice_referee.audio.samples import RATE, power, resampled

THROATS = (0.87, 1.0, 1.14, 1.3)  # how much faster the sound is played. The last is a child's
_MOST_TAKES = 90


def takes_of(clips, throat, chance):
    """One person in one seat. No two takes in a row have the same words."""
    microphone, order = chance.normal(0, 2, cabin.BANDS), chance.permutation(len(clips))
    room = chance.integers(2**30) if chance.random() < 0.5 else None
    for number in range(min(_MOST_TAKES, 2 * len(clips))):
        clip = clips[order[number % len(clips)]]
        speech = _a_phrase_of(
            resampled(clip, round(RATE * throat * chance.normal(1, 0.008), -2)), chance
        )
        speech = cabin.filtered(speech, microphone + chance.normal(0, 1, cabin.BANDS))
        yield _as_the_detector_cuts_it(speech, room, chance)


def _a_phrase_of(speech, chance):
    size = round(RATE * chance.uniform(0.45, 0.9 if chance.random() < 0.8 else 1.6))
    starts = chance.integers(max(1, len(speech) - size), size=3)
    return max((speech[start : start + size] for start in starts), key=power)


def _as_the_detector_cuts_it(speech, room, chance):
    sound = np.pad(
        speech, [round(RATE * chance.uniform(*it)) for it in ((0.2, 0.34), (0.08, 0.25))]
    )
    if room:
        sound = cabin.reverberated(sound, np.random.default_rng(room))
    decibels = chance.uniform(18, 45) if chance.random() < 0.3 else chance.uniform(2, 18)
    sound = sound + cabin.at_level(
        cabin.made_up_noise(len(sound), chance), -decibels, power(speech)
    )
    loudness = 10 ** (chance.uniform(4, 20) / 20) if chance.random() < 0.06 else 1  # a shout
    return np.clip(sound / np.abs(sound).max() * loudness, -1, 1).astype(np.float32)
