"""With its telemetry on, ONNX Runtime writes a device id and queued reports into the home."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the folder is known for Linux")


def traces(code, home, **environment):
    # A bare environment: ONNX Runtime also keeps quiet when it sees that it runs in CI.
    home.mkdir()
    subprocess.run([sys.executable, "-c", code], env={"HOME": str(home), **environment}, check=True)
    return [path.name for path in home.rglob("*")]


def test_onnx_runtime_left_alone_leaves_traces(tmp_path):
    """Or else the tests below would prove nothing."""
    assert "deviceid" in traces("import onnxruntime", tmp_path / "user")


@pytest.mark.parametrize(
    "code",
    [
        "import voice_referee, onnxruntime",
        "from voice_referee.audio.silero import Silero; Silero()",
        "import voice_referee.hearing.whisper.recognizer, onnxruntime",
        "import voice_referee.speaking.piper_voice, onnxruntime",
    ],
)
def test_no_entry_point_leaves_any(code, tmp_path):
    assert traces(code, tmp_path / "user", ORT_DISABLE_TELEMETRY="0") == []
