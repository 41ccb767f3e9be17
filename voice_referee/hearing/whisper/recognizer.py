"""Whisper as a `Recognizer`: a glance first, and a close look when that leaves doubt."""

from voice_referee.audio.samples import RATE, Samples
from voice_referee.dialogue.heard import Transcript
from voice_referee.hearing.recognizer import Words
from voice_referee.hearing.whisper.evidence import Sound
from voice_referee.hearing.whisper.features import log_mel, padded
from voice_referee.hearing.whisper.looks import Model, close_look, glance
from voice_referee.hearing.whisper.opinions import is_settled, joint_opinion, opinion_of
from voice_referee.hearing.whisper.search import Readings
from voice_referee.hearing.whisper.weights import record
from voice_referee.language import codes
from voice_referee.language.grammar import Grammar

# Anything longer is nearly always talk, and would keep the referee deaf for over a second.
_LONGEST_FOR_THE_LARGER = 4 * RATE
_SHORTEST_CODE, _FEWEST_SOUNDS_A_SECOND = 2.0, 8


class WhisperRecognizer:
    def __init__(self, model: Model, larger: Model | None = None) -> None:
        self._model = model
        self.larger = larger  # another thread may set it while the first model is in use

    @property
    def name(self) -> str:
        return f"Whisper ({', '.join(it.folder.name for it in (self._model, self.larger) if it)})"

    def prepare(self, grammar: Grammar) -> list[str]:
        return []

    def unknown_words(self) -> list[str]:
        return []  # it spells any word

    def follow(self, so_far: Samples, grammar: Grammar) -> None:
        """Whisper needs the whole utterance."""

    async def recognize(self, utterance: Samples, grammar: Grammar) -> Words:
        model, larger = (
            self._model,
            self.larger if len(utterance) < _LONGEST_FOR_THE_LARGER else None,
        )
        mel, sound, weights = log_mel(padded(utterance)), Sound.of(utterance), record()
        if not model.learned_tokens:
            readings = await close_look(larger or model, mel, grammar)
            return opinion_of(readings, grammar, sound, weights.close_look).words()
        opinion = opinion_of(await glance(model, mel, grammar), grammar, sound, weights.glance)
        if not is_settled(opinion):
            joining = weights.with_larger_model if larger else weights.with_same_model
            opinion = joint_opinion(
                opinion, await close_look(larger or model, mel, grammar), joining
            )
        words = opinion.words()
        if sound.seconds > _SHORTEST_CODE and _may_be_a_lost_code(words, opinion.readings):
            fewest = round(_FEWEST_SOUNDS_A_SECOND * (sound.seconds - 1))
            whole = await close_look(self.larger or model, mel, grammar, fewest)
            found = filter(codes.words_that_sound_like, (*whole.sentences, *whole.free))
            return words._replace(others=(*words.others, *(Transcript(it, 0.0) for it in found)))
        return words


def _may_be_a_lost_code(words: Words, readings: Readings) -> bool:
    """Nouns in a row make no sense, so Whisper would rather stop after the first."""
    texts = (words.text, *(other.text for other in words.others))
    begun = any(map(codes.may_begin, (*readings.sentences, *readings.free)))
    return begun and not any(map(codes.sounded_in, texts))
