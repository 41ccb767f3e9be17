"""Turns a reply into sound: its earcons, then its sentences."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from voice_referee.audio.earcons import earcon
from voice_referee.audio.samples import Samples, silence
from voice_referee.russian import split_sentences
from voice_referee.speaking.voice import Voice

# Anything else could be a synthesizer's markup or control code.
_UNSPEAKABLE = re.compile(r"[^\w .,:;!?'—-]|_")
_BETWEEN_SENTENCES = 0.18


class Announcer:
    def __init__(self, voice: Voice | None) -> None:
        self._voice = voice
        # Most replies are made of a few dozen sentences.
        self._sentence = lru_cache(maxsize=256)(self._render)

    def sounds(
        self, tunes: Sequence[str], text: str, pace: float, gain: float
    ) -> Iterator[Samples]:
        """Piece by piece, so that the first can play while the rest are made."""
        for tune in tunes:
            yield np.concatenate([earcon(tune) * gain, silence(0.04)])
        for place, sentence in enumerate(split_sentences(text)):
            pause = silence(_BETWEEN_SENTENCES / pace if place else 0)
            yield np.concatenate([pause, self._sentence(sentence, pace) * gain])

    def _render(self, sentence: str, pace: float) -> Samples:
        if self._voice is None:
            return silence(0)
        speech = self._voice.render(_UNSPEAKABLE.sub(" ", sentence), pace)
        audible = np.flatnonzero(np.abs(speech) > 0.003)
        if not len(audible):
            return silence(0)
        return np.asarray(speech[audible[0] : audible[-1]] * 0.95 / np.abs(speech).max())
