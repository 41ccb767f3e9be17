"""What the fitted confidence makes of given readings."""

import hashlib
import json
from importlib.resources import files

import numpy as np
import pytest

from tests.support.hearing import decided, grammar_in
from voice_referee.audio.samples import RATE, silence
from voice_referee.dialogue.heard import FAINTEST
from voice_referee.hearing.whisper.evidence import Sound
from voice_referee.hearing.whisper.opinions import joint_opinion, opinion_of
from voice_referee.hearing.whisper.search import Readings
from voice_referee.hearing.whisper.transcript import transcripts
from voice_referee.hearing.whisper.weights import FILE, record

PLAY = grammar_in("play")


def opinions(sentences, clipped=0.0):
    """By each look, and by both."""
    weights, sound, readings = record(), Sound(1.2, clipped), Readings(sentences)
    looks = [opinion_of(readings, PLAY, sound, it) for it in (weights.glance, weights.close_look)]
    joinings = weights.with_same_model, weights.with_larger_model
    looks += [joint_opinion(looks[0], readings, each) for each in joinings]
    return [each.best() for each in looks]


@pytest.mark.parametrize(
    ("likelier", "rival"),
    [
        ("иду вниз", "иду вверх"),
        ("взрываю стену слева", "взрываю стену справа"),
        ("маша идти вверх", "маша иди вверх"),
    ],
)
def test_a_shared_beginning_lends_no_confidence_to_the_word_that_differs(likelier, rival):
    assert {decided(each)[0] for each in opinions({likelier: -0.3, rival: -1.4})} == {"ask"}
    assert {decided(each)[0] for each in opinions({likelier: -0.01, rival: -8})} == {"act"}


def test_a_shared_beginning_does_not_make_other_words_a_misspelling():
    def decisions(free):
        readings = Readings({"взрываю стену снизу": -1.8}, {free: -0.1})
        return decided(opinion_of(readings, PLAY, Sound(1.5), record().glance).best())[0]

    assert decisions("взрываю стену завтра") != "act"
    assert decisions("взрываю стену снизо") == "act"


def test_clipping_lowers_confidence():
    readings = {"влево": -0.1, "вверх": -3.0}
    for clean, shouted in zip(opinions(readings), opinions(readings, clipped=0.3), strict=True):
        assert shouted.confidence < clean.confidence


def test_the_confidence_was_fitted_for_the_adaptation_that_is_shipped():
    models = files("voice_referee.models")
    digest = hashlib.sha256((models / "whisper-base.npz").read_bytes()).hexdigest()
    assert json.loads((models / FILE).read_bytes())["name"] == f"whisper-base-{digest[:12]}"


def test_a_real_word_is_a_stronger_rival_than_a_misspelling():
    def decision(free):
        readings = Readings({"вправо": -1.0}, {free: -0.5})
        return decided(opinion_of(readings, PLAY, Sound(1.0), record().glance).best())[0]

    assert decision("право") != decision("фправа") == "act"


def test_more_words_than_the_sound_could_hold_are_no_transcript():
    readings = Readings(free={"Стреляю вверх. Иду вниз. Налево. Влево. Вправо.": -1.0})
    [slow], [hurried] = (transcripts(readings, seconds) for seconds in (3.0, 0.9))
    assert slow.confidence > FAINTEST > hurried.confidence


def test_a_transcript_keeps_its_near_rivals_that_sound_different():
    free = {"Пять мир.": -0.3, "Пять.": -9.0, "пять мир": -1.0, "пять мин": -3.5, "Пять Мин.": -3.0}
    found = transcripts(Readings(free=free), seconds=1.5)
    assert [each.text for each in found] == ["Пять мир.", "Пять Мин."]


def test_a_breath_is_not_sound_that_holds_unread_words():
    word = np.random.default_rng(0).normal(0, 0.1, RATE // 2).astype(np.float32)

    def seconds(gap):
        return Sound.of(np.concatenate([silence(0.3), word, silence(gap), word])).seconds

    assert (seconds(0.1), seconds(0.6)) == pytest.approx((1.4, 1.3))
