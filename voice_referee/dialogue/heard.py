"""What sounded: the words of one phrase, with their evidence and the doubts about them."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from voice_referee.dialogue.voiceprint import Voiceprint
from voice_referee.language.grammar import Meaning

# Words that are less likely than this are noise. A recognizer reports no such sentence.
FAINTEST = 0.3


class Doubt(StrEnum):
    """What the listener noticed about a sound. What follows from it is for the judge to say."""

    CLIPPED = auto()  # a shout, for a recognizer whose confidence does not allow for one
    DISPUTED = auto()  # the recognizer's two passes differ
    FAINT = auto()  # hardly louder than the noise
    WORDLESS = auto()  # a cough or an «э»
    CUT = auto()  # its beginning may be missing
    OVER_REPLY = auto()  # the referee was speaking, or had only just stopped
    LIKE_REPLY = auto()  # it resembles what the referee has just said
    OWN_VOICE = auto()  # by its voiceprint
    LIKE_OWN_VOICE = auto()
    BEFORE_REPLY = auto()  # the speaker had waited for a reply, so may be saying it again
    STALE = auto()  # it has waited so long that the table has moved on
    AT_ONCE = auto()  # too soon after the last phrase for its reply to have been heard
    AFTER_UNFINISHED_TALK = auto()  # «на светофоре…»
    AFTER_DENIAL = auto()  # «только не…»


class Transcript(NamedTuple):
    text: str
    confidence: float  # that these are the words


@dataclass(frozen=True)
class Heard:
    """It is written once, by the listener or from a typed line, and never adjusted."""

    text: str
    meaning: Meaning | None = None
    # That the meaning is what the speaker meant; with no meaning, that the text is what was said.
    confidence: float = 1.0
    others: tuple[Transcript, ...] = ()  # further ways to write it down, the likeliest first
    doubts: frozenset[Doubt] = frozenset()
    called: bool = False  # it was said with the talk button
    voiceprint: Voiceprint | None = field(default=None, repr=False)

    @property
    def transcripts(self) -> tuple[Transcript, ...]:
        """All that the grammar has not read."""
        own = () if self.meaning or not self.text else (Transcript(self.text, self.confidence),)
        return (*own, *self.others)
