"""Finds the words of a phrase that its meaning does not account for."""

from collections.abc import Sequence

from voice_referee.language.grammar import Grammar, Meaning
from voice_referee.language.reader.cues import cues_in
from voice_referee.language.reader.model import Model
from voice_referee.language.reader.tokens import Token
from voice_referee.language.words import fold, split_words


def unexplained(
    tokens: Sequence[Token], intent: str, meaning: Meaning, grammar: Grammar, model: Model
) -> tuple[str, ...]:
    """A word is accounted for if it is a filler, fills a slot, or speaks for the intent."""
    plain = set(split_words(fold(meaning.gist)))
    return tuple(
        token.as_written
        for token, cues in zip(tokens, cues_in(tokens), strict=True)
        if token.text not in grammar.fillers
        and plain.isdisjoint((*token.lemmas, str(token.number), *(fold(it.value) for it in cues)))
        and model.weight(f"lemma {token.lemma}", intent) <= 0
    )
