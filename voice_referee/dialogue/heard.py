"""What a recognizer, or the parser of typed lines, makes of one phrase."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from voice_referee.language.grammar import Meaning

# Lowering ACT_ABOVE turns questions into wrong moves; lowering ASK_ABOVE answers table talk.
ACT_ABOVE, ASK_ABOVE = 0.8, 0.3
DOUBTFUL = (ACT_ABOVE + ASK_ABOVE) / 2


class Acoustics(NamedTuple):
    """How an utterance lay in the stream of sound. Levels are in dB."""

    seconds: float
    pause_before: float = math.inf
    louder_by: float = 0.0  # than the utterance before
    over_noise: float = math.inf


@dataclass(frozen=True)
class Heard:
    text: str
    meaning: Meaning | None = None
    # That the meaning is what the speaker meant; with no meaning, that the text is what he said.
    confidence: float = 1.0
    transcript: "Heard | None" = None  # the free reading, beside a meaning that is in doubt
    acoustics: Acoustics | None = field(default=None, compare=False)
    runners_up: tuple[str, ...] = field(default=(), compare=False)  # other free readings

    @property
    def plausible(self) -> bool:
        return self.confidence >= ASK_ABOVE

    @property
    def clear(self) -> bool:
        return self.confidence >= ACT_ABOVE
