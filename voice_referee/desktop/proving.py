"""A model takes the self-test the first time that it is used, and the result is remembered."""

import hashlib
from contextlib import suppress
from pathlib import Path

from voice_referee.desktop.telling import Tell, print_only
from voice_referee.errors import RefusalError
from voice_referee.hearing.recognizer import Recognizer
from voice_referee.storage import atomic, folders


def has_passed(model: Path) -> bool | None:
    """None if it has not been tried."""
    with suppress(OSError):
        return _record_of(model).read_bytes() == b"passed"
    return None


def prove(model: Path, recognizer: Recognizer, tell: Tell) -> RefusalError | None:
    """What is wrong with it, if anything. One that failed is tried again, in case it was mended."""
    from voice_referee.hearing.self_test.trial import self_test

    if has_passed(model):
        return None
    tell("Проверяю модель, это несколько секунд.", "")
    report = self_test(recognizer)
    print_only(report.say)
    with suppress(OSError):  # it is then tried at every start
        atomic.replace(_record_of(model), b"failed" if report.problem else b"passed")
    return report.problem


def _record_of(model: Path) -> Path:
    identity = f"{model.resolve()} {model.stat().st_mtime_ns}".encode(errors="replace")
    return folders.models() / ".self-tests" / hashlib.sha256(identity).hexdigest()[:12]
