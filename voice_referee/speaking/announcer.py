"""Turns a reply into sound: its earcons, and over them its sentences."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

import numpy as np

from voice_referee.audio.earcons import balance, earcon
from voice_referee.audio.samples import RATE, Samples, silence
from voice_referee.errors import RefusalError
from voice_referee.russian import split_sentences
from voice_referee.speaking.voice import VOICE_FAILED, Voice, has_words, trimmed

# Anything else could be a synthesizer's markup or control code.
_UNSPEAKABLE = re.compile(r"[^\w .,:;!?'—-]|_")
_BETWEEN_SENTENCES = 0.18
_GAP = RATE * 40 // 1000  # samples between two tunes
_UNDER_WORDS = 0.45  # of a tune's loudness


class Announcer:
    def __init__(self, voice: Voice | None) -> None:
        self._voice = voice
        # Most replies are made of a few dozen sentences.
        self._sentence = lru_cache(maxsize=256)(self._render)

    def sounds(
        self, tunes: Sequence[str], text: str, pace: float, gain: float
    ) -> Iterator[Samples]:
        """Piece by piece, so that the first can play while the rest are made.

        A piece with a tune from one side has two channels. Raises `RefusalError` at a sentence that
        the voice fails to say.
        """
        melody = _melody(tunes)
        first, *rest = split_sentences(text) or [""]
        try:
            words = self._sentence(first, pace)
        except RefusalError:
            yield melody * gain
            raise
        yield _together(melody, words) * gain
        for sentence in rest:
            pause = silence(_BETWEEN_SENTENCES / pace)
            yield np.concatenate([pause, self._sentence(sentence, pace) * gain])

    def prepare(self, sentence: str, pace: float) -> None:
        """So that it can be said at once. A failure is left for then."""
        with suppress(RefusalError):
            self._sentence(sentence, pace)

    def _render(self, sentence: str, pace: float) -> Samples:
        text = _UNSPEAKABLE.sub(" ", sentence)
        if self._voice is None or not has_words(text):
            return silence(0)
        speech = trimmed(self._voice.render(text, pace))
        if not len(speech):  # raising also keeps it out of the cache
            raise RefusalError(VOICE_FAILED, f"{self._voice.name}: тишина вместо речи")
        return np.asarray(speech * 0.95 / np.abs(speech).max())


def _melody(tunes: Sequence[str]) -> Samples:
    sounds = [np.pad(earcon(tune), (0, _GAP)) for tune in tunes]
    if any(balance(tune) != (1, 1) for tune in tunes):
        pairs = zip(sounds, map(balance, tunes), strict=True)
        return np.concatenate([np.outer(*pair) for pair in pairs], dtype=np.float32)
    return np.concatenate([silence(0), *sounds])


def _together(melody: Samples, words: Samples) -> Samples:
    if not len(melody) or not len(words):
        return melody if len(melody) else words
    # By channel, with time last, so that one channel and two are mixed alike.
    sound = np.zeros((*melody.shape[1:], max(len(melody), len(words))), np.float32)
    sound[..., : len(melody)] = melody.T * _UNDER_WORDS
    sound[..., : len(words)] += words
    return np.asarray(sound.T / max(1, np.abs(sound).max()))
