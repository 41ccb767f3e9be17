"""Silero's network, which tells speech from other sound, on ONNX Runtime."""

from importlib.resources import files

import numpy as np

from voice_referee.audio.native import loading_library
from voice_referee.audio.samples import RATE, Samples

FRAME = 512  # samples; the only size that Silero takes
_LEAD = 64  # samples that the network wants in front of each frame
_MODEL = files("voice_referee.models") / "silero_vad.onnx"  # from scripts/fetch_silero.py


def with_lead(frame: Samples) -> Samples:
    """The frame's own mirror image leads it: the detector's thresholds were set that way."""
    return np.concatenate([frame[_LEAD:0:-1], frame], dtype=np.float32)


class Silero:
    """Meets the listener's `Detector`."""

    _state: Samples  # what it remembers of earlier frames

    def __init__(self) -> None:
        with loading_library():
            import onnxruntime

        options = onnxruntime.SessionOptions()
        # More threads would spin over a fraction of a millisecond of work.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        # With its shapes known, the graph loses its branches and a third of its cost.
        options.add_free_dimension_override_by_name("batch", 1)
        options.add_free_dimension_override_by_name("sequence", _LEAD + FRAME)
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(
            _MODEL.read_bytes(), options, ["CPUExecutionProvider"]
        )
        self._rate = np.array(RATE, np.int64)
        self.reset()

    async def speech_probability(self, frame: Samples) -> float:
        """Of the next frame of a stream."""
        probability, self._state = self._session.run(
            None, {"input": with_lead(frame)[None], "state": self._state, "sr": self._rate}
        )
        return float(probability[0, 0])

    def reset(self) -> None:
        self._state = np.zeros((2, 1, 128), np.float32)
