"""Everything that may be said in one situation, and the parser for it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from voice_referee.language.graph import ANY_NAME, ANY_WORD, START, Node, Slots, WordGraph
from voice_referee.language.names import (
    can_be_a_name,
    is_a_giving,
    is_governed,
    nominative,
    whole_names,
)
from voice_referee.language.words import fold, split_words

# No command comes near these; a longer line is not worth parsing.
MOST_WORDS, MOST_SIGNS = 40, 1000
# Ways to read the words so far. Real commands need under a hundred; «я я я…» would need thousands.
MOST_PATHS = 400
# What fills these slots comes before the command, and is left out when that is read back.
_PREAMBLE = ("wake", "player", "correction")


@dataclass(frozen=True)
class Intent:
    """What a group of templates means. The fields after `rank` are the group's `metadata`."""

    pattern: str  # "move {direction}"; docs/architecture.md explains "{name*}" and the like
    rank: int  # the lowest wins when a phrase has several readings
    scope: str
    asks: str = ""  # the question that completes half a command
    answered_in: str = ""  # the scope of that question's answers
    unsure: bool = False  # the wording alone is reason to ask first
    topic: str = ""  # tells wordings of one command apart, where they need different replies


@dataclass(frozen=True)
class Meaning:
    command: str
    intent: Intent
    player: str | None  # the name said in front
    woken: bool  # the wake word came first
    gist: str  # the words that carried the meaning
    corrects: bool = False  # it began with «нет» or «ой», so it may take back what came before
    then: tuple[str, ...] = ()  # further commands of the same phrase
    guessed: bool = False  # by the learned reader, so the gist is not what was said
    on_behalf: bool = False  # «за Аню»: the speaker is openly not that player

    @property
    def commands(self) -> tuple[str, ...]:
        return (self.command, *self.then)


class _Path(NamedTuple):
    node: Node
    slots: Slots = ()
    words: tuple[str, ...] = ()
    guesses: int = 0  # words taken by a wildcard

    def has(self, slot: str) -> bool:
        return any(name == slot for name, _ in self.slots)


@dataclass(frozen=True, eq=False)
class Grammar:
    graph: WordGraph
    endings: Mapping[Node, Intent]
    fillers: frozenset[str]  # may stand anywhere and mean nothing
    imperatives: frozenset[str]  # after a player's name, these make advice and not a command
    vetoes: tuple[str, ...]  # negations, past tenses and others that turn a command into talk
    decoys: tuple[str, ...]  # other common words, for recognizers that need them listed
    prompt: str  # typical commands, for recognizers that take a hint
    refusals: frozenset[str] = frozenset()  # whatever begins with one of these is no «да»
    usual: tuple[str, ...] = ()  # the commonest sentences, the likeliest first

    def parse(self, text: str, new_names: bool = True) -> Meaning | None:
        """What the whole text means, or None. With `new_names`, an unknown word may be a name."""
        if len(text) > MOST_SIGNS or len(words := split_words(text)) > MOST_WORDS:
            return None
        paths = [_Path(START)]
        for word in words:
            ways = dict.fromkeys(way for path in paths for way in self._follow(path, word))
            paths = list(islice((way for way in ways if new_names or not way.guesses), MOST_PATHS))
        readings = [
            (self.endings[node], path._replace(slots=filled))
            for path in paths
            for node, slots in self.graph.closure(path.node)
            if node in self.endings
            and (filled := _with_words(path.slots + slots, text)) is not None
            and not _joins_two_people(self.endings[node], filled, text)
        ]
        if not readings:
            return None
        meaning = _meaning(*min(readings, key=_precedence), text)
        advice = (
            meaning.player
            and not meaning.on_behalf
            and not self.imperatives.isdisjoint(map(fold, words))
        )
        return None if advice else meaning

    def calls(self, text: str) -> bool:
        """Whether the text begins or ends with the wake word. Elsewhere it is talk about it."""
        words = [fold(word) for word in split_words(text[:MOST_SIGNS])]
        words = [word for word in words if word not in self.fillers]
        ways = (way for word in words[:1] + words[-1:] for way in self._follow(_Path(START), word))
        return any(
            slot == "wake"
            for way in ways
            for _, slots in self.graph.closure(way.node)
            for slot, _ in slots
        )

    def refuses(self, text: str) -> bool:
        """Whether the text begins with a word such as «нет», whatever follows."""
        words = (fold(word) for word in split_words(text[:MOST_SIGNS]))
        return next((word for word in words if word not in self.fillers), "") in self.refusals

    def contradicts(self, reading: str, sentence: str) -> bool:
        """Whether the reading adds to the sentence a word such as «не»."""
        added = set(map(fold, split_words(reading))) - set(map(fold, split_words(sentence)))
        return not added.isdisjoint(self._folded_vetoes)

    @cached_property
    def _folded_vetoes(self) -> frozenset[str]:
        return frozenset(map(fold, self.vetoes))

    def _follow(self, path: _Path, word: str) -> Iterator[_Path]:
        moves, folded = self.graph.moves(path.node), fold(word)
        for node, slots in moves.get(folded, ()):
            earlier = () if any(slot in _PREAMBLE for slot, _ in slots) else path.words
            said = (*earlier, self.graph.spelling[folded])
            yield _Path(node, path.slots + slots, said, path.guesses)
        if folded in self.fillers:
            yield path
        elif word.isalpha() and folded not in self.graph.spelling:
            for node, slots in moves.get(ANY_WORD, ()):
                filled = (*path.slots, *slots, (ANY_WORD, word.capitalize()))
                yield _Path(node, filled, (*path.words, word), path.guesses + 1)


