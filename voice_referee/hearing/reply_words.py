"""Knows a reply's echo by its words, for a voice that gives no samples.

The listener takes no move while such a voice speaks. That leaves a late echo, and a screen reader.
"""

import math
import re
from collections import deque
from collections.abc import Iterable

from rapidfuzz import fuzz

from voice_referee.hearing.recognizer import Words
from voice_referee.language.sounds_like import sound_of
from voice_referee.language.words import split_words
from voice_referee.russian import split_sentences

# A car's Bluetooth can play a reply this much later than the phone thinks it does.
_LONGEST_DELAY_SECONDS = 1.0
_WORDS_IN_THE_DELAY = 6
# A screen reader tells nobody when it speaks, so its time is reckoned from the text.
_LETTERS_A_SECOND = 12
_LONGEST_READING_SECONDS = 60.0
_ALIKE, _PART_OF_IT = 75, 85
_BUTTON = sound_of("кнопка")  # the page begins a button's name with it, for a screen reader to say


class ReplyWords:
    def __init__(self) -> None:
        self.speaks = True  # or else a screen reader may
        self.read_until = -math.inf
        self._last_words: list[str] = []  # each run of words that a late echo could be
        self._clauses: list[str] = []
        self._spoke_until = -math.inf
        self._replies = deque[str](maxlen=3)  # one may still be sounding when the next is ready

    def is_saying(self, text: str) -> bool:
        sounds = sound_of(text)
        return any(fuzz.partial_ratio(sounds, each) >= _PART_OF_IT for each in self._replies)

    def note_reply(self, text: str, now: float) -> None:
        if text:
            self._replies.append(sound_of(text))
            self._last_words = [run for it in split_sentences(text)[-2:] for run in _endings(it)]
        if not self.speaks:
            earlier = self._clauses if now < self.read_until else []
            parts = (*re.split("[.!?]", text), *re.split("[.!?,:;]", text))
            self._clauses = list(dict.fromkeys([*earlier, *filter(None, map(sound_of, parts))]))
            until = max(now, self.read_until) + len(text) / _LETTERS_A_SECOND
            self.read_until = min(until, now + _LONGEST_READING_SECONDS)

    def note_cut(self, sentence: str) -> None:
        """The voice stopped somewhere in it."""
        words = split_words(sentence)
        beginnings = (" ".join(words[: size + 1]) for size in range(len(words)))
        self._last_words = [run for each in beginnings for run in _endings(each)]

    def note_speaking(self, now: float) -> None:
        self._spoke_until = now

    def has_just_spoken(self, at: float) -> bool:
        return self.speaks and at < self._spoke_until + _LONGEST_DELAY_SECONDS

    def may_have_said(self, words: Words, ended: float) -> bool:
        if sound_of((words.others[0] if words.meaning and words.others else words).text).startswith(
            _BUTTON
        ):
            return True
        being_read = ended < self.read_until + _LONGEST_DELAY_SECONDS
        said = self._last_words * self.has_just_spoken(ended) + self._clauses * being_read
        return any(fuzz.ratio(sound_of(words.text), each) >= _ALIKE for each in said)


def _endings(sentence: str) -> Iterable[str]:
    words = split_words(sentence)[-_WORDS_IN_THE_DELAY:]
    return (sound_of("".join(words[first:])) for first in range(len(words)))
