"""One microphone and one speaker, each opened at its own rate."""

import time
from collections import deque
from functools import cache
from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray

from voice_referee.audio.devices import Kind, find_device, portaudio
from voice_referee.audio.samples import RATE, Samples, mono, resampled

_BLOCK_SECONDS = 0.02
# Less makes the speaker stutter while the recognizer has the cores; more delays every reply.
_LATENCY_SECONDS = 0.04
# For a machine so busy that the speaker has run dry that many times in mid-speech.
ROOMY_LATENCY_SECONDS, _STUTTERS = 0.2, 3
# A device that goes away or freezes raises nothing: its callbacks just stop.
_SILENT_SECONDS = 1.5
# Sound waits this long for a busy machine to take it; what is older is dropped.
_KEPT_SECONDS = 30.0
KEEP_AWAKE = 0.0005  # one wave in each block is 50 Hz, which nobody hears at this level


class _Stream:
    def __init__(self, kind: Kind, device: str | None, latency: float = _LATENCY_SECONDS) -> None:
        library = portaudio()
        number = None if device is None else find_device(device, kind).number
        about = library.query_devices(number, kind)
        self.rate = float(about["default_samplerate"])
        self._last_callback = time.monotonic()
        self._passed: deque[Samples] = deque(maxlen=round(_KEPT_SECONDS / _BLOCK_SECONDS))
        self._resampler = soxr.ResampleStream(self.rate, RATE, 1, quality="LQ")
        self._stream = (library.InputStream if kind == "input" else library.OutputStream)(
            device=about["index"],
            samplerate=self.rate,
            channels=min(about[f"max_{kind}_channels"], 2),
            blocksize=round(self.rate * _BLOCK_SECONDS),
            latency=latency,
            callback=self._callback,
        )
        self._stream.start()

    @property
    def alive(self) -> bool:
        return time.monotonic() - self._last_callback < _SILENT_SECONDS

    @property
    def waiting_seconds(self) -> float:
        return len(self._passed) * _BLOCK_SECONDS

    def take(self) -> Samples:
        """The sound that has passed through since the last call."""
        blocks = [self._passed.popleft() for _ in range(len(self._passed))]
        if not blocks:
            return np.zeros(0, np.float32)
        return np.asarray(self._resampler.resample_chunk(mono(np.concatenate(blocks))))

    def close(self) -> None:
        """Hangs for as long as the sound server is frozen."""
        self._stream.close(ignore_errors=True)

    def _callback(self, frames: NDArray[np.float32], *_: Any) -> None:
        self._passed.append(self._exchange(frames))
        self._last_callback = time.monotonic()

    def _exchange(self, frames: NDArray[np.float32]) -> Samples:
        """What to keep of them, by [frame, channel]."""
        return frames.copy()


class Microphone(_Stream):
    def __init__(self, device: str | None) -> None:
        super().__init__("input", device)


class Speaker(_Stream):
    """Never stops, and never plays perfect silence: either puts a Bluetooth speaker to sleep."""

    def __init__(self, device: str | None, latency: float = _LATENCY_SECONDS) -> None:
        self._queue: deque[Samples] = deque()
        self._latency, self._ran_dry = latency, 0
        super().__init__("output", device, latency)

    @property
    def needs_more_room(self) -> bool:
        return self._ran_dry >= _STUTTERS and self._latency < ROOMY_LATENCY_SECONDS

    @property
    def queued_seconds(self) -> float:
        return len(self._queue) * _BLOCK_SECONDS

    def play(self, samples: Samples) -> None:
        """One channel, or two by [frame, channel]."""
        size, sound = self._stream.blocksize, resampled(samples, RATE, self.rate)
        fits = sound.ndim == 2 and self._stream.channels == 2
        sound = sound if fits else mono(sound)[:, None]
        padded = np.pad(sound, ((0, -len(sound) % size), (0, 0)))
        self._queue.extend(padded.reshape(-1, size, sound.shape[1]))

    def hush(self) -> None:
        self._queue = deque()

    def _callback(self, frames: NDArray[np.float32], *details: Any) -> None:
        *_, status = details
        self._ran_dry += bool(self._queue and status)
        super()._callback(frames)

    def _exchange(self, frames: NDArray[np.float32]) -> Samples:
        queue = self._queue
        block = queue.popleft() if queue else np.zeros((len(frames), 1), np.float32)
        frames[:] = block + _faint_wave(len(frames))[:, None]
        return mono(block)[:, None]


@cache
def _faint_wave(size: int) -> Samples:
    return np.asarray(KEEP_AWAKE * np.sin(2 * np.pi * np.arange(size) / size), np.float32)
