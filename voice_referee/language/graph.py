"""Compiles hassil templates into a graph of words.

Listing the sentences is out of the question: corrections alone square their number. The parser
and both recognizers walk this one graph, so they cannot disagree about what may be said.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise, permutations
from typing import NamedTuple

import hassil

from voice_referee.language.words import fold, number_wordings, split_words

Node = int
Slots = tuple[tuple[str, str], ...]

START: Node = 0
# Stands for any one typed word, such as a name that the grammar does not list.
ANY_WORD = "*"
# The value of a wildcard list whose word is a name in some case, to be put in the nominative.
ANY_NAME, INFLECTED = "**", "_in_any_case"
_NODES_IN_A_PART = 10_000_000


@dataclass(frozen=True)
class Definitions:
    """What a template may refer to."""

    rules: Mapping[str, hassil.Sentence]
    lists: Mapping[str, hassil.SlotList]


class Arrival(NamedTuple):
    node: Node
    slots: Slots  # filled on the way


class WordGraph:
    """A finite automaton over folded words. It has no loops."""

    def __init__(self, number: int = 0) -> None:
        """Graphs with different numbers share no nodes, so one can be a part of another."""
        self.start: Node = START + number * _NODES_IN_A_PART
        self.spelling: dict[str, str] = {}  # a folded word as the grammar writes it
        self._last_node = self.start
        self._parts: dict[int, WordGraph] = {}
        self._words: dict[Node, list[tuple[str, Node]]] = defaultdict(list)
        self._jumps: dict[Node, list[Arrival]] = defaultdict(list)
        self._closures: dict[Node, list[Arrival]] = {}
        self._moves: dict[Node, dict[str, tuple[Arrival, ...]]] = {}

    def add(self, start: Node, template: hassil.Expression, known: Definitions) -> Node:
        """Adds a template that begins at `start`, and returns the node where it ends."""
        end = self._new_node()
        self._link(start, end, template, known)
        return end

    def include(self, node: Node, part: "WordGraph") -> None:
        """Lets the other graph begin at the node. It is shared, not copied."""
        self._parts[part.start // _NODES_IN_A_PART] = part
        self._jumps[node].append(Arrival(part.start, ()))
        self.spelling = part.spelling | self.spelling

    def closure(self, node: Node) -> list[Arrival]:
        """Everywhere that can be reached from the node without a word."""
        if (owner := self._owner(node)) is not self:
            return owner.closure(node)
        if node not in self._closures:
            reached = [Arrival(node, ())]
            for jump in self._jumps.get(node, ()):
                reached += [Arrival(to, jump.slots + more) for to, more in self.closure(jump.node)]
            self._closures[node] = list(dict.fromkeys(reached))
        return self._closures[node]

    def moves(self, node: Node) -> Mapping[str, tuple[Arrival, ...]]:
        """The words that can come next, and where each leads."""
        if (owner := self._owner(node)) is not self:
            return owner.moves(node)
        if node not in self._moves:
            moves: dict[str, tuple[Arrival, ...]] = {}
            for word, target in self._words.get(node, ()):
                moves[word] = (*moves.get(word, ()), Arrival(target, ()))
            for onward, slots in self._jumps.get(node, ()):
                for word, arrivals in self.moves(onward).items():
                    filled = (
                        tuple(Arrival(to, slots + more) for to, more in arrivals)
                        if slots
                        else arrivals
                    )
                    earlier = moves.get(word)
                    moves[word] = tuple(dict.fromkeys(earlier + filled)) if earlier else filled
            self._moves[node] = moves
        return self._moves[node]

    def _owner(self, node: Node) -> "WordGraph":
        return self._parts.get(node // _NODES_IN_A_PART, self)

    def _new_node(self) -> Node:
        self._last_node += 1
        return self._last_node

    def _stops(self, start: Node, end: Node, legs: int) -> list[tuple[Node, Node]]:
        return list(pairwise([start, *(self._new_node() for _ in range(legs - 1)), end]))

    def _link(self, start: Node, end: Node, part: hassil.Expression, known: Definitions) -> None:
        match part:
            case hassil.TextChunk():
                self._link_words(start, end, split_words(part.text))
            case hassil.RuleReference():
                self._link(start, end, known.rules[part.rule_name].expression, known)
            case hassil.ListReference():
                self._link_list(start, end, part, known)
            case hassil.Alternative():
                for item in part.items:
                    self._link(start, end, item, known)
            case hassil.Permutation():
                for order in permutations(part.items):
                    self._link(start, end, hassil.Sequence(list(order)), known)
            case hassil.Sequence():
                items = [item for item in part.items if not _is_space(item)] or [hassil.TextChunk()]
                for item, stops in zip(items, self._stops(start, end, len(items)), strict=True):
                    self._link(*stops, item, known)

    def _link_words(self, start: Node, end: Node, words: list[str]) -> None:
        if not words:
            self._jumps[start].append(Arrival(end, ()))
            return
        for word, (source, target) in zip(words, self._stops(start, end, len(words)), strict=True):
            self.spelling.setdefault(fold(word), word)
            self._words[source].append((fold(word), target))

    def _link_list(
        self, start: Node, end: Node, reference: hassil.ListReference, known: Definitions
    ) -> None:
        values = known.lists[reference.list_name]
        if isinstance(values, hassil.RangeSlotList):
            self._link_numbers(start, end, reference, range(values.start, values.stop + 1))
            return
        if not isinstance(values, hassil.TextSlotList):
            wildcard = ANY_NAME if reference.list_name.endswith(INFLECTED) else ANY_WORD
            self._words[start].append((ANY_WORD, self._filling(end, reference, wildcard)))
            return
        for value in values.values:
            self._link(start, self._filling(end, reference, value.value_out), value.text_in, known)

    def _link_numbers(
        self, start: Node, end: Node, reference: hassil.ListReference, numbers: range
    ) -> None:
        """Those that begin alike share their first words, or «сто» would open a hundred paths."""
        after: dict[tuple[str, ...], Node] = {(): start}
        for number in numbers:
            filled = self._filling(end, reference, number)
            for words in number_wordings(number):
                for length in range(1, len(words) + 1):
                    if (said := words[:length]) not in after:
                        after[said] = self._new_node()
                        self._link_words(after[said[:-1]], after[said], [said[-1]])
                self._link_words(after[words], filled, [])

    def _filling(self, end: Node, reference: hassil.ListReference, value: object) -> Node:
        """A node that fills the slot on its way to `end`."""
        node = self._new_node()
        self._jumps[node].append(Arrival(end, ((reference.slot_name, str(value)),)))
        return node


def _is_space(part: hassil.Expression) -> bool:
    return isinstance(part, hassil.TextChunk) and not part.text.strip()
