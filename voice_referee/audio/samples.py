"""Sound as the whole program passes it around: mono, 16 kHz, from -1 to 1."""

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
Samples = NDArray[np.float32]


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def power(samples: Samples) -> float:
    return float(np.mean(samples**2)) if len(samples) else 0.0


def mono(frames: NDArray[np.float32]) -> Samples:
    """From [frame, channel]. A channel that is wired the wrong way round would cancel the first."""
    frames = np.nan_to_num(frames[:, None] if frames.ndim == 1 else frames, posinf=1, neginf=-1)
    if frames.shape[1] == 1:
        return frames[:, 0]
    likeness = np.einsum("fc,f->c", frames, frames[:, 0])
    strengths = np.linalg.norm(frames, axis=0)
    signs = np.where(likeness < -0.8 * strengths * strengths[0], -1, 1).astype(np.float32)
    return np.asarray(np.einsum("fc,c->f", frames, signs / len(signs)), np.float32)


def resampled(samples: Samples, rate: float, to: float = RATE) -> Samples:
    import soxr  # a browser has none, and needs none

    return np.asarray(soxr.resample(samples, rate, to), np.float32)


def pcm16(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32_767).astype("<i2").tobytes()
