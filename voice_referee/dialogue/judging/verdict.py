"""What the judge is given, and what it answers."""

from enum import StrEnum, auto
from typing import Any, NamedTuple

from voice_referee.dialogue.evening.addressing import Footing
from voice_referee.dialogue.heard import FAINTEST, Doubt
from voice_referee.dialogue.readings.reading import Reading
from voice_referee.dialogue.reply import Decision


class Reason(StrEnum):
    """docs/understanding.md says what each means to a user."""

    TALK = auto()
    MAY_BE_ECHO = auto()
    NOT_UNDERSTOOD = auto()
    TOO_SLIGHT = auto()
    NOT_CALLED = auto()
    SAID_TWICE = auto()
    OWN_VOICE = auto()
    NOBODYS_VOICE = auto()
    ANOTHER_VOICE = auto()
    OUT_OF_PLACE = auto()
    REFUSED = auto()
    NEEDS_AN_ANSWER = auto()
    SAID_AGAIN = auto()
    HEARD_BADLY = auto()
    UNSURE_OF_MEANING = auto()
    ENDS_TALK = auto()
    WORDS_LEFT_OVER = auto()
    DOUBTED = auto()
    SURE = auto()


class Case(NamedTuple):
    readings: tuple[Reading, ...]
    doubts: frozenset[Doubt] = frozenset()
    footing: Footing = Footing()


class Verdict(NamedTuple):
    decision: Decision
    reason: Reason
    case: Case
    reading: Reading | None = None  # the one that was judged

    @property
    def confidence(self) -> float | None:
        return self.reading.confidence if self.reading and self.reading.order else None

    @property
    def is_noise(self) -> bool:
        """A cough or an echo. What was said before it is still the last thing said."""
        is_echo = self.reason in (Reason.OWN_VOICE, Reason.MAY_BE_ECHO)
        return is_echo or Doubt.WORDLESS in self.case.doubts

    @property
    def closes_question(self) -> bool:
        """The phrase was somebody's words, and neither a command nor a try at an answer."""
        readings = self.case.readings
        if self.reason is Reason.NOT_UNDERSTOOD and self.reading:
            return not self.reading.called and self.reading.nearest not in ("yes", "no", "dunno")
        unread = self.is_noise or all(it.heard < FAINTEST for it in readings)
        return self.reason in (Reason.TALK, Reason.TOO_SLIGHT, Reason.NOT_CALLED) and not unread

    def to_dict(self) -> dict[str, Any]:
        """What `--explain` prints."""
        voice = self.case.footing.voice
        chances = {name: round(chance, 3) for name, chance in voice.speaks_for.items()}
        return {
            "reason": self.reason,
            "doubts": sorted(self.case.doubts),
            "attention": self.case.footing.attention,
            "voice": {"speaks_for": chances, "stranger": round(voice.stranger, 3)},
            "readings": [_explained(each, each is self.reading) for each in self.case.readings],
        }


def _explained(reading: Reading, chosen: bool) -> dict[str, Any]:
    order = reading.order
    return {
        "text": reading.text,
        "source": reading.source,
        "commands": order.request.commands if order else [],
        "role": order.role if order else None,
        "stakes": reading.stakes,
        **{it: round(getattr(reading, it), 3) for it in ("heard", "for_referee", "share")},
        "unexplained": reading.unexplained,
        "misgivings": sorted(reading.misgivings),
        "chosen": chosen,
    }
