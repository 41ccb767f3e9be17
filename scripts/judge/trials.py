"""Phrases with known meanings, typed or spoken to a real session, and the cases that they make."""

from functools import cache
from typing import NamedTuple

import numpy as np

from scripts import phrase_data
from scripts.hearing import cabin, texts
from scripts.hearing.trials import noise_maker, trials_of
from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.handlers.commands import COMMANDS
from voice_referee.dialogue.judging.verdict import Case
from voice_referee.dialogue.rehearsal import Rehearsal
from voice_referee.games.registry import DEFAULT_GAME, GAMES
from voice_referee.hearing.native import native_listener
from voice_referee.hearing.recognizer import at_once
from voice_referee.hearing.recordings import answers
from voice_referee.language.reader.model import TALK

TALK_CONTEXTS = ("play", "chain", "setup")
# What a trial counts for: life has fewer rhymes, and most of what players say is plain commands.
A_RHYME, A_PLAIN_COMMAND = 0.3, 6.0


class Trial(NamedTuple):
    group: str
    text: str
    meant: str  # a command, or `none`
    cases: list[Case]  # one for each utterance
    weight: float = 1.0


@cache
def phrases(part):
    written = phrase_data.written()
    return [each for each in written if phrase_data.part_of(each) == part and _contexts(each)]


def typed(part):
    for phrase in phrases(part):
        for context in _contexts(phrase):
            case = _session(phrase, context).read(phrase.text).verdict.case
            yield Trial("free words, typed", phrase.text, phrase.command, [case])


def free_words(spoken, recognizer, noise_files):
    """`spoken` is pairs of a phrase and its clip."""
    chance, noise = np.random.default_rng(2), noise_maker(noise_files)
    listener, talk = native_listener(recognizer), [clip for _, clip in spoken]
    for phrase, clip in spoken:
        session = _session(phrase, str(chance.choice(_contexts(phrase))))
        cases = _cases(cabin.in_a_cabin(clip, talk, chance, noise), listener, session)
        yield Trial("free words, spoken", phrase.text, phrase.command, cases)


def plain_words(spoken, part, recognizer, noise_files):
    """Sentences of the grammar, talk, lone words and rhymes of commands."""
    listener, rhymes = (
        native_listener(recognizer),
        {it for each in texts.rhymes() for it in each},
    )
    for trial in trials_of(spoken, part, noise_files):
        meant = (trial.meant or [TALK])[0]
        # No sentence of the grammar, but maybe a command in other words: its label says nothing.
        if meant == TALK and Rehearsal(trial.context).read(trial.text).decision != "ignore":
            continue
        cases = _cases(trial.samples, listener, Rehearsal(trial.context))
        weight = A_RHYME if trial.text in rhymes else 1.0 if meant == TALK else A_PLAIN_COMMAND
        yield Trial("plain words, spoken", trial.text, meant, cases, weight)


def _cases(samples, listener, session):
    return [each.verdict.case for each in at_once(answers(samples, listener, session))]


def _contexts(phrase):
    verb = phrase.command.split()[0]
    if verb == TALK:
        return TALK_CONTEXTS
    if verb not in COMMANDS or verb in ("yes", "no"):
        return ()
    owners = (name for name, game in GAMES.items() if verb in game.actions | game.queries)
    owner = "chain" if verb == "number" else next(owners, DEFAULT_GAME.name)
    if Stage.PLAYING not in COMMANDS[verb].where:
        return ("setup",)
    return ("play" if owner == DEFAULT_GAME.name else owner,)


def _session(phrase, context):
    """Whoever the command names is at the table, unless it is to seat them."""
    verb, *arguments = phrase.command.split()
    named = [each.replace("_", " ") for each in arguments if each.istitle()]
    return Rehearsal(context, () if verb in ("join", "names") else named)
