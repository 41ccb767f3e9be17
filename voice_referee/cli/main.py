"""The entry point."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from voice_referee.cli.flags import parse_flags
from voice_referee.cli.output import notice
from voice_referee.errors import RefusalError

_REFUSED, _INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    _use_utf8()
    flags = parse_flags(arguments)
    try:
        # Each command imports only what it needs, so typed play loads nothing that makes sound.
        status: int = import_module(f"voice_referee.cli.commands.{flags.command}").run(flags)
    except RefusalError as refusal:
        notice(str(refusal))
        return _REFUSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit would complain
        return 0
    return status


def _use_utf8() -> None:
    for stream, encoding in (
        (sys.stdin, "utf-8-sig"),
        (sys.stdout, "utf-8"),
        (sys.stderr, "utf-8"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
