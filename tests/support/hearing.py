"""Short ways to put sound and words through the real listener and a real session."""

from voice_referee.audio.samples import RATE
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.rehearsal import Rehearsal, named_in
from voice_referee.hearing.native import native_listener
from voice_referee.hearing.recognizer import at_once, each_at_once
from voice_referee.hearing.recordings import answers
from voice_referee.hearing.sound import Sound


def grammar_in(context, typed=False, line=""):
    return Rehearsal(context, named_in(line)).grammar(typed=typed)


def decided(heard, context="play"):
    """The decision and the command, for a `Heard` or for a recognizer's `Words`."""
    exchange = Rehearsal(context).hear(heard if isinstance(heard, Heard) else Heard(*heard))
    return exchange.decision, exchange.command


def recognized(recognizer, clip, grammar):
    return at_once(recognizer.recognize(clip, grammar))


def utterances(listener, samples, grammar, at=0.0, **how):
    """`samples` begin at that time."""
    sound = Sound(samples, at + len(samples) / RATE, **how)
    return list(each_at_once(listener.take(sound, lambda: grammar)))


def exchanges(recognizer, recording, session):
    return at_once(answers(recording, native_listener(recognizer), session))
