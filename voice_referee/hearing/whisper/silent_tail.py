"""A summary of the silence that Whisper expects after short speech.

Whisper was trained on 30 s windows. On a short one it is ten times faster, but it cannot tell
that the speech has ended, and repeats itself. The silent rest of a full window hardly depends on
what was said, so its attention keys and values are computed once, merged into a few dozen
weighted ones, and attended to along with every short window.
"""

import numpy as np
from onnxruntime import InferenceSession

from voice_referee.audio.samples import RATE, Samples
from voice_referee.hearing.whisper.features import log_mel
from voice_referee.hearing.whisper.onnx_builder import HEAD_WIDTH

# 24 hears a little worse. All 1,350 frames hear no better, and take half as long again.
_CLUSTERS = 64
_ROUNDS = 8
_FIRST_SILENT_FRAME = 150  # 3 s


def summarize(
    encoder: InferenceSession, heads: int, entries: int = _CLUSTERS
) -> dict[str, Samples]:
    """The encoder's `tail_` inputs."""
    no_tail = {
        each.name: np.zeros((heads, 1, 0) if "bias" in each.name else (heads, 0, HEAD_WIDTH), "f")
        for each in encoder.get_inputs()
        if each.name.startswith("tail_")
    }
    sound = np.random.default_rng(0).normal(size=RATE).astype(np.float32)
    results = encoder.run(None, {"mel": log_mel(np.pad(sound, (0, 29 * RATE)))[None]} | no_tail)
    silent = {
        each.name: result[:, _FIRST_SILENT_FRAME:]
        for each, result in zip(encoder.get_outputs(), results, strict=True)
    }
    tail = {}
    for layer in (name.removesuffix("_keys") for name in silent if name.endswith("_keys")):
        shares, sizes = _clusters(silent[f"{layer}_keys"], entries)
        tail[f"tail_{layer}_keys"] = shares @ silent[f"{layer}_keys"]
        tail[f"tail_{layer}_values"] = shares @ silent[f"{layer}_values"]
        tail[f"tail_{layer}_bias"] = np.log(sizes).transpose(0, 2, 1).copy()
    return tail


def _clusters(keys: Samples, count: int) -> tuple[Samples, Samples]:
    """K-means for each head: each frame's share in each cluster, and the clusters' sizes."""
    centres = keys[:, np.linspace(0, keys.shape[1] - 1, count).astype(int)]
    for _ in range(_ROUNDS):
        distances = (centres**2).sum(axis=2)[:, None] - 2 * keys @ centres.transpose(0, 2, 1)
        members = distances.argmin(axis=2)[:, None] == np.arange(count)[:, None]
        sizes = members.sum(axis=2, keepdims=True).astype(np.float32) + np.float32(1e-9)
        shares = members / sizes
        centres = shares @ keys
    return shares, sizes
