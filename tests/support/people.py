"""Several people out of Festival's one synthetic voice: another throat, and another pitch."""

import subprocess

import numpy as np

from tests.support.festival import clips
from tests.support.outside import needs
from voice_referee.audio.samples import RATE

# In cents. Their pace stays the same.
MAN, WOMAN, CHILD, GIANT = 0, 450, 850, -400


def said_by(person, *phrases):
    needs("SoX")
    raw = ["--type", "f32", "--rate", str(RATE), "--channels", "1", "-"]
    command = ["sox", "-R", "-V1", *raw, *raw, "gain", "-6", *["pitch", str(person)] * bool(person)]
    shifted = (subprocess.check_output(command, input=clip.tobytes()) for clip in clips(*phrases))
    return [np.frombuffer(each, np.float32) for each in shifted]


def three_players_evening():
    """Three rounds for Аня, Боря and Вера in the open field; Боря's advice; a navigator."""
    rounds = ("шагаю вниз", "иду вверх", "шагаю вниз")
    moves = zip(*(said_by(person, *rounds) for person in (CHILD, MAN, WOMAN)), strict=True)
    advice, prompt = *said_by(MAN, "направо"), *said_by(GIANT, "поверните направо")
    return [clip for each in moves for clip in each], advice, prompt
