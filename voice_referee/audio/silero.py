"""Silero's network, which tells speech from other sound, on ONNX Runtime."""

from importlib.resources import files

import numpy as np

from voice_referee.audio.native import loading_library
from voice_referee.audio.samples import Samples

FRAME = 512  # samples; the only size that Silero takes
_LEAD = 64  # samples that the network wants in front of each frame
_MODEL = files("voice_referee.models") / "silero_vad.onnx"  # from scripts/fetch_silero.py


def in_frames(sound: Samples) -> tuple[Samples, Samples]:
    """Its whole frames, a row for each, and the rest."""
    size = len(sound) // FRAME * FRAME
    return sound[:size].reshape(-1, FRAME), sound[size:]


def with_leads(frames: Samples) -> Samples:
    """Each frame's own mirror image leads it: the detector's thresholds were set that way."""
    return np.concatenate([frames[:, _LEAD:0:-1], frames], axis=1, dtype=np.float32)


class Silero:
    """Meets the listener's `Detector`."""

    _hidden: Samples  # these two are what it remembers of earlier frames
    _cell: Samples

    def __init__(self) -> None:
        with loading_library():
            import onnxruntime

        options = onnxruntime.SessionOptions()
        # More threads would spin over a fraction of a millisecond of work.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every number of frames
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(
            _MODEL.read_bytes(), options, ["CPUExecutionProvider"]
        )
        self.reset()

    async def speech_probabilities(self, frames: Samples) -> list[float]:
        """Of the next frames of a stream."""
        if not len(frames):
            return []
        probabilities, self._hidden, self._cell = self._session.run(
            None, {"input": with_leads(frames), "h": self._hidden, "c": self._cell}
        )
        return list(probabilities.tolist())

    def reset(self) -> None:
        self._hidden = self._cell = np.zeros((1, 1, 128), np.float32)