def _precedence(reading: tuple[Intent, _Path]) -> tuple[int, ...]:
    """The lowest wins. A word is a name only if it can be nothing else: someone may be «Я»."""
    intent, path = reading
    cautious = not intent.unsure, not path.has("correction")
    return path.guesses, path.has("player"), intent.rank, *cautious, -len(path.words)


def _joins_two_people(intent: Intent, slots: Slots, text: str) -> bool:
    """«И» is a filler, but «Маше и Павлу» is no one person's name."""
    names = [value for slot, value in slots if slot == "name"]
    return "{name+}" in intent.pattern and len(names) > 1 and "и" in split_words(text)[1:]


def _meaning(intent: Intent, path: _Path, text: str) -> Meaning:
    values: dict[str, list[str]] = {}  # in the order said, so that a correction comes last
    for slot, value in path.slots:
        values.setdefault(slot, []).append(value)

    def fill(placeholder: re.Match[str]) -> str:
        filled = values[placeholder["slot"]]
        joint = {"*": " ", "+": "_"}.get(placeholder["how"])
        return joint.join(whole_names(filled, text)) if joint else filled[-1]

    command, *then = (
        re.sub(r"\{(?P<slot>\w+)(?P<how>[*+])?\}", fill, pattern)
        for pattern in _in_a_row(intent.pattern, values)
    )
    player = values["player"][-1] if "player" in values else None
    gist = " ".join(path.words)
    woken, corrects = path.has("wake"), path.has("correction")
    said = Meaning(command, intent, player, woken, gist, corrects, tuple(then))
    return replace(said, on_behalf=True) if path.has("behalf") else said


def _in_a_row(pattern: str, values: Mapping[str, list[str]]) -> list[str]:
    """`{way...}` makes a command of each value, `times` repeats one, and ` ; ` parts two."""
    if each := re.search(r"\{(\w+)\.\.\.\}", pattern):
        return [pattern.replace(each[0], value) for value in values[each[1]]]
    return pattern.split(" ; ") * int(values.get("times", ["1"])[-1])


def _with_words(slots: Slots, text: str) -> Slots | None:
    """Puts each wildcard's word in its slot. None if one that must be a name is not."""
    filled: list[tuple[str, str]] = []
    word = ""
    for slot, value in slots:
        if slot == ANY_WORD:
            word = value
        elif (slot, value) == ("name", ANY_WORD) and not can_be_a_name(word.lower()):
            return None
        elif value != ANY_NAME:
            filled.append((slot, word if value == ANY_WORD else value))
        elif name := nominative(
            word if word in text else word.lower(),
            is_governed(split_words(text)),
            is_a_giving(split_words(text)),
            slot == "rival",
        ):
            filled.append((slot, name))
        else:
            return None
    return tuple(filled)
