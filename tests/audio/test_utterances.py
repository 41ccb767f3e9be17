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
    detector, found = SpeechTracker(), []
    probabilities = at_once(Silero().speech_probabilities(frames(sound)))
    for frame, probability in zip(frames(sound), probabilities, strict=True):
        detector.note(frame, probability)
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


def test_after_a_reset_frames_one_by_one_get_what_they_got_together():
    model = Silero()
    together = at_once(model.speech_probabilities(frames(COMMAND)))
    model.reset()
    apart = [at_once(model.speech_probabilities(each[None]))[0] for each in frames(COMMAND)]
    assert apart == pytest.approx(together, abs=1e-4)


def test_the_model_is_the_one_that_silero_published():
    model = (files("voice_referee.models") / "silero_vad.onnx").read_bytes()
    published = "9ccdacc4719d8aa7e45a77536bfabec45a03ba1f2fad5e241ab4060b24238a85"
    assert hashlib.sha256(model).hexdigest() == published


@pytest.mark.parametrize(
    ("noise_level", "stirring", "is_still"), [(1e-4, 1, True), (1e-4, 5, False), (0.05, 1, False)]
)
def test_a_pause_is_still_in_real_quiet_with_nothing_stirring(noise_level, stirring, is_still):
    tracker, pause = SpeechTracker(), frames(noise(0.25, noise_level))
    pause[-1] *= stirring
    for sound, probability in ((frames(COMMAND), 1.0), (pause, 0.0)):
        for frame in sound:
            tracker.note(frame, probability)
    assert tracker.is_still == is_still
