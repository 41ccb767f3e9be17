import numpy as np
import pytest

from tests.support import outside
from tests.support.festival import clips
from tests.support.hearing import exchanges
from tests.support.quests import WORDS
from tests.support.talk import Talk
from voice_referee.audio.samples import silence
from voice_referee.desktop import models
from voice_referee.desktop.telling import print_only
from voice_referee.errors import RefusalError
from voice_referee.hearing.whisper.network import Network
from voice_referee.hearing.whisper.recognizer import WhisperRecognizer
from voice_referee.speaking.system_voice import SystemVoice

pytest_plugins = ["tests.lanes"]


def pytest_addoption(parser):
    parser.addoption("--portable", action="store_true", help=outside.__doc__)


def pytest_configure(config):
    outside.portable = config.getoption("portable")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's saves, or reaches for Vosk's site."""
    monkeypatch.setenv("VOICE_REFEREE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("VOICE_REFEREE_VOSK_SITE", "")
    return tmp_path / "home"


@pytest.fixture
def talk(home):
    return Talk(home)


@pytest.fixture(scope="session")
def needs_download():
    outside.needs("a model")


@pytest.fixture(scope="session")
def published_whisper(needs_download):
    """Downloaded once, into the folder that play uses."""
    return models.fetch(models.WHISPER, print_only)


@pytest.fixture(scope="session")
def adapted_whisper(published_whisper):
    return models.adapted(published_whisper, print_only)


@pytest.fixture(scope="session")
def whisper(adapted_whisper):
    return WhisperRecognizer(Network(adapted_whisper))


@pytest.fixture
def system_voice():
    """Windows has no Russian voice until the user adds one."""
    try:
        return SystemVoice()
    except RefusalError:
        outside.needs("a Russian voice")
        raise


@pytest.fixture
def say(talk, whisper):
    """Says a phrase in Festival's voice. A question is answered, as a player would answer it."""
    clips(*WORDS.values(), "да", "сходи за меня")

    def answer_to(phrase):
        sound = np.concatenate([silence(0.5), *clips(phrase)])
        [exchange] = exchanges(whisper, sound, talk.session)
        exchange = answer_to("да") if exchange.decision == "ask" and phrase != "да" else exchange
        assert exchange.decision == "act", (phrase, exchange)
        return exchange

    return answer_to
