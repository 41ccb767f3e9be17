"""Guesses how a reading goes on, so that the decoder can score those tokens in the same call.

A call costs about as much as twenty more tokens in it. A wrong guess changes no score.
"""

from functools import lru_cache

from voice_referee.hearing.whisper.vocabulary import Vocabulary

MOST_GUESSED = 32  # tokens


@lru_cache(maxsize=256)
def guesses(vocabulary: Vocabulary, usual: tuple[str, ...], text: str) -> list[tuple[int, ...]]:
    """The rest of each usual sentence that begins with the text, for as many as fit in a call."""
    rests: list[tuple[int, ...]] = []
    beginnings: set[tuple[int, ...]] = set()
    for sentence in (each for each in usual if f" {each}".startswith(text)):
        tokens = vocabulary.written(sentence)
        for size in range(len(tokens)):
            if "".join(vocabulary.texts[token] for token in tokens[:size]) == text:
                beginnings.update(tokens[size : end + 1] for end in range(size, len(tokens)))
                if len(beginnings) > MOST_GUESSED:
                    return rests
                rests.append(tokens[size:])
    return rests
