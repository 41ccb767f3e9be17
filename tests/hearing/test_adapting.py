"""One copy of the weights listens both as published and as adapted to the game."""

import numpy as np
import pytest

from tests.support import festival
from tests.support.hearing import decided, grammar_in, recognized
from voice_referee.audio.samples import RATE
from voice_referee.desktop import models
from voice_referee.desktop.telling import print_only
from voice_referee.hearing.recognizer import at_once
from voice_referee.hearing.whisper.looks import close_look, glance
from voice_referee.hearing.whisper.network import Network
from voice_referee.hearing.whisper.recognizer import WhisperRecognizer

PLAY = grammar_in("play")


@pytest.fixture
def blast():
    return np.pad(festival.clips("взрываю стену справа")[0], RATE // 4)


def test_with_no_gain_the_copy_is_the_published_model(published_whisper, adapted_whisper, blast):
    published, copy = (
        at_once(close_look(Network(each), blast, PLAY))
        for each in (published_whisper, adapted_whisper)
    )
    assert copy.sentences == pytest.approx(published.sentences, abs=1e-3)
    assert "взрываю стену справа" in copy.sentences


def test_adapted_it_needs_no_prompt_and_writes_in_small_letters(adapted_whisper):
    clip = np.pad(festival.clips("скоро приедем к бабушке")[0], RATE // 4)
    readings = at_once(glance(Network(adapted_whisper), clip, PLAY))
    assert readings.likeliest() == "скоро приедем к бабушке"


def test_a_model_with_no_adaptation_is_prompted_instead(published_whisper, tmp_path, blast):
    (other := tmp_path / "other").symlink_to(published_whisper)
    network = Network(models.adapted(other, print_only))
    assert not network.is_adapted
    assert decided(recognized(WhisperRecognizer(network), blast, PLAY)) == ("act", "blast right")


def test_a_new_adaptation_needs_no_download_and_replaces_the_old_copy(
    published_whisper, tmp_path, monkeypatch
):
    monkeypatch.setenv("VOICE_REFEREE_MODELS", str(tmp_path / "models"))
    (outdated := tmp_path / "models" / f"{models.WHISPER}.0123abcd").mkdir(parents=True)
    (converted := outdated.with_name(models.WHISPER)).symlink_to(published_whisper)
    copy = models.fetch_adapted(models.WHISPER, print_only)
    assert sorted(outdated.parent.glob("whisper*")) == [converted, copy]
    assert Network(copy).is_adapted
