"""Vosk, listening along the grammar and freely at once."""

import json
from contextlib import chdir
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from voice_referee.audio.samples import RATE, Samples, pcm16
from voice_referee.dialogue.decision import ACT_ABOVE, ASK_ABOVE, Heard
from voice_referee.errors import RefusalError
from voice_referee.hearing.sounds_like import distance
from voice_referee.language.grammar import Grammar
from voice_referee.language.phrases import covering_phrases
from voice_referee.language.words import fold

_UNKNOWN_SPEECH = ("[unk]", "<UNK>")  # models spell it differently
# Vosk counts the phrases to learn what is likely, and thousands of long ones would drown these.
_WEIGHT_OF_SINGLE_WORDS = 10
_DOUBTFUL = (ACT_ABOVE + ASK_ABOVE) / 2
# Shares of sounds by which the free reading may differ from the command.
_AGREES, _RESEMBLES = 0.15, 0.5


class _Pass:
    """One Kaldi recognizer and the words it has settled on."""

    def __init__(self, model: vosk.Model, phrases: list[str] | None = None) -> None:
        # Vosk does not decode \u escapes.
        grammar = [] if phrases is None else [json.dumps(phrases, ensure_ascii=False)]
        self._kaldi = vosk.KaldiRecognizer(model, RATE, *grammar)
        self._kaldi.SetWords(True)
        self._words: list[dict[str, Any]] = []

    def feed(self, samples: Samples) -> None:
        if len(samples) and self._kaldi.AcceptWaveform(pcm16(samples)):
            self._words += json.loads(self._kaldi.Result()).get("result", [])

    def finish(self) -> tuple[str, float]:
        """The text, and the confidence in its weakest word."""
        words = self._words + json.loads(self._kaldi.FinalResult()).get("result", [])
        self._words = []
        return " ".join(w["word"] for w in words), min((w["conf"] for w in words), default=0.0)


class VoskRecognizer:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        try:
            with chdir(folder):  # on Windows it cannot open a path with Russian letters
                self._model = vosk.Model(".")
        except Exception:  # the library raises nothing more exact
            raise RefusalError(f"Модель Vosk повреждена (удалите папку {folder}).") from None
        self.name = f"Vosk ({folder.name})"
        self._free = _Pass(self._model)
        # Changing a recognizer's grammar leaks, and can abort the process.
        self._restricted = lru_cache(maxsize=8)(self._restrict)
        self._following: Grammar | None = None
        self._fed = np.zeros(0, np.float32)

    def prepare(self, grammar: Grammar) -> list[str]:
        self._restricted(grammar)
        words = grammar.graph.spelling.values()
        return sorted(word for word in words if word.isalpha() and not self._known(word))

    def follow(self, so_far: Samples, grammar: Grammar) -> None:
        if grammar is not self._following or not np.array_equal(
            so_far[: len(self._fed)], self._fed
        ):
            self._finish()
        for each in (self._restricted(grammar), self._free):
            each.feed(so_far[len(self._fed) :])
        self._following, self._fed = grammar, so_far

    def recognize(self, utterance: Samples, grammar: Grammar) -> Heard:
        self.follow(utterance, grammar)
        (text, confidence), (free_text, _) = self._finish()
        # Vosk keeps the grammar's words but not their order, and is sure even of table talk.
        if (meaning := grammar.parse(text)) is None:
            return Heard(free_text)
        free_meaning = grammar.parse(free_text)
        if free_meaning and free_meaning.command == meaning.command:
            return Heard(text, meaning, max(confidence, _DOUBTFUL))
        gap = distance(text, free_text)
        if gap > _RESEMBLES or grammar.contradicts(free_text, text):
            return Heard(free_text)
        agrees = gap <= _AGREES and free_meaning is None
        return Heard(text, meaning, confidence if agrees else min(confidence, _DOUBTFUL))

    def _finish(self) -> list[tuple[str, float]]:
        grammar, self._following, self._fed = self._following, None, np.zeros(0, np.float32)
        return [self._restricted(grammar).finish(), self._free.finish()] if grammar else []

    def _known(self, word: str) -> str | None:
        """The model's own spelling of the word."""
        forms = (word, fold(word))
        return next((form for form in forms if self._model.vosk_model_find_word(form) >= 0), None)

    def _restrict(self, grammar: Grammar) -> _Pass:
        spelling = grammar.graph.spelling
        fillers = (spelling[word] for word in sorted(grammar.fillers))
        extras = (*_UNKNOWN_SPEECH, *grammar.vetoes, *grammar.decoys, *fillers)
        phrases = covering_phrases(grammar, lambda word: self._known(spelling[word]))
        single = [phrase for phrase in phrases if " " not in phrase]
        single += filter(None, map(self._known, extras))
        return _Pass(self._model, phrases + single * _WEIGHT_OF_SINGLE_WORDS)
