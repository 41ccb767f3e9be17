"""Follows the grammar letter by letter, so that any spelling Whisper likes is let through."""

from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from voice_referee.hearing.sounds_like import sound_of
from voice_referee.language.grammar import Grammar
from voice_referee.language.graph import ANY_WORD, START, Node
from voice_referee.language.words import split_words


class Place(NamedTuple):
    nodes: frozenset[Node]
    words: tuple[str, ...]  # finished so far
    begun: str  # the sound of the word in progress


class _Options(NamedTuple):
    """What may follow a set of nodes."""

    beginnings: frozenset[str]
    words: dict[str, list[tuple[str, frozenset[Node]]]]  # by their sound
    can_end: bool


Places = tuple[Place, ...]
BEGINNING: Places = (Place(frozenset({START}), (), ""),)


def advance(grammar: Grammar, places: Places, token: str) -> Places:
    """Where the token leads. Empty once the text has left the grammar."""
    for letter in sound_of(token):
        places = tuple(after for place in places for after in _step(grammar, place, letter))
    return places


def sentence(grammar: Grammar, places: Places, text: str) -> str | None:
    """The sentence that ends here, if any. Of several, the one spelled most like `text`."""
    complete = [
        " ".join(grammar.graph.spelling[word] for word in place.words)
        for place in places
        if not place.begun and _options(grammar, place.nodes).can_end
    ]
    written = " ".join(split_words(text)) if complete else ""
    return min(complete, key=lambda each: Levenshtein.distance(each, written), default=None)


def _step(grammar: Grammar, place: Place, letter: str) -> list[Place]:
    options, begun = _options(grammar, place.nodes), place.begun + letter
    finished = options.words.get(begun, ())
    after = [Place(nodes, (*place.words, word), "") for word, nodes in finished]
    if begun in options.beginnings:
        after.append(place._replace(begun=begun))
    last_sound = place.begun or (place.words and sound_of(place.words[-1]))
    if last_sound and last_sound[-1] == letter and letter.isalpha() and not after:
        after.append(place)  # a doubled letter
    return after


@lru_cache(maxsize=1024)
def _options(grammar: Grammar, nodes: frozenset[Node]) -> _Options:
    targets: dict[str, set[Node]] = {filler: set(nodes) for filler in sorted(grammar.fillers)}
    for node in sorted(nodes):
        for word, arrivals in grammar.graph.moves(node).items():
            targets.setdefault(word, set()).update(arrival.node for arrival in arrivals)
    targets.pop(ANY_WORD, None)
    words: dict[str, list[tuple[str, frozenset[Node]]]] = {}
    for word, reached in targets.items():
        words.setdefault(sound_of(word), []).append((word, frozenset(reached)))
    return _Options(
        frozenset(sound[:size] for sound in words for size in range(1, len(sound))),
        words,
        any(end.node in grammar.endings for node in nodes for end in grammar.graph.closure(node)),
    )
