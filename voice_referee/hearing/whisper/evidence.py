"""What Whisper's readings say for each command, and against it."""

import math
from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np

from voice_referee.audio.levels import breath_seconds, clipped_share
from voice_referee.audio.samples import RATE, Samples
from voice_referee.dialogue.evening.pending import NUMBER, YES_NO
from voice_referee.games.contract import Command
from voice_referee.hearing.whisper.search import Readings
from voice_referee.hearing.whisper.weights import Features, Weights, log_odds
from voice_referee.language.grammar import Grammar, Meaning
from voice_referee.language.morphology import is_known
from voice_referee.language.sounds_like import distance, sound_of, widest_difference
from voice_referee.language.words import split_words

_WIDEST_LEAD = 6.0  # a wider one says no more
# In sound with no words Whisper recites its prompt, and finds "nothing was said" about as likely.
_LEAST_LEAD_OVER_NOTHING = 2.0
# A free reading that sounds like the command («стриляю») may be a misspelling of it.
# The discount for that falls to nothing when, in any one place, half of the sounds differ.
_MISSPELLING_DISCOUNT, _UNLIKE = 6.0, 0.5
# Slow speech, with the sound kept around it. Anything longer holds words that were not read.
_SECONDS_A_SOUND, _SECONDS_AROUND = 0.085, 1.0
FEWEST_SOUNDS = 4  # a shorter word is reckoned as this long


class Sound(NamedTuple):
    seconds: float  # breaths aside: they hold no words
    clipped: float = 0.0  # the share of its samples

    @classmethod
    def of(cls, utterance: Samples) -> Self:
        return cls(len(utterance) / RATE - breath_seconds(utterance), clipped_share(utterance))


class Evidence(NamedTuple):
    sentence: str
    meaning: Meaning
    meant: Features
    which: Features

    def chance(self, weights: Weights) -> float:
        odds = log_odds(weights.meant, self.meant), log_odds(weights.which, self.which)
        return math.prod((1 + math.tanh(each / 2)) / 2 for each in odds)

    def unheard(self, heard: Iterable["Evidence"], readings: Readings) -> Self:
        """By a look that found only those. Unless one is likely, it has no rival to offer.

        A look that made out only a garbled likeness of the sentence hardly denies it.
        """
        garbled = max(readings.free, key=readings.free.__getitem__, default="")
        is_likeness = distance(garbled, self.sentence) < _UNLIKE and not is_russian(garbled)
        lead = min(0.0, -_WIDEST_LEAD - readings.best()) if is_likeness else -_WIDEST_LEAD
        behind = dict.fromkeys(("over_talk", "over_unlike_talk"), lead)
        has_rival = any(each.meant["over_talk"] > -_WIDEST_LEAD / 2 for each in heard)
        which = {"over_rivals": -_WIDEST_LEAD / 2} if has_rival else self.which
        return self._replace(meant={**self.meant, **behind}, which=which)


def evidence_in(readings: Readings, grammar: Grammar, sound: Sound) -> dict[Command, Evidence]:
    if readings.best() - readings.free.get("", -np.inf) < _LEAST_LEAD_OVER_NOTHING:
        return {}
    wordings: dict[Command, list[tuple[float, str, Meaning]]] = {}
    advice = []  # «Маша, иди вверх» is a rival to «Маша, идти вверх», however alike they sound
    for sentence, score in readings.sentences.items():
        if meaning := grammar.parse(sentence):
            wordings.setdefault(";".join(meaning.commands), []).append((score, sentence, meaning))
        else:
            advice.append(score)
    totals = {command: _sum(each[0] for each in found) for command, found in wordings.items()}
    found, talk = {}, readings.free
    russian = set(filter(is_russian, talk)) if totals else set()
    for command, total in totals.items():
        _, sentence, meaning = max(wordings[command], key=lambda each: each[0])
        rivals = [*advice, *(score for other, score in totals.items() if other != command)]
        unlike = [score - _discount(text, sentence, grammar) for text, score in talk.items()]
        several_words = sentence.count(" ") > 1  # nothing that people say rhymes with all of them
        # «Права» is a word of its own, and «оправо» is only a misspelling.
        as_said = [
            score if not several_words and text in russian else discounted
            for (text, score), discounted in zip(talk.items(), unlike, strict=True)
        ]
        meant = {
            "over_talk": _lead(total, as_said),
            "over_unlike_talk": _lead(total, unlike),
            "spare_seconds": spare_seconds(sentence, sound.seconds),
            "several_words": several_words,
            "usual": sentence in grammar.usual,
            "answer": meaning.intent.scope in (NUMBER, YES_NO),
        }
        which = {"over_rivals": _lead(total, rivals) * (1 - math.sqrt(sound.clipped))}
        found[command] = Evidence(sentence, meaning, meant, which)
    return found


def spare_seconds(text: str, seconds: float) -> float:
    """How much longer the sound is than the text would take."""
    sounds = max(len(sound_of(text)), FEWEST_SOUNDS)
    return max(0.0, seconds - _SECONDS_AROUND - _SECONDS_A_SOUND * sounds)


def _lead(score: float, others: Iterable[float]) -> float:
    return max(-_WIDEST_LEAD, min(score - _sum(others), _WIDEST_LEAD))


def _discount(reading: str, sentence: str, grammar: Grammar) -> float:
    if grammar.contradicts(reading, sentence):
        return 0.0
    return _MISSPELLING_DISCOUNT * max(0.0, 1 - widest_difference(reading, sentence) / _UNLIKE)


def is_russian(reading: str) -> bool:
    return all(map(is_known, split_words(reading)))


def _sum(log_probabilities: Iterable[float]) -> float:
    return float(np.logaddexp.reduce([-np.inf, *log_probabilities]))
