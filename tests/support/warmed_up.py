"""Importing this does once what each forked process would otherwise do for itself."""

from tests.support.talk import FAMILY
from voice_referee import Session

_session = Session.in_memory(1, FAMILY)
_session.open(start_at_once=True)
for _line in ("переименуй Машу в Дашу", "пас", "сдаюсь", "да", "реванш", "удали игру", "да"):
    _session.read(_line)
