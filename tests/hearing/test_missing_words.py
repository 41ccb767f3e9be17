"""Which of our words Vosk's Russian model lacks is unknown, so no command may hang on one."""

import re
from collections import defaultdict
from graphlib import TopologicalSorter

import pytest

from voice_referee.language.graph import START
from voice_referee.language.library import (
    Context,
    code_words,
    common_names,
    every_scope,
    grammar_for,
)
from voice_referee.language.names import in_every_case
from voice_referee.language.words import fold, number_wordings

# A number, a name or a word of a code has no other word.
NUMBERS = {word for number in range(1000) for words in number_wordings(number) for word in words}
NAMES = (*common_names(), "Дядя", "Тётя", "Баба", "Деда")
IRREPLACEABLE = {*NUMBERS, *(fold(form) for name in NAMES for form in in_every_case(name)), "я"}
IRREPLACEABLE |= set(map(fold, code_words()))
MANY = IRREPLACEABLE - NUMBERS


def in_order(graph):
    sources, waiting = {START: set()}, [START]
    while waiting:
        node = waiting.pop()
        for arrivals in graph.moves(node).values():
            for target, _ in arrivals:
                waiting += [] if target in sources else [target]
                sources.setdefault(target, set()).add(node)
    return TopologicalSorter(sources).static_order()


def filled(pattern, slot, value):
    return re.sub(rf"\{{{slot}[*+]?\}}", value, pattern)


def carry(ways, slots, word):
    """`ways` has the words needed to get here: at all (None), and with each slot's last value."""
    # Names and words of codes are many, and each is said in one way: one stands for them all.
    values = {slot: "…" if fold(value) in MANY else value for slot, value in slots}
    words = {key: words | word for key, words in ways.items()}
    kept = {key: each for key, each in words.items() if not key or key[0] not in values}
    return (kept | dict.fromkeys(values.items(), words[None])).items()


def indispensable_words(grammar):
    """For each command, the words that all of its spoken wordings have.

    A command with slots is taken for each value of each slot, and the others are left open.
    """
    graph, needed, commands = grammar.graph, defaultdict(dict), {}
    needed[START][None] = frozenset()

    for node in in_order(graph):
        if not (ways := needed[node]):
            continue
        for word, arrivals in graph.moves(node).items():
            for target, slots in arrivals if word.isalpha() else ():
                for key, words in carry(ways, slots, {word}):
                    needed[target][key] = needed[target].get(key, words) & words
        for end, slots in graph.closure(node):
            if (intent := grammar.endings.get(end)) and not intent.asks:
                for key, words in carry(ways, slots, set()):
                    command = filled(intent.pattern, *key) if key else intent.pattern
                    if not key or command != intent.pattern:
                        commands[command] = commands.get(command, words) & words
    return commands


@pytest.mark.parametrize("scope", every_scope())
def test_every_command_keeps_a_wording_whichever_word_is_missing(scope):
    scopes = (scope, "common.match") if scope.endswith(".play") else (scope,)
    needs = indispensable_words(grammar_for(Context(scopes, ("Маша",))))
    assert needs
    assert {name: words for name, words in needs.items() if words - IRREPLACEABLE} == {}


def test_a_word_that_a_command_hangs_on_is_found():
    grammar = grammar_for(Context(("common.play",), package="tests.hearing.korean"))
    assert indispensable_words(grammar) == {
        "move {direction}": set(),
        "move down": {"아래"},
        "move right": set(),
        "help": {"아버지"},
    }
