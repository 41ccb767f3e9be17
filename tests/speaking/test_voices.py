import numpy as np
import pytest

from tests.support.talk import SAMPLE
from voice_referee.audio.samples import RATE, power
from voice_referee.desktop import engines, models
from voice_referee.speaking.announcer import Announcer
from voice_referee.speaking.piper_voice import PiperVoice
from voice_referee.speaking.system_voice import SystemVoice
from voice_referee.storage.model_store import gather_voice, manifest

ENGLISH = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"


@pytest.fixture(scope="module")
def english_piper(needs_download):
    """The adapter is the same for every language, and this voice is the easier to get."""
    files = {ENGLISH: "", f"{ENGLISH}.json": ""}
    model = manifest()[models.PIPER].model_copy(update={"name": "piper-en", "files": files})
    return models.store().fetch(model, gather_voice)


@pytest.fixture(params=["system", "piper"])
def voice_and_text(request):
    if request.param == "system":
        return request.getfixturevalue("system_voice"), "Взрыв справа, проход открыт."
    return PiperVoice(request.getfixturevalue("english_piper")), "The wall on the right is gone."


def test_a_voice_speaks_at_the_pace_asked_and_prints_nothing(voice_and_text, capfd):
    voice, text = voice_and_text
    usual, fast = voice.render(text, 1.0), voice.render(text, 1.7)
    assert 1 < len(usual) / RATE < 4
    assert power(usual) > 1e-4
    assert len(fast) < 0.85 * len(usual)
    assert capfd.readouterr().out == ""


def test_piper_is_preferred_once_its_voice_is_there(english_piper, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_REFEREE_MODELS", str(tmp_path))
    assert isinstance(engines.load_voice(print), SystemVoice)
    (tmp_path / models.PIPER).symlink_to(english_piper)
    assert isinstance(engines.load_voice(print), PiperVoice)


def sound(announcer, text):
    return np.concatenate(list(announcer.sounds((), text, 1.0, 1.0)))


def test_control_codes_and_markup_do_not_reach_the_synthesizer(system_voice):
    announcer = Announcer(system_voice)
    plain = len(sound(announcer, "Ходит Маша."))
    assert len(sound(announcer, "Ходит \x01<[[Маша]]>.")) == pytest.approx(plain, rel=0.1)


def test_a_plain_step_takes_under_two_seconds_to_say(talk, system_voice):
    talk.open(SAMPLE)
    reply = talk.type("влево").reply
    pieces = Announcer(system_voice).sounds(reply.tunes, reply.say, 1.0, 1.0)
    assert sum(map(len, pieces)) < 2 * RATE
