"""The synthetic voices: RHVoice's, through its C library, and Festival's."""

import ctypes
import random
import re
from ctypes import c_char_p, c_double, c_int, c_uint, c_void_p

import numpy as np

from tests.support import festival
from voice_referee.audio.samples import resampled

# No voice is in two groups. Whisper is adapted only to those whose licences allow derived work.
ADAPTING = ("festival", "aleksandr", "aleksandr-hq", "anna", "elena", "irina")
FITTING = ("artemiy", "arina", "mikhail", "tatiana", "vitaliy")
REPORTING = ("evgeniy-rus", "pavel", "victoria", "yuriy")

_TakeRate = ctypes.CFUNCTYPE(c_int, c_int, c_void_p)
_TakeSound = ctypes.CFUNCTYPE(c_int, ctypes.POINTER(ctypes.c_short), c_uint, c_void_p)


class _Engine(ctypes.Structure):
    """`RHVoice_init_params`"""

    _fields_ = (
        ("paths", c_void_p * 3),
        ("take_rate", _TakeRate),
        ("take_sound", _TakeSound),
        ("other_callbacks", c_void_p * 7),
        ("options", c_uint),
    )


class _Manner(ctypes.Structure):
    """`RHVoice_synth_params`"""

    _fields_ = (
        ("voice", c_char_p),
        ("absolute", c_double * 3),
        ("rate_pitch_volume", c_double * 3),
        ("punctuation_mode", c_int),
        ("punctuation", c_char_p),
        ("capitals_mode", c_int),
        ("flags", c_int),
    )


def spoken(voice, texts):
    """A clip for each text, each at a pace and pitch of its own."""
    if voice == "festival":
        return [trimmed(clip) for clip in festival.clips(*texts)]
    library, chance, rates, pieces = ctypes.CDLL("libRHVoice.so.5"), random.Random(voice), [], []
    library.RHVoice_new_tts_engine.restype = library.RHVoice_new_message.restype = c_void_p
    settings = _Engine(
        take_rate=_TakeRate(lambda rate, _: rates.append(rate) or 1),
        take_sound=_TakeSound(lambda sound, size, _: pieces.append(sound[:size]) or 1),
    )
    engine, clips = c_void_p(library.RHVoice_new_tts_engine(ctypes.byref(settings))), []
    for text in texts:
        how = (chance.uniform(0.6, 1.25), chance.uniform(0.7, 1.5), 1)
        manner = _Manner(voice.encode(), rate_pitch_volume=how)
        line = (_with_breaths(text, chance) + chance.choice("..!?,")).encode()
        message = library.RHVoice_new_message(
            engine, line, len(line), 0, ctypes.byref(manner), None
        )
        if not message or not library.RHVoice_speak(c_void_p(message)):
            raise SystemExit(f"RHVoice cannot speak as {voice}. Is rhvoice-russian installed?")
        library.RHVoice_delete_message(c_void_p(message))
        clips.append(trimmed(resampled(np.concatenate(pieces, dtype="f") / 2**15, rates[-1])))
        pieces.clear()
    return clips


def _with_breaths(text, chance):
    return re.sub(" ", lambda _: ", " if chance.random() < 0.06 else " ", text)


def trimmed(clip):
    audible = np.flatnonzero(np.abs(clip) >= np.abs(clip).max() / 100)
    return clip[max(audible[0] - 400, 0) : audible[-1] + 400]
