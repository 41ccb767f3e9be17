import pytest

from tests.support.talk import Talk
from voice_referee.cli import engines
from voice_referee.hearing.whisper.recognizer import WhisperRecognizer


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's saves."""
    monkeypatch.setenv("VOICE_REFEREE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def talk(home):
    return Talk(home)


@pytest.fixture(scope="session")
def whisper_models():
    """Downloaded once, into the folder that play uses."""
    return engines.fetch(engines.WHISPER), engines.fetch(engines.SECOND_OPINION)


@pytest.fixture(scope="session")
def whisper(whisper_models):
    return WhisperRecognizer(*whisper_models)
