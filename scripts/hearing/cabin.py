"""Makes a clean synthetic clip sound as if someone else had said it in a moving car."""

import numpy as np

from voice_referee.audio.samples import RATE, power, resampled

_BANDS_HERTZ = np.array([30, 80, 160, 320, 640, 1000, 1500, 2200, 3200, 4500, 6000, 8000])
BANDS = len(_BANDS_HERTZ)


def filtered(sound, decibels):
    """With those gains at `_BANDS_HERTZ`."""
    size = 1 << len(sound).bit_length()
    gains = 10 ** (np.interp(np.fft.rfftfreq(size, 1 / RATE), _BANDS_HERTZ, decibels) / 20)
    return np.fft.irfft(np.fft.rfft(sound, size) * gains)[: len(sound)]


def _wandering(size, chance, changes_a_second):
    knots = chance.normal(size=2 + round(size / RATE * changes_a_second))
    return np.interp(np.linspace(0, len(knots) - 1, size), np.arange(len(knots)), knots)


def at_level(sound, decibels, reference):
    return sound * np.sqrt(reference / (power(sound) + 1e-12)) * 10 ** (decibels / 20)


def another_speaker(clip, chance):
    """A longer or shorter throat, down to a child's, uneven loudness, and another microphone."""
    faster = chance.uniform(1.15, 1.4) if chance.random() < 0.2 else chance.uniform(0.85, 1.17)
    clip = resampled(clip, round(RATE * faster, -2))
    clip = clip * 10 ** (3 * _wandering(len(clip), chance, 8) / 20)
    colour = chance.normal(0, 4, len(_BANDS_HERTZ)) + chance.normal(0, 5) * np.linspace(-1, 1, 12)
    if chance.random() < 0.2:  # a telephone's band
        colour += np.array([-30, -25, -12, 0, 0, 0, 0, 0, -3, -50, -60, -60])
    return filtered(clip, colour)


def reverberated(sound, chance):
    decay = chance.uniform(0.008, 0.07) * RATE
    response = chance.normal(size=round(5 * decay)) * np.exp(-np.arange(round(5 * decay)) / decay)
    response *= 10 ** (chance.uniform(-18, 2) / 20) / np.linalg.norm(response)
    response[0] = 1
    size = 1 << (len(sound) + len(response)).bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[: len(sound)]


def made_up_noise(size, chance):
    """Rumble, wind or hiss, at times with an engine, raindrops or thumps."""
    slope = chance.uniform(-7, 0) * np.log2(_BANDS_HERTZ / chance.uniform(60, 900)).clip(0)
    noise = filtered(chance.normal(size=size), slope + chance.normal(0, 4, len(slope)))
    noise *= 10 ** (chance.uniform(0, 3) * _wandering(size, chance, chance.uniform(1, 8)) / 20)
    level = power(noise)
    if chance.random() < 0.3:
        turns = np.cumsum(chance.uniform(25, 110) * (1 + _wandering(size, chance, 1) / 30)) / RATE
        engine = sum(chance.random() / n * np.sin(2 * np.pi * n * turns) for n in range(1, 9))
        noise += at_level(engine, chance.uniform(-15, 0), level)
    if chance.random() < 0.4:
        knocks = (chance.random(size) < 10 ** chance.uniform(0, 2.5) / RATE) * chance.random(size)
        ring = round(10 ** chance.uniform(1.3, 3.3))
        knocks = np.convolve(knocks**2, np.exp(-5 * np.arange(ring) / ring))[:size]
        knocks = filtered(knocks * chance.normal(size=size), chance.normal(0, 8, len(slope)))
        noise += at_level(knocks, chance.uniform(-15, 3), level)
    return noise


def in_a_cabin(clip, talk, chance, noise=made_up_noise, around=(0.32, 0.2)):
    """`talk` is clips to be heard faintly behind it. `around` is in seconds, before and after."""
    speech = another_speaker(clip, chance)
    level = power(speech)
    sound = np.pad(speech, [round(RATE * each * chance.uniform(0.5, 1.3)) for each in around])
    if chance.random() < 0.6:
        sound = reverberated(sound, chance)
    if chance.random() < 0.12:
        others = np.concatenate([talk[place] for place in chance.integers(len(talk), size=4)])
        others = np.resize(np.roll(others, chance.integers(len(others))), len(sound))
        sound += at_level(others, chance.uniform(-32, -12), level)
    quiet = chance.random() < 0.25
    decibels = chance.triangular(15, 15, 90) if quiet else chance.uniform(-3, 15)
    sound += at_level(noise(len(sound), chance), -decibels, level)
    sound /= np.abs(sound).max()
    if chance.random() < 0.12:  # a shout
        sound = np.clip(sound * 10 ** (chance.uniform(4, 26) / 20), -1, 1)
    return (sound * chance.uniform(0.1, 1)).astype(np.float32)
