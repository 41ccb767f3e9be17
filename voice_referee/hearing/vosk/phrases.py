"""The phrase list for Vosk's restricted pass.

Vosk does not match the phrases: it counts their words and pairs of neighbouring words. After a
word, half of the probability goes by the pairs and half by how often each word occurs anywhere,
which also decides the first word. So the list is written as counts, in phrases of one or two words.
"""

from collections import Counter
from collections.abc import Callable

from voice_referee.language.grammar import Grammar
from voice_referee.language.word_usage import WordUsage, word_usage

_UNKNOWN_SPEECH = ("[unk]", "<UNK>")  # models spell it differently
# Of all the words in the list. Much more swallows commands in noise: see benchmarks/vosk_korean.py.
UNKNOWN_SHARE = 0.1
# How often a word occurs: exactly, for a choice or a one-word command; at least, for the others.
_KEY_WORD, _TALK_WORD, _ANY_WORD = 30, 10, 3
# A word with more followers says little about them, and gets no pairs. This bounds the list.
_MOST_FOLLOWERS = _KEY_WORD


def fair_phrases(
    grammar: Grammar, spell: Callable[[str], str | None], unknown_share: float = UNKNOWN_SHARE
) -> list[str]:
    """A list in which no direction, side, number or name is likelier than another, after any word.

    `spell` gives a word as the model writes it, or None if the model lacks it.
    """
    usage, written = word_usage(grammar), grammar.graph.spelling
    spelled = {word: own for word in written if (own := spell(written[word]))}
    key_words = usage.choices | usage.commands
    pairs = [
        (spelled[first], spelled[second])
        for first, second in _pairs(usage, never_second=key_words)
        if first in spelled and second in spelled
    ]
    talk = (*grammar.vetoes, *grammar.decoys, *(written[word] for word in sorted(grammar.fillers)))
    wanted = (
        dict.fromkeys(spelled.values(), _ANY_WORD)
        | dict.fromkeys(filter(None, map(spell, talk)), _TALK_WORD)
        | {own: _KEY_WORD for word, own in spelled.items() if word in key_words}
    )
    alone = Counter(wanted) - Counter(word for pair in pairs for word in pair)
    if unknown := next(filter(None, map(spell, _UNKNOWN_SPEECH)), None):
        known = alone.total() + 2 * len(pairs)
        alone[unknown] = max(1, round(known * unknown_share / (1 - unknown_share)))
    return [*map(" ".join, pairs), *alone.elements()]


def without_unknown_speech(text: str) -> str:
    return " ".join(word for word in text.split() if word not in _UNKNOWN_SPEECH)


def _pairs(usage: WordUsage, never_second: set[str]) -> list[tuple[str, str]]:
    """A choice is in no pair, so that «плыву вниз по реке» cannot make «вниз» likelier."""
    followers = {
        word: sorted(followers - never_second)
        for word, followers in usage.followers.items()
        if word not in usage.choices
    }
    return [
        (first, second)
        for first, seconds in followers.items()
        if len(seconds) <= _MOST_FOLLOWERS
        for second in seconds
    ]
