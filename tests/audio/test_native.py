"""Each library is replaced by a module that fails on import as the real one is known to."""

import sys
from importlib import import_module
from types import SimpleNamespace

import pytest

from voice_referee.audio import native
from voice_referee.audio.devices import portaudio
from voice_referee.audio.silero import Silero
from voice_referee.errors import RefusalError


def load_vosk():
    with native.loading_library():
        import_module("vosk")


@pytest.mark.parametrize(
    ("platform", "module", "error", "load", "advice"),
    [
        ("linux", "sounddevice", "OSError('PortAudio library not found')", portaudio, "portaudio2"),
        ("linux", "sounddevice", "Exception('Error initializing')", portaudio, "initializing"),
        ("linux", "vosk", "OSError('libatomic.so.1: cannot open')", load_vosk, "libatomic1"),
        ("win32", "onnxruntime", "ImportError('DLL load failed')", Silero, "vc_redist"),
        ("darwin", "onnxruntime", "ImportError('Symbol not found')", Silero, "заново"),
    ],
)
def test_a_library_that_cannot_load_is_refused_with_a_remedy(
    platform, module, error, load, advice, tmp_path, monkeypatch
):
    (tmp_path / f"{module}.py").write_text(f"raise {error}")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, module, raising=False)
    monkeypatch.setattr(native, "sys", SimpleNamespace(platform=platform))
    with pytest.raises(RefusalError) as refusal:
        load()
    assert advice in refusal.value.detail
    assert not any(sign.isascii() and sign.isalpha() for sign in refusal.value.say)
