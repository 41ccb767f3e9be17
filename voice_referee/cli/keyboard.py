"""Lines typed during live play, read without holding the game up."""

import queue
import sys
import threading
from collections.abc import Iterator


class Keyboard:
    def __init__(self) -> None:
        self.closed = False
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=100)
        threading.Thread(target=self._read, daemon=True).start()

    def lines(self) -> Iterator[str]:
        """Those typed since the last call."""
        for _ in range(self._lines.qsize()):
            if (line := self._lines.get()) is None:
                self.closed = True
            else:
                yield line

    def _read(self) -> None:
        # Unbuffered: Python aborts at exit if a thread is still waiting inside a buffered read.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as typed:
            for line in typed:
                self._lines.put(line.decode("utf-8-sig", "replace").strip())
        self._lines.put(None)
