"""What one look at an utterance comes to, and what two do."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from voice_referee.dialogue.heard import Heard
from voice_referee.games.contract import Command
from voice_referee.hearing.whisper.evidence import Evidence, Sound, evidence_in
from voice_referee.hearing.whisper.search import Readings
from voice_referee.hearing.whisper.transcript import transcript
from voice_referee.hearing.whisper.weights import Features, Joining, Weights
from voice_referee.language.grammar import Grammar
from voice_referee.language.reader.reading import reader

# Chances of a command between which a second look is taken.
_HOPELESS, _CERTAIN = 0.05, 0.95
# The first look can miss a short command in noise entirely, so short speech is hopeless only if
# it was read as something else with this log probability.
_SHORT_SECONDS, _SURE_READING = 2.0, -0.7
# Below this chance of a command, a free transcript is not worth a better one.
_PLAINLY_TALK = 0.05


class Opinion(NamedTuple):
    readings: Readings
    grammar: Grammar
    sound: Sound
    evidence: Mapping[Command, Evidence]
    weights: Weights

    def best(self) -> Heard | None:
        commands = (
            Heard(each.sentence, each.meaning, each.chance(self.weights))
            for each in self.evidence.values()
        )
        return max(commands, key=lambda each: each.confidence, default=None)

    def heard(self) -> Heard:
        if (best := self.best()) and best.clear:
            return best
        free = transcript(self.readings, self.sound.seconds)
        return replace(best, transcript=free) if best and best.plausible else free


def opinion_of(readings: Readings, grammar: Grammar, sound: Sound, weights: Weights) -> Opinion:
    return Opinion(readings, grammar, sound, evidence_in(readings, grammar, sound), weights)


def is_settled(opinion: Opinion) -> bool:
    """It is surely a command, or surely talk."""
    chance = best.confidence if (best := opinion.best()) else 0.0
    return chance >= _CERTAIN or (
        chance <= _HOPELESS
        and (opinion.sound.seconds >= _SHORT_SECONDS or opinion.readings.best() > _SURE_READING)
        and reader().chance_of_command(opinion.readings.likeliest()) <= _PLAINLY_TALK
    )


def joint_opinion(first: Opinion, second: Readings, weights: Joining) -> Opinion:
    """With a close look's readings."""
    closer, share = evidence_in(second, first.grammar, first.sound), weights.close_look_share

    def mixed(one: Features, other: Features) -> Features:
        return {name: (1 - share) * one[name] + share * other[name] for name in one}

    evidence = {}
    for command, each in {**first.evidence, **closer}.items():
        looks = first.evidence, closer
        one, other = (look.get(command) or each.unheard(look.values()) for look in looks)
        meant, which = mixed(one.meant, other.meant), mixed(one.which, other.which)
        evidence[command] = each._replace(meant=meant, which=which)
    return first._replace(readings=second, evidence=evidence, weights=weights)
