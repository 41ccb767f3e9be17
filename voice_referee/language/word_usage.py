"""How a grammar uses its words, for a recognizer that takes counts of words and not a graph."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from voice_referee.language.grammar import Grammar
from voice_referee.language.graph import START, Node, WordGraph

_SlotValue = tuple[str, str]


@dataclass(frozen=True)
class WordUsage:
    """All words are folded."""

    followers: Mapping[str, set[str]]  # of every word: those that may come right after it
    choices: set[str]  # tell a slot's values apart: «влево», «сверху», «три», «Маша»
    commands: set[str]  # make a whole sentence


def word_usage(grammar: Grammar) -> WordUsage:
    """Takes one pass over the graph, however many sentences it has."""
    graph = grammar.graph
    targets = _targets(graph)
    followers = {
        word: {each for node in nodes for each in graph.moves(_past_filling(graph, node))}
        for word, nodes in targets.items()
    }
    commands = {
        word
        for word, arrivals in graph.moves(START).items()
        if any(end.node in grammar.endings for to in arrivals for end in graph.closure(to.node))
    }
    return WordUsage(followers, _choices(graph, targets), commands)


def _targets(graph: WordGraph) -> dict[str, set[Node]]:
    """The nodes that each word leads to, from anywhere."""
    targets: dict[str, set[Node]] = defaultdict(set)
    waiting, seen = [START], {START}
    while waiting:
        for word, arrivals in graph.moves(waiting.pop()).items():
            for node, _ in arrivals:
                targets[word].add(node)
                if (onward := _past_filling(graph, node)) not in seen:
                    seen.add(onward)
                    waiting.append(onward)
    return targets


def _past_filling(graph: WordGraph, node: Node) -> Node:
    """A node that fills a slot has no words of its own, so the same words follow the next one.

    All of a list's values share that one, and the graph keeps whatever `moves` it is asked for.
    """
    reached = graph.closure(node)
    return reached[1].node if len(reached) > 1 and reached[1].slots else node


def _choices(graph: WordGraph, targets: Mapping[str, Iterable[Node]]) -> set[str]:
    @cache
    def value_being_said(node: Node) -> _SlotValue | None:
        if filled := next((slots[0] for _, slots in graph.closure(node) if slots), None):
            return filled
        ahead = (value_being_said(to.node) for each in graph.moves(node).values() for to in each)
        first = next(ahead, None)
        return first if first and all(other == first for other in ahead) else None

    values: dict[str, set[str]] = defaultdict(set)
    values_with_word: dict[tuple[str, str], set[str]] = defaultdict(set)
    for word, nodes in targets.items():
        for slot, value in filter(None, map(value_being_said, nodes)):
            values[slot].add(value)
            values_with_word[slot, word].add(value)
    # In «с левой стороны» only «левой» chooses: the others stand in half of the values or more.
    return {
        word
        for (slot, word), own in values_with_word.items()
        if len(own) == 1 < len(values[slot]) or 2 * len(own) < len(values[slot])
    }
