"""A simulated cabin, where the referee's replies come back into the microphone."""

import re

import numpy as np

from tests.support.hearing import decided, grammar_in, utterances
from tests.support.replies import game_replies, literals
from voice_referee.audio.echo import EchoGuard
from voice_referee.audio.samples import RATE
from voice_referee.dialogue.reply import NOTICE
from voice_referee.hearing.native import native_listener

_BLOCK = RATE // 5


def replies_with_every_word():
    """The shortest replies that between them hold every word that the referee says."""
    chosen, said = [], set()
    for reply in sorted([*game_replies(), *literals("dialogue")], key=len):
        if not (words := set(re.findall(r"\w+", reply.lower()))) <= said:
            chosen.append(reply)
            said |= words
    return chosen


def aloud(announcer, reply):
    """The reply and a pause for the players."""
    return np.pad(np.concatenate(list(announcer.sounds([NOTICE], reply, 1.0, 0.5))), (0, 2 * RATE))


def echo_of(played, delay, loudness=0.7, noise=0.003):
    """Through a speaker that distorts a little, with 150 ms of reverberation."""
    chance = np.random.default_rng(0)
    response = 0.04 * chance.normal(size=2400) * np.exp(-np.arange(2400) / 450)
    response[0] = 1
    size = len(played) + len(response)
    spectrum = np.fft.rfft(np.tanh(2 * played) / 2, size) * np.fft.rfft(response, size)
    echo = np.pad(np.fft.irfft(spectrum, size), (round(delay * RATE), 0))[: len(played)]
    return (echo * loudness + chance.normal(0, noise, len(played))).astype(np.float32)


class Cabin:
    def __init__(self, recognizer):
        self._listener, self._now = native_listener(recognizer, echo=EchoGuard()), 0.0

    def hear(self, microphone, played):
        """The decisions, as if a question were open, so that «да» would count too."""
        heard, grammar = [], grammar_in("yes_no")
        for start in range(0, len(played), _BLOCK):
            block, reply = microphone[start : start + _BLOCK], played[start : start + _BLOCK]
            heard += utterances(self._listener, block, grammar, self._now, played=reply)
            self._now += len(block) / RATE
        return [decided(each, "yes_no") for each in heard]
