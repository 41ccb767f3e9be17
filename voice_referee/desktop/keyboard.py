"""Typed lines: as a source of their own, or read beside the microphone."""

import atexit
import queue
import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from voice_referee.desktop.inputs import Line
from voice_referee.errors import RefusalError
from voice_referee.language.grammar import MOST_SIGNS

# What arrow keys leave in a line when nothing edits it.
_KEY_CODES = re.compile(r"\x1b[\[O][0-9;]*[A-Za-z~]")
_LONGEST_READ = 2**16


class TypedSource:
    live = False

    def __init__(self) -> None:
        if sys.stdin is None:
            raise RefusalError("Команды некуда вводить.", "стандартный ввод закрыт")

    def now(self) -> float:
        """A typist may take all the time he likes."""
        return 0.0

    def __iter__(self) -> Iterator[Line]:
        return map(Line, typed_lines())


class Keyboard:
    """Reads on a thread of its own, so as not to hold live play up."""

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
        for line in typed_lines(unbuffered=True):
            self._lines.put(line)
        self._lines.put(None)


def typed_lines(unbuffered: bool = False) -> Iterator[str]:
    """A thread must read unbuffered: Python aborts at exit if one waits inside a buffered read."""
    if sys.stdin is None:
        return
    with suppress(EOFError, OSError):
        for line in _edited_lines() if _is_terminal() else _piped_lines(unbuffered):
            yield _KEY_CODES.sub("", line).strip()


def _is_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout is not None and sys.stdout.isatty()


def _edited_lines() -> Iterator[str]:
    if sys.platform != "win32":  # whose console edits lines itself
        import termios

        # Python may leave while a thread is in mid-line, with the terminal's echo off.
        atexit.register(termios.tcsetattr, 0, termios.TCSANOW, termios.tcgetattr(0))
        with suppress(ImportError):
            import readline  # noqa: F401 (it makes `input` edit lines)
    while True:
        yield input()


def _piped_lines(unbuffered: bool) -> Iterator[str]:
    if not unbuffered:
        yield from _cut_short(sys.stdin.readline)
        return
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as typed:
        yield from _cut_short(lambda size: typed.readline(size).decode("utf-8-sig", "replace"))


def _cut_short(read_line: Callable[[int], str]) -> Iterator[str]:
    """Of an endless line, just enough to be refused. The rest is passed over afterwards."""
    while line := read_line(_LONGEST_READ):
        is_endless = len(line) > MOST_SIGNS and not line.endswith("\n")
        yield line.strip().ljust(MOST_SIGNS + 1, "…") if is_endless else line
        while line and not line.endswith("\n"):
            line = read_line(_LONGEST_READ)
