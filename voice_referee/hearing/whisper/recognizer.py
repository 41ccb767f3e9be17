"""Whisper as a `Recognizer`: a glance first, and a close look when that leaves doubt."""

from voice_referee.audio.samples import RATE, Samples
from voice_referee.hearing.recognizer import Words
from voice_referee.hearing.whisper.evidence import Sound
from voice_referee.hearing.whisper.looks import Model, close_look, glance
from voice_referee.hearing.whisper.opinions import (
    is_settled,
    joint_opinion,
    lacks_a_transcript,
    opinion_of,
)
from voice_referee.hearing.whisper.weights import record
from voice_referee.language.grammar import Grammar

# Anything longer is nearly always talk, and would keep the referee deaf for over a second.
_LONGEST_FOR_THE_LARGER = 4 * RATE


class WhisperRecognizer:
    def __init__(self, model: Model, larger: Model | None = None) -> None:
        """The `larger` one takes the close looks in the place of `model`."""
        self._model, self._larger = model, larger

    @property
    def name(self) -> str:
        models = filter(None, (self._model, self._larger))
        return f"Whisper ({', '.join(each.folder.stem for each in models)})"

    def prepare(self, grammar: Grammar) -> list[str]:
        return []

    def unknown_words(self) -> list[str]:
        return []  # it spells any word

    def follow(self, so_far: Samples, grammar: Grammar) -> None:
        """Whisper needs the whole utterance."""

    async def recognize(self, utterance: Samples, grammar: Grammar) -> Words:
        sound, weights = Sound.of(utterance), record()
        if not self._model.is_adapted:
            readings = await close_look(self._model, utterance, grammar)
            return opinion_of(readings, grammar, sound, weights.close_look).words()
        readings = await glance(self._model, utterance, grammar)
        opinion = opinion_of(readings, grammar, sound, weights.glance)
        larger = self._larger if len(utterance) < _LONGEST_FOR_THE_LARGER else None
        if not is_settled(opinion) or (larger and lacks_a_transcript(opinion)):
            readings = await close_look(larger or self._model, utterance, grammar)
            joining = weights.with_larger_model if larger else weights.with_same_model
            opinion = joint_opinion(opinion, readings, joining)
        return opinion.words()
