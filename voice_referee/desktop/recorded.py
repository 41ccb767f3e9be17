"""Recordings as a source, heard in place of the microphone."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from voice_referee.audio.recordings import check_recording, read_recording
from voice_referee.audio.samples import RATE, Samples, silence
from voice_referee.hearing.sound import Sound

_PIECE = 2048  # samples; small enough to put each reply on the record right after its command


class RecordedSource:
    live = False

    def __init__(self, paths: Sequence[Path], most_minutes: int = 180) -> None:
        for path in paths:
            check_recording(path, most_minutes)
        self._paths = paths
        self._position = 0  # samples
        self.monitor: Callable[[Samples], None] | None = None  # gets each piece before it is heard

    def now(self) -> float:
        return self._position / RATE

    def __iter__(self) -> Iterator[Sound]:
        for path in self._paths:
            for block in read_recording(path):
                for start in range(0, len(block), _PIECE):
                    piece = block[start : start + _PIECE]
                    if self.monitor:
                        self.monitor(piece)
                    self._position += len(piece)
                    yield Sound(piece, self.now())
            yield Sound(silence(0), self.now(), last=True)
