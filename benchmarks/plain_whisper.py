"""The yardstick: Whisper as it is usually run, with a 30 s window, greedy, on int8 CTranslate2."""

import os
import time
from pathlib import Path

import ctranslate2
import numpy as np

from voice_referee.audio.samples import RATE, Samples
from voice_referee.hearing.whisper.features import log_mel

TASK = ["<|startoftranscript|>", "<|ru|>", "<|transcribe|>", "<|notimestamps|>"]


def time_plain_whisper(folder: Path, recordings: list[Samples]) -> list[float]:
    """Milliseconds for each recording, in the model alone."""
    model = ctranslate2.models.Whisper(
        str(folder), compute_type="int8", intra_threads=os.cpu_count()
    )
    times = []
    for samples in recordings:
        mel = np.ascontiguousarray(log_mel(np.pad(samples, (0, 30 * RATE - len(samples))))[None])
        began = time.perf_counter()
        model.generate(ctranslate2.StorageView.from_array(mel), [TASK], beam_size=1)
        times.append((time.perf_counter() - began) * 1000)
    return times
