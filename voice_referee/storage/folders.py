"""Where things are kept."""

import os
from pathlib import Path

import platformdirs

_APP = "voice-referee"


def home() -> Path:
    return Path(os.environ.get("VOICE_REFEREE_HOME") or platformdirs.user_data_dir(_APP, False))


def models() -> Path:
    return Path(os.environ.get("VOICE_REFEREE_MODELS") or platformdirs.user_cache_dir(_APP, False))
