"""How an utterance lies after the one before it."""

import math
from collections.abc import Iterator

from voice_referee.audio.utterances import Utterance
from voice_referee.dialogue.heard import FAINTEST, Doubt
from voice_referee.dialogue.voiceprint import Voiceprint, likeness
from voice_referee.hearing.recognizer import Words
from voice_referee.language.grammar import Grammar
from voice_referee.language.unfinished import (
    ends_in_a_veto,
    is_closed,
    is_unfinished,
    telling_words,
)

# Pauses, in seconds. Nobody has heard the reply to a move by the end of the first.
_A_MOMENT, A_HESITATION = 1.0, 2.0
_ANOTHER_VOICE = 12.0  # dB louder: a player over the radio
_UNLIKE = -2.0  # the likeness of two voiceprints
_FAINT = 12.0  # dB from the noise to the loud moments of speech
# Shorter speech that could not be read is a cough or an «э». Longer may have broken off anywhere.
_WORDLESS_SECONDS = 1.0


class JustBefore:
    def __init__(self) -> None:
        self._earlier: Utterance | None = None  # coughs aside
        self._talk: Doubt | None = None  # that its words cast on whatever follows closely
        # Set if the talk could have been whole, so that only its own speaker would go on with it.
        self._only_for: Voiceprint | None = None

    def pause_before(self, utterance: Utterance) -> float:
        return utterance.start - self._earlier.end if self._earlier else math.inf

    def take(
        self, utterance: Utterance, words: Words, grammar: Grammar, print: Voiceprint | None = None
    ) -> list[Doubt]:
        """The doubts about this utterance, which is then the one before."""
        doubts, text = list(self._doubts(utterance, print)), words.text
        unread, unfinished = words.confidence < FAINTEST or not text, is_unfinished(text, grammar)
        short = utterance.end - utterance.start <= _WORDLESS_SECONDS
        if short and not unfinished and (unread or not telling_words(text, grammar)):
            return [*doubts, Doubt.WORDLESS]
        self._earlier, self._talk, self._only_for = utterance, None, None
        if ends_in_a_veto(text, grammar):
            self._talk = Doubt.AFTER_DENIAL
        elif unread or (unfinished and not words.meaning):
            self._talk = Doubt.AFTER_UNFINISHED_TALK
        elif not (words.meaning or is_closed(text, grammar)):
            self._talk, self._only_for = Doubt.AFTER_UNFINISHED_TALK, print
        return doubts

    def note_obeyed(self) -> None:
        """It was no talk, then."""
        self._talk = None

    def _doubts(self, utterance: Utterance, print: Voiceprint | None) -> Iterator[Doubt]:
        pause, earlier, noise = self.pause_before(utterance), self._earlier, utterance.noise_level
        if noise is not None and utterance.level - noise < _FAINT:
            yield Doubt.FAINT
        if pause < _A_MOMENT:
            yield Doubt.AT_ONCE
        same_voice = earlier is not None and utterance.level - earlier.level < _ANOTHER_VOICE
        if print and self._only_for:
            same_voice &= likeness(print, self._only_for) > _UNLIKE
        if self._talk and same_voice and pause < A_HESITATION:
            yield self._talk
