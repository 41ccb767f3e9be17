"""Guesses how a reading goes on, so that the decoder can score those tokens in the same call.

A call costs about as much as ten more tokens in it. A wrong guess changes no score.
"""

from functools import lru_cache

from voice_referee.hearing.whisper.vocabulary import Vocabulary
from voice_referee.language.words import fold

MOST_GUESSED = 16  # tokens


@lru_cache(maxsize=256)
def along_usual(vocabulary: Vocabulary, usual: tuple[str, ...], text: str) -> list[tuple[int, ...]]:
    """The rest of each usual sentence that begins with the text, for as many as fit in a call."""
    rests: list[tuple[int, ...]] = []
    beginnings: set[tuple[int, ...]] = set()
    for sentence in (f" {each}" for each in usual if f" {each}".startswith(text)):
        rest = vocabulary.spelled(sentence[len(text) :])
        beginnings.update(rest[: end + 1] for end in range(len(rest)))
        if len(beginnings) > MOST_GUESSED:
            break
        rests.append(rest)
    return rests


def along(vocabulary: Vocabulary, reading: str, text: str) -> tuple[int, ...]:
    """Rivals differ in a word or two, and then go on as the reading does."""
    *earlier, begun = fold(text.lower()).split() or [""]
    word, *later = reading.split()[len(earlier) :] or [""]
    rest = word[len(begun) :] if fold(word).startswith(begun) else ""
    return vocabulary.spelled(" ".join([rest, *later]))
