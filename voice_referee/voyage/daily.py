"""The maze of the day. Each weekday is a file like an island's, and the date is the seed."""

from datetime import date

from voice_referee.voyage.chart import bundled
from voice_referee.voyage.island import Island

# Above every seed that a code can stand for.
_FIRST_SEED = 1_000_000


def rules_of(day: date) -> Island:
    return list(bundled("week").islands.values())[day.weekday()]


def seed_of(day: date) -> int:
    return _FIRST_SEED + day.toordinal()
