"""Lets the real recognizer read voices that it was not adapted to, each in a cabin of its own."""

from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from scripts.hearing import cabin, texts
from tests.support.hearing import grammar_in
from voice_referee.audio.recordings import whole_recording
from voice_referee.desktop import models
from voice_referee.desktop.telling import print_only
from voice_referee.hearing.recognizer import at_once
from voice_referee.hearing.whisper import looks
from voice_referee.hearing.whisper.evidence import Sound
from voice_referee.hearing.whisper.network import Network

# How often other speech comes while the referee waits for an answer, and how often an answer does.
OUT_OF_CONTEXT = {"play": 0.7, "number": 0.15, "yes_no": 0.15}
TIMES_AN_ANSWER = {"number": 2, "yes_no": 3}


@cache
def _network(name):
    return Network(models.fetch_adapted(name, print_only))


@dataclass
class Trial:
    text: str
    context: str
    samples: np.ndarray

    def __post_init__(self):
        self.sound, self._readings = Sound.of(self.samples), {}

    @property
    def grammar(self):
        return grammar_in(self.context)

    @property
    def meant(self):
        """None for talk."""
        meaning = self.grammar.parse(self.text)
        return meaning and meaning.commands

    def readings(self, look, model=models.WHISPER):
        """`look` names a function of `looks`. It is taken when first asked for."""
        if (look, model) not in self._readings:
            taken = getattr(looks, look)(_network(model), self.samples, self.grammar)
            self._readings[look, model] = at_once(taken)
        return self._readings[look, model]


def trials_of(spoken, part, noise_files=()):
    chance, noise, trials = np.random.default_rng(1), noise_maker(noise_files), []
    talk = [clip for text, clip in spoken if " " in text]
    own_words = set(texts.phrases(part, talk=False))
    for text, clip in spoken:
        for context in _contexts(text, chance):
            # Neither a sentence of the grammar nor talk: these are for the reader to judge.
            if text not in own_words or grammar_in(context).parse(text):
                sound = cabin.in_a_cabin(clip, talk, chance, noise)
                trials.append(Trial(text, context, sound))
    return trials


def _contexts(text, chance):
    for context, times in TIMES_AN_ANSWER.items():
        if (meaning := grammar_in(context).parse(text)) and meaning.intent.scope.endswith(context):
            return [context] * times
    return [str(chance.choice(list(OUT_OF_CONTEXT), p=list(OUT_OF_CONTEXT.values())))]


def noise_maker(files):
    """With no recordings, the noise is made up."""
    return (
        partial(_recorded_noise, list(map(whole_recording, files)))
        if files
        else cabin.made_up_noise
    )


def _recorded_noise(recordings, size, chance):
    recording = recordings[chance.integers(len(recordings))]
    return recording.take(np.arange(size) + chance.integers(len(recording)), mode="wrap")
