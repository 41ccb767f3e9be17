"""Runs the converted graphs."""

import os
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime

from voice_referee.audio.native import returning_freed_memory
from voice_referee.audio.samples import Samples
from voice_referee.errors import RefusalError
from voice_referee.hearing.recognizer import DAMAGED_MODEL
from voice_referee.hearing.whisper.starts import Start, Tensors, adapted_start, published_start
from voice_referee.hearing.whisper.tree import Feed, Scores
from voice_referee.hearing.whisper.vocabulary import DECODER, ENCODER, Vocabulary


@cache
def _share_working_memory() -> None:
    """The graphs run one at a time, and each would keep a pool of its own."""
    arena, usual = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, onnxruntime.OrtMemType.DEFAULT
    memory = onnxruntime.OrtMemoryInfo("Cpu", arena, 0, usual)
    onnxruntime.create_and_register_allocator(memory, onnxruntime.OrtArenaCfg({}))


def session(path: Path) -> onnxruntime.InferenceSession:
    _share_working_memory()
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.use_env_allocators", "1")
    options.intra_op_num_threads = min(os.cpu_count() or 1, 4)
    # Each graph has its own threads; idle ones that spin would starve the other graph's.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.enable_mem_pattern = False  # it would keep a plan for every input shape
    options.log_severity_level = 4
    with returning_freed_memory():
        return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])


class Network:
    """Meets `looks.Model`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            self.vocabulary = Vocabulary(folder)
            self.decoder, self.encoder = session(folder / DECODER), session(folder / ENCODER)
            self.published, self.adapted = published_start(folder), adapted_start(folder)
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise RefusalError(DAMAGED_MODEL, f"папка {folder}") from error
        self.learned_tokens = self.adapted.past_tokens if self.adapted else 0
        self.audio_names = [
            each.name for each in self.encoder.get_outputs() if "audio" in each.name
        ]
        self.cache_names = [
            each.name for each in self.decoder.get_outputs() if each.name != "scores"
        ]

    async def listen(self, mel: Samples, adapted: bool) -> None:
        start = self.adapted if adapted and self.adapted else self.published
        self._audio, self._past = Tensors(), start.past  # frees the last utterance's memory first
        self._audio = self.encode(mel, start)

    async def score(self, feed: Feed) -> Scores:
        scores, self._past = self.decode(feed, self._audio, self._past)
        return scores

    def encode(self, mel: Samples, start: Start) -> Tensors:
        audio = self.encoder.run(self.audio_names, {"mel": mel[None]} | start.tail)
        return dict(zip(self.audio_names, audio, strict=True))

    def decode(self, feed: Feed, audio: Tensors, past: Tensors) -> tuple[Scores, Tensors]:
        """The scores, and the past for the next call."""
        names = [name.replace("present", "past") for name in self.cache_names]
        past = past or dict.fromkeys(names, audio[self.audio_names[0]][:, :0])
        inputs = {
            "tokens": np.array(feed.tokens, np.int64),
            "positions": np.array(feed.positions, np.int64),
            "mask": feed.mask,
        }
        scores, *present = self.decoder.run(["scores", *self.cache_names], inputs | audio | past)
        return scores, dict(zip(names, present, strict=True))
