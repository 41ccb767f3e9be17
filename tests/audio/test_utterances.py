import hashlib
from importlib.resources import files

import numpy as np
import pytest

from voice_referee.audio.recordings import read_recording
from voice_referee.audio.samples import RATE, silence
from voice_referee.audio.silero import FRAME, Silero
from voice_referee.audio.utterances import SpeechTracker
from voice_referee.hearing.recognizer import at_once

_DEMO = np.concatenate(list(read_recording(files("voice_referee") / "demo/player.flac")))
_ONSET = np.flatnonzero(np.abs(_DEMO) > 0.02)[0]
COMMAND = _DEMO[_ONSET : _ONSET + RATE // 2]  # synthetic speech


def frames(sound):
    return sound[: len(sound) // FRAME * FRAME].astype(np.float32).reshape(-1, FRAME)


def noise(seconds, level):
    return np.random.default_rng(0).normal(0, level, round(seconds * RATE))


def utterances(sound):
    model, detector, found = Silero(), SpeechTracker(), []
    for frame in frames(sound):
        detector.note(frame, at_once(model.speech_probability(frame)))
        if detector.in_utterance and detector.quiet_frames > 10:
            found.append(detector.utterance())
            detector.close()
    return found


@pytest.mark.parametrize("noise_level", [0, 0.01])
def test_speech_is_found_where_it_is(noise_level):
    sound = np.concatenate([silence(1), COMMAND, silence(1.5), COMMAND, silence(1)])
    found = utterances(sound + noise(len(sound) / RATE, noise_level))
    bounds = [edge for each in found for edge in (each.start, each.end)]
    assert bounds == pytest.approx([1, 1.5, 3, 3.5], abs=0.2)


def test_silence_noise_and_clicks_are_not_speech():
    clicks = silence(3)
    clicks[:: RATE // 3] = 1
    assert utterances(np.concatenate([silence(1), noise(3, 0.1), clicks, silence(1)])) == []


def test_a_reset_forgets_all_that_was_heard():
    model = Silero()
    first = [at_once(model.speech_probability(each)) for each in frames(COMMAND)]
    model.reset()
    assert [at_once(model.speech_probability(each)) for each in frames(COMMAND)] == first


def test_the_model_is_the_one_that_silero_published():
    model = (files("voice_referee.models") / "silero_vad.onnx").read_bytes()
    published = "7ed98ddbad84ccac4cd0aeb3099049280713df825c610a8ed34543318f1b2c49"
    assert hashlib.sha256(model).hexdigest() == published
