"""Knows the referee's own voice by its print."""

from voice_referee.dialogue.heard import Doubt
from voice_referee.dialogue.voiceprint import Voiceprint, calibration, likeness, summed

_LESSONS = 4
_UNLIKE, _RATHER_LIKE = -2.0, 1.0  # the likeness of two voiceprints


class OwnVoice:
    def __init__(self) -> None:
        self._prints: list[Voiceprint] = []

    @property
    def is_learned(self) -> bool:
        return len(self._prints) >= _LESSONS

    def learn(self, print: Voiceprint) -> None:
        self._prints.append(print)

    def note_other_voice(self) -> None:
        self._prints = []

    def sounds_like(self, print: Voiceprint | None) -> bool:
        return self._likeness(print) > calibration().surely_one

    def sounds_unlike(self, print: Voiceprint) -> bool:
        return self._likeness(print) < _UNLIKE

    def doubts_about(self, print: Voiceprint | None) -> list[Doubt]:
        """One short word is seldom enough to be sure."""
        if self.sounds_like(print):
            return [Doubt.OWN_VOICE]
        return [Doubt.LIKE_OWN_VOICE] * (self._likeness(print) > _RATHER_LIKE)

    def _likeness(self, print: Voiceprint | None) -> float:
        return likeness(print, summed(self._prints)) if print and self._prints else 0.0
