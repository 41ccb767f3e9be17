"""Runs the converted graphs."""

from pathlib import Path

import numpy as np

from voice_referee.audio.samples import Samples
from voice_referee.errors import RefusalError
from voice_referee.hearing.recognizer import DAMAGED_MODEL
from voice_referee.hearing.runtime import session
from voice_referee.hearing.whisper.looks import starts_in
from voice_referee.hearing.whisper.tree import Feed, Scores
from voice_referee.hearing.whisper.vocabulary import DECODER, ENCODER, Vocabulary

Tensors = dict[str, Samples]


class Network:
    """Meets `looks.Model`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            self.vocabulary = Vocabulary(folder)
            self._decoder, self._encoder = session(folder / DECODER), session(folder / ENCODER)
            self._starts = starts_in(folder)
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise RefusalError(DAMAGED_MODEL, f"папка {folder}") from error
        self.is_adapted = True in self._starts
        self._audio_names = [it.name for it in self._encoder.get_outputs() if "audio" in it.name]
        self._past_names = [it.name for it in self._decoder.get_inputs() if "past" in it.name]
        self._output_names = ["scores", *(it.replace("past", "present") for it in self._past_names)]

    async def listen(self, mel: Samples, adapted: bool) -> None:
        self._memory = Tensors()  # frees the last utterance's first
        audio = self._encoder.run(self._audio_names, {"mel": mel[None]} | self._starts[adapted])
        no_text = dict.fromkeys(self._past_names, audio[0][:, :0])
        self._memory = dict(zip(self._audio_names, audio, strict=True)) | no_text

    async def score(self, feed: Feed) -> Scores:
        inputs = {
            "tokens": np.array(feed.tokens, np.int64),
            "positions": np.array(feed.positions, np.int64),
            "mask": feed.mask,
        }
        scores, *text = self._decoder.run(self._output_names, inputs | self._memory)
        self._memory.update(zip(self._past_names, text, strict=True))
        return np.asarray(scores)
