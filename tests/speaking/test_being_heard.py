"""When the words of a reply begin, and how fast they can be."""

import re

import numpy as np
import pytest
import soundfile

from tests.support.talk import SAMPLE
from voice_referee.audio.echo import likeness
from voice_referee.audio.recordings import WaveWriter
from voice_referee.audio.samples import RATE
from voice_referee.desktop.speaker_lead import count_aloud
from voice_referee.desktop.speech import Speech
from voice_referee.speaking.announcer import Announcer
from voice_referee.speaking.voice import trimmed


def onset_of(words, sound):
    return np.correlate(np.pad(sound, (0, RATE)), words[: RATE // 4]).argmax() / RATE


def test_words_do_not_wait_for_a_long_tune(system_voice):
    announcer = Announcer(system_voice)
    [words] = announcer.sounds((), "Взрыв слева.", 1.0, 1.0)
    [reply] = announcer.sounds(("noise:220 C5:60",), "Взрыв слева.", 1.0, 1.0)
    assert onset_of(words, reply) == 0
    assert np.abs(reply[: RATE // 50]).max() > 0.1


def test_a_prepared_sentence_needs_no_synthesizer(system_voice, monkeypatch):
    announcer = Announcer(system_voice)
    announcer.prepare("Влево нельзя.", 1.0)
    monkeypatch.setattr(system_voice, "render", None)
    assert len(next(announcer.sounds((), "Влево нельзя.", 1.0, 1.0))) > RATE // 2


def test_a_speaker_that_wakes_half_a_second_late_gives_the_whole_direction(
    talk, system_voice, tmp_path
):
    talk.open(SAMPLE)
    talk.type("колонка глотает начало")
    talk.open()  # the setting is kept
    recording = WaveWriter(tmp_path / "reply.wav")
    Speech(system_voice, None, recording).say(talk.type("влево").reply, talk.session.settings)
    recording.close()
    sound, _ = soundfile.read(tmp_path / "reply.wav", dtype="float32")
    wakes = np.flatnonzero(np.abs(sound) > 0.02)[0] + RATE // 2
    words = trimmed(system_voice.render("Влево, пусто.", 1.0))
    assert onset_of(words, sound[wakes:]) > 0.05 and likeness(words, sound[wakes:]) > 0.7
    talk.type("отвечай сразу")
    assert not talk.session.settings.lead_tune


def test_the_count_of_check_has_one_number_to_each_step_of_the_lead(system_voice):
    steps = np.abs(count_aloud(system_voice, 1.0)).reshape(4, -1)
    assert steps[:, : RATE // 5].max(axis=1).min() > 0.2 and not steps[:, -1].any()


def test_the_top_speed_is_450_words_a_minute(talk, system_voice):
    talk.open(SAMPLE)
    text = re.sub(r"[^\w ]", "", talk.type("правила").reply.say)
    assert talk.type(*["говори быстрее"] * 7).reply.say == "Быстрее не могу."
    talk.open()
    fastest = len(trimmed(system_voice.render(text, talk.session.settings.pace)))
    assert len(text.split()) * 60 * RATE / fastest == pytest.approx(450, rel=0.15)
