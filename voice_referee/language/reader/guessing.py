"""Guesses which sentence of the grammar a free wording stands for."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, dropwhile
from typing import NamedTuple

from voice_referee.language.grammar import MOST_SIGNS, Grammar, Meaning
from voice_referee.language.library import Context, grammar_for
from voice_referee.language.reader.cues import cues_in
from voice_referee.language.reader.features import features_of
from voice_referee.language.reader.leftovers import Account
from voice_referee.language.reader.misgivings import (
    DEEDS,
    Misgiving,
    is_no_deed,
    misgivings_in,
)
from voice_referee.language.reader.model import TALK, Model, trained_model
from voice_referee.language.reader.slots import Slots, slots_in
from voice_referee.language.reader.spelling import Speller
from voice_referee.language.reader.tokens import DENIALS, LARGEST_NUMBER, Token, tokens_of
from voice_referee.language.reader.wordings import plain
from voice_referee.language.words import split_words

MOST_WORDS = 20  # nobody gives a longer command
_RIVALS = 6  # the likeliest intents, which are tried against the scene
# What is left of the chance of an intent that the scene has no use for, or whose slots are missing.
_OUT_OF_PLACE = 0.3
_STANDS_OUT = 0.33  # the share of an intent that is worth naming
_SHORTEST_RHYME = 3  # letters
_OBJECTING = frozenset(("надо", "нужно", "хотеть", "слишком"))
_ANSWERS = ("yes", "no", "dunno")

Applies = Callable[[Meaning], bool]  # the grammar takes more than a scene has a use for


class Guess(NamedTuple):
    meaning: Meaning | None = None  # the likeliest that the scene takes
    share: float = 0.0  # the chance that this is what was meant, if it was no table talk
    for_referee: float = 0.0  # the chance that it was no table talk
    intent: str = TALK  # the likeliest if one stands out, whether it fits or not
    misgivings: frozenset[Misgiving] = frozenset()
    unexplained: tuple[str, ...] = ()  # words that the meaning does not account for
    subject: str | None = None  # the player who is said to do it

    @property
    def sureness(self) -> float:
        return self.share * self.for_referee


class Reader:
    def __init__(self, model: Model) -> None:
        self._model, self._speller = model, Speller(model.words)

    def guess(
        self, text: str, context: Context, talk_odds: float = 1.0, applies: Applies = bool
    ) -> Guess:
        """`talk_odds` says how many times likelier than usual table talk is just now."""
        tokens = self._tokens(text, context)
        if not any(len(token.text) > 1 or token.number is not None for token in tokens):
            return Guess()
        chances = self._model.chances(features_of(tokens))
        talk = chances.pop(TALK)
        if "common.yes_no" not in context.scopes:
            talk += sum(chances.pop(answer) for answer in _ANSWERS)
        grammar, slots = grammar_for(context), Slots(tokens, context.players)
        if is_no_deed(tokens, slots.sides):
            talk += sum(chances.pop(deed) for deed in DEEDS)
        talk *= talk_odds
        rivals = sorted(chances, key=chances.__getitem__, reverse=True)[:_RIVALS]
        found = {intent: _worded(intent, slots, grammar, applies) for intent in rivals}
        meanings = {intent: each for intent, each in found.items() if each}
        support = defaultdict[tuple[str, ...], float](float)
        for intent, (_, meaning) in meanings.items():
            support[meaning.commands] += chances[intent]
        misplaced = sum(chances[intent] for intent in rivals if intent not in meanings)
        meant = sum(chances.values()) - (1 - _OUT_OF_PLACE) * misplaced
        intent = rivals[0] if chances[rivals[0]] >= _STANDS_OUT * sum(chances.values()) else TALK
        guess = Guess(None, 0.0, meant / (meant + talk), intent, frozenset(misgivings_in(tokens)))
        if not support or any((token.number or 0) > LARGEST_NUMBER for token in tokens):
            return guess
        commands, chance = max(support.items(), key=lambda each: each[1])
        intent, (wording, best) = next(
            it for it in meanings.items() if it[1][1].commands == commands
        )
        lexicon = frozenset(self._model.lexicons[intent].split())
        left = Account(tokens, slots, intent, wording, best, lexicon, grammar.fillers).leftovers()
        telling = [
            it for it in tokens if it.text not in grammar.fillers and not grammar.calls(it.text)
        ]
        rest = list(dropwhile(lambda token: token.is_name, telling))  # «Бабулю не вычёркивай»
        denied = len(rest) > 1 and rest[0] in left and rest[0].text in DENIALS
        reverses = any(it.text == "кроме" for it in left) or (denied and _objects(rest, best))
        if reverses or (left and left == telling):
            return guess._replace(intent=TALK) if guess.intent == intent else guess
        misgivings = misgivings_in(tokens, commands[0].split()[0], left)
        return guess._replace(
            meaning=replace(best, guessed=True),
            share=chance / meant,
            misgivings=frozenset((*misgivings, *[Misgiving.AMBIGUOUS] * slots.ambiguous)),
            unexplained=tuple(dict.fromkeys(token.as_written for token in left)),
            subject=slots.subject,
        )

    def misheard(self, text: str, intent: str) -> Iterator[str]:
        """The text, with a rhyme of one of its words that fills a slot of the intent."""
        wanted = {slot for it in plain().wordings.get(intent, ()) for slot in slots_in(it)}
        wanted, words = wanted - {"topic"}, split_words(text)  # nearly any word is a topic
        for place, word in enumerate(words):
            for rhyme in self._speller.rhymes(word) if len(word) >= _SHORTEST_RHYME else ():
                cues = chain(*cues_in(tokens_of(rhyme, (), self._speller.respell)))
                if any(cue.slot in wanted and cue.value for cue in cues):
                    yield " ".join((*words[:place], rhyme, *words[place + 1 :]))

    def _tokens(self, text: str, context: Context) -> list[Token]:
        if len(text) > MOST_SIGNS or len(split_words(text)) > MOST_WORDS:
            return []
        return tokens_of(text, context.players, self._speller.respell)


@cache
def reader() -> Reader:
    return Reader(trained_model())


def _objects(tokens: Sequence[Token], meaning: Meaning) -> bool:
    """«Не убирай ямы» asks for nothing, so nothing is offered. «Не пойти ли» proposes."""
    if any(it.text in ("ли", "было") for it in tokens):
        return False
    verbs = [it for it in tokens if it.grammar.startswith(("VERB", "INFN"))]
    if tokens[1].lemma in _OBJECTING:  # but «не надо никаких ботов» does ask for none
        return not meaning.command.endswith((" 0", " off", " none"))
    urges = any(
        mark in it.grammar for it in verbs for mark in ("impr", "INFN", "1per indc pres plur")
    )
    return urges and len(verbs) == 1 and verbs[0] in tokens[1:3]


def _worded(
    intent: str, slots: Slots, grammar: Grammar, applies: Applies
) -> tuple[str, Meaning] | None:
    """The first of the intent's plain wordings that the phrase can fill and the scene takes."""
    for wording in plain().wordings[intent]:
        if (
            (sentence := slots.fill(wording))
            and (meaning := grammar.parse(sentence))
            and applies(meaning)
        ):
            return wording, meaning
    return None
