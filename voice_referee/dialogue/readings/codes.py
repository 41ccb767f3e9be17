"""Finds a maze's code in a phrase. Its check word is better evidence than any recognizer's."""

from collections.abc import Iterator
from itertools import chain

from voice_referee.dialogue.evening.pending import MoreOfACode, Pending
from voice_referee.dialogue.heard import Heard
from voice_referee.language import codes
from voice_referee.language.grammar import MOST_SIGNS, Intent, Meaning
from voice_referee.language.sounds_like import distance
from voice_referee.language.words import split_words

_MOST_WORDS_BEFORE, _LONGEST = 3, 6
_FEWEST_FITTING = 3  # code words, for a phrase that fails the check to be a try at a code


def code_in(heard: Heard, pending: Pending | None, typed: bool) -> Meaning | None:
    """One that passes the check; or else, if the grammar has nothing, a try to be refused."""
    so_far = pending.words if isinstance(pending, MoreOfACode) else None
    texts = (heard.text, *(other.text for other in heard.others))
    by_sound = (list(it) for text in texts if not typed for it in codes.words_that_sound_like(text))
    tries = chain((words for text in texts for words in _tries(text, so_far, typed)), by_sound)
    if whole := next(filter(codes.read, tries), None):
        return _meaning(whole)
    # Without the check word behind it, only what was really heard to begin with «код» will do.
    credible = (heard.text, *(other.text for other in heard.others if other.confidence))
    tries = chain.from_iterable(_tries(text, so_far, typed) for text in credible)
    fewest = 1 if typed else _FEWEST_FITTING
    near = (it for it in tries if sum(map(codes.is_code_word, it[len(so_far or ()) :])) >= fewest)
    return None if heard.meaning else next(map(_meaning, near), None)


def _tries(text: str, so_far: tuple[str, ...] | None, typed: bool) -> Iterator[list[str]]:
    words = split_words(text[:MOST_SIGNS])
    heads = (
        at
        for at, it in enumerate(words[: _MOST_WORDS_BEFORE + 1])
        if (it == "код" if typed else not distance(it, "код"))
    )
    after = next(heads, None)
    if after is None and so_far is None:
        return
    said = [it for it in words[0 if after is None else after + 1 :] if it != "и"]
    if 0 < len(said) <= _LONGEST:
        earlier = so_far if after is None and so_far else ()
        yield [*earlier, *(codes.nearest_word(word) or word for word in said)]
    if after == 0 and not typed:
        yield from map(list, codes.words_that_sound_like(text))


def _meaning(words: list[str]) -> Meaning:
    said = " ".join(words)
    return Meaning(f"code {said}", Intent("code", 0, "codes.words"), None, False, f"код {said}")
