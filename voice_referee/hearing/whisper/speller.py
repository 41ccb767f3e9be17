"""Follows the grammar letter by letter, so that any spelling Whisper likes is let through."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from voice_referee.language.grammar import Grammar
from voice_referee.language.graph import ANY_WORD, START, Node
from voice_referee.language.sounds_like import pronunciations, sound_of
from voice_referee.language.words import split_words

# «Э», «ээ» and «эээ» sound alike, so the ways to read a hesitation triple at each letter. Only a
# few of those that would go on alike are kept, which leaves room for the command that follows.
MOST_PARSES, _MOST_ALIKE = 32, 4


class PartialParse(NamedTuple):
    """One way to read the letters so far as words of the grammar."""

    nodes: frozenset[Node]
    words: tuple[str, ...]  # finished so far
    begun: str  # the sound of the word in progress


class _Options(NamedTuple):
    """The words that may follow a set of nodes. Talk visits many sets, so this must stay small."""

    sounds: tuple[str, ...]  # sorted
    words: tuple[str, ...]  # in the same order
    can_end: bool


Parses = tuple[PartialParse, ...]
BEGINNING: Parses = (PartialParse(frozenset({START}), (), ""),)


@lru_cache(maxsize=2048)  # one evening's utterances begin much alike
def advance(grammar: Grammar, places: Parses, token: str) -> Parses:
    """Where the token leads, in `MOST_PARSES` ways at most. Empty outside the grammar."""
    for letter in sound_of(token):
        places = _pruned(after for parse in places for after in _step(grammar, parse, letter))
    return places


def sentence(grammar: Grammar, places: Parses, text: str) -> str | None:
    """The sentence that ends here, if any. Of several, the one spelled most like `text`."""
    complete = [
        " ".join(grammar.graph.spelling[word] for word in parse.words)
        for parse in places
        if not parse.begun and _options(grammar, parse.nodes).can_end
    ]
    written = " ".join(split_words(text)) if complete else ""
    return min(complete, key=lambda each: Levenshtein.distance(each, written), default=None)


def _pruned(parses: Iterable[PartialParse]) -> Parses:
    """Keeps those of the fewest words."""
    kept, alike = [], Counter[tuple[frozenset[Node], str]]()
    for parse in sorted(dict.fromkeys(parses), key=lambda each: len(each.words)):
        alike[parse.nodes, parse.begun] += 1
        if alike[parse.nodes, parse.begun] <= _MOST_ALIKE:
            kept.append(parse)
    return tuple(kept[:MOST_PARSES])


def _step(grammar: Grammar, parse: PartialParse, letter: str) -> list[PartialParse]:
    options, begun = _options(grammar, parse.nodes), parse.begun + letter
    first, longer = bisect_left(options.sounds, begun), bisect_right(options.sounds, begun)
    after = [
        PartialParse(_reached(grammar, parse.nodes, word), (*parse.words, word), "")
        for word in options.words[first:longer]
    ]
    if longer < len(options.sounds) and options.sounds[longer].startswith(begun):
        after.append(parse._replace(begun=begun))
    last_sound = parse.begun or (parse.words and sound_of(parse.words[-1]))
    if last_sound and last_sound[-1] == letter and letter.isalpha() and not after:
        after.append(parse)  # a doubled letter
    return after


@lru_cache(maxsize=512)
def _reached(grammar: Grammar, nodes: frozenset[Node], word: str) -> frozenset[Node]:
    arrivals = (each.node for node in nodes for each in grammar.graph.moves(node).get(word, ()))
    return frozenset(arrivals).union(nodes if word in grammar.fillers else ())


@lru_cache(maxsize=256)
def _options(grammar: Grammar, nodes: frozenset[Node]) -> _Options:
    following = dict.fromkeys(
        chain(sorted(grammar.fillers), *map(grammar.graph.moves, sorted(nodes)))
    )
    following.pop(ANY_WORD, None)
    ways = [(sound, word) for word in following for sound in pronunciations(word)]
    ways.sort(key=itemgetter(0))
    return _Options(
        tuple(sound for sound, _ in ways),
        tuple(word for _, word in ways),
        any(end.node in grammar.endings for node in nodes for end in grammar.graph.closure(node)),
    )
