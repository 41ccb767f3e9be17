"""Mends a recognizer's misspellings and a typist's slips: «падскажи», «посерпантину»."""

from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voice_referee.language.morphology import is_known
from voice_referee.language.sounds_like import sound_of

_ALIKE = 0.75  # the share of sounds that must be the same
_SHORTEST = 4  # letters. A shorter word is like too many others


class Speller:
    def __init__(self, words: Sequence[str]) -> None:
        """Of two words that are equally alike, the earlier one is taken."""
        self._by_sound = {sound_of(word): word for word in reversed(words)}
        self._sounds = list(reversed(self._by_sound))
        self._words = frozenset(words)
        self.respell = lru_cache(maxsize=1024)(self._respell)

    def rhymes(self, word: str) -> list[str]:
        """The known words that differ from it in one sound."""
        near = process.extract(
            sound_of(word), self._sounds, scorer=Levenshtein.distance, score_cutoff=1, limit=None
        )
        return [self._by_sound[sound] for sound, differs, _ in near if differs]

    def _respell(self, word: str) -> Sequence[str]:
        """The word or two words that it most likely stands for. A real word stays as it is."""
        if word in self._words or len(word) < _SHORTEST or not word.isalpha() or is_known(word):
            return (word,)
        if same := self._by_sound.get(sound_of(word)):
            return (same,)
        halves = ((word[:cut], word[cut:]) for cut in range(1, len(word) - 1))
        if parted := next((each for each in halves if self._words.issuperset(each)), None):
            return parted
        nearest = process.extractOne(
            sound_of(word),
            self._sounds,
            scorer=Levenshtein.normalized_similarity,
            score_cutoff=_ALIKE,
        )
        return (self._by_sound[nearest[0]] if nearest else word,)
