"""The entry point."""

import gc
import io
import sys
import traceback
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from voice_referee.audio.native import loading_library
from voice_referee.cli.flags import Flags, asks_for_live_play, parse_flags
from voice_referee.desktop.last_words import say_aloud
from voice_referee.desktop.printing import discard_output
from voice_referee.desktop.telling import print_only
from voice_referee.errors import RefusalError

_FAILED, _REFUSED, _INTERRUPTED = 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    _use_utf8()
    gc.set_threshold(50_000)  # at the usual 700, a tenth of the start is spent collecting nothing
    try:
        flags = _flags(arguments)
        # Each command imports only what it needs, so typed play loads nothing that makes sound.
        with loading_library():
            command = import_module(f"voice_referee.cli.commands.{flags.command}")
        status: int = command.run(flags)
    except RefusalError as refusal:
        print_only(refusal.say, refusal.detail)
        return _REFUSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        discard_output()
        return 0
    except Exception as error:  # a fault of ours, or damage to a save that looks like sound data
        place = traceback.extract_tb(error.__traceback__)[-1]
        detail = f"{error!r}, {Path(place.filename).name}:{place.lineno}"
        print_only("Произошла ошибка. Если она повторяется, начните новую игру.", detail)
        return _FAILED
    return status


def _flags(arguments: Sequence[str] | None) -> Flags:
    try:
        return parse_flags(arguments)
    except SystemExit as leaving:
        if leaving.code and asks_for_live_play(arguments):
            say_aloud("В команде запуска ошибка. Подробности на экране.")
        raise


def _use_utf8() -> None:
    for stream, encoding in (
        (sys.stdin, "utf-8-sig"),
        (sys.stdout, "utf-8"),
        (sys.stderr, "utf-8"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
