"""An offline voice referee for «Лабиринт» and two domino games."""

import os

from voice_referee.dialogue.session import Session

__all__ = ["Session"]

# ONNX Runtime reports to Microsoft unless this is set before its first import, ours or Piper's.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
