"""A natural neural voice, through the optional Piper."""

from pathlib import Path

import numpy as np
from piper import PiperVoice as Synthesizer
from piper import SynthesisConfig

from voice_referee.audio.samples import Samples, resampled
from voice_referee.errors import RefusalError
from voice_referee.speaking.espeak_spelling import for_espeak


class PiperVoice:
    def __init__(self, folder: Path) -> None:
        try:
            model = next(folder.glob("*.onnx"))
            self._synthesizer = Synthesizer.load(model)
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise RefusalError(f"Голос Piper повреждён (удалите папку {folder}).") from error
        self.name = f"Piper {model.stem}"

    def render(self, text: str, pace: float) -> Samples:
        config = SynthesisConfig(length_scale=1 / pace)
        chunks = self._synthesizer.synthesize(for_espeak(text), config)
        parts = [resampled(chunk.audio_float_array, chunk.sample_rate) for chunk in chunks]
        return np.concatenate([np.zeros(0, np.float32), *parts])
