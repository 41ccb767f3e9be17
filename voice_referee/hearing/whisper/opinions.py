"""What one look at an utterance comes to, and what two do."""

from collections.abc import Mapping
from typing import NamedTuple

from voice_referee.dialogue.heard import FAINTEST, Transcript
from voice_referee.games.contract import Command
from voice_referee.hearing.recognizer import Words
from voice_referee.hearing.whisper.evidence import Evidence, Sound, evidence_in, is_russian
from voice_referee.hearing.whisper.search import Readings
from voice_referee.hearing.whisper.transcript import transcripts
from voice_referee.hearing.whisper.weights import Features, Joining, Weights
from voice_referee.language.grammar import Grammar

# Chances of a command between which a second look is taken.
_HOPELESS, _CERTAIN = 0.05, 0.9
# The first look can miss a short command in noise entirely, so short speech is hopeless only if
# it was read as something else with this log probability.
_SHORT_SECONDS, _SURE_READING = 2.0, -0.7
_SURE_TRANSCRIPT = 0.8  # a less sure one is worth the better one that a larger model gives


class Opinion(NamedTuple):
    readings: Readings
    grammar: Grammar
    sound: Sound
    evidence: Mapping[Command, Evidence]
    weights: Weights

    def best(self) -> Words:
        """The likeliest command, however unlikely."""
        commands = (
            Words(it.sentence, it.meaning, it.chance(self.weights)) for it in self.evidence.values()
        )
        return max(commands, key=lambda each: each.confidence, default=Words())

    def words(self) -> Words:
        if (best := self.best()).confidence >= _CERTAIN:
            return best
        free = transcripts(self.readings, self.sound.seconds)
        if best.confidence >= FAINTEST:
            return best._replace(others=free)
        return Words(free[0].text, None, free[0].confidence, free[1:])


def opinion_of(readings: Readings, grammar: Grammar, sound: Sound, weights: Weights) -> Opinion:
    return Opinion(readings, grammar, sound, evidence_in(readings, grammar, sound), weights)


def is_settled(opinion: Opinion) -> bool:
    """It is surely a command, or surely none."""
    chance, readings, seconds = opinion.best().confidence, opinion.readings, opinion.sound.seconds
    may_be_missed = seconds < _SHORT_SECONDS and readings.best() < _SURE_READING
    return chance >= _CERTAIN or (chance <= _HOPELESS and not may_be_missed)


def lacks_a_transcript(opinion: Opinion) -> bool:
    """It is no sure command, and its words are unsure or garbled."""
    text, confidence = _first_transcript(opinion.readings, opinion.sound)
    is_sure = not text or (confidence >= _SURE_TRANSCRIPT and is_russian(text))
    return not is_sure and opinion.best().confidence < _CERTAIN


def _first_transcript(readings: Readings, sound: Sound) -> Transcript:
    return transcripts(readings, sound.seconds)[0]


def joint_opinion(first: Opinion, second: Readings, weights: Joining) -> Opinion:
    """With a close look's readings."""
    closer, share = evidence_in(second, first.grammar, first.sound), weights.close_look_share

    def mixed(one: Features, other: Features) -> Features:
        return {name: (1 - share) * one[name] + share * other[name] for name in one}

    evidence = {}
    for command, each in {**first.evidence, **closer}.items():
        looks = (first.evidence, first.readings), (closer, second)
        one, other = (it.get(command) or each.unheard(it.values(), read) for it, read in looks)
        meant, which = mixed(one.meant, other.meant), mixed(one.which, other.which)
        evidence[command] = each._replace(meant=meant, which=which)
    surer = max(
        first.readings, second, key=lambda it: _first_transcript(it, first.sound).confidence
    )
    return first._replace(readings=surer, evidence=evidence, weights=weights)
