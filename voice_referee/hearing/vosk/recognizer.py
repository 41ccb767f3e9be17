"""Vosk, listening along the grammar and freely at once."""

import json
from contextlib import chdir
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import vosk

from voice_referee.audio.levels import clipped_share
from voice_referee.audio.samples import RATE, Samples, pcm16, silence
from voice_referee.errors import RefusalError
from voice_referee.hearing.recognizer import DAMAGED_MODEL, Words
from voice_referee.hearing.vosk.evidence import Readings, weigh
from voice_referee.hearing.vosk.phrases import fair_phrases
from voice_referee.language.grammar import Grammar
from voice_referee.language.library import Context, every_scope, grammar_for
from voice_referee.language.words import fold

# Enough for the set-up, a game and their questions. The one unused for longest is let go.
_MOST_GRAMMARS = 16


class Pass:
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


class _Prepared(NamedTuple):
    restricted: Pass
    unknown_words: list[str]


class VoskRecognizer:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        try:
            with chdir(folder):  # on Windows it cannot open a path with Russian letters
                self._model = vosk.Model(".")
        except Exception:  # the library raises nothing more exact
            raise RefusalError(DAMAGED_MODEL, f"папка {folder}") from None
        self.name = f"Vosk ({folder.name})"
        self._free = Pass(self._model)
        self._free.feed(silence(0.5))  # its first run is the slowest by far
        self._free.finish()
        # Changing a recognizer's grammar leaks, and can abort the process.
        self._prepared = lru_cache(_MOST_GRAMMARS)(self._prepare)
        self._following: Pass | None = None
        self._fed = np.zeros(0, np.float32)

    def prepare(self, grammar: Grammar) -> list[str]:
        return list(self._prepared(grammar).unknown_words)

    def unknown_words(self) -> list[str]:
        return self._unknown_in(grammar_for(Context(every_scope())))

    def follow(self, so_far: Samples, grammar: Grammar) -> None:
        restricted = self._prepared(grammar).restricted
        goes_on = np.array_equal(so_far[: len(self._fed)], self._fed)
        if restricted is not self._following or not goes_on:
            self._finish()
        for each in (restricted, self._free):
            each.feed(so_far[len(self._fed) :])
        self._following, self._fed = restricted, so_far

    def read(self, utterance: Samples, grammar: Grammar) -> Readings:
        """What the two passes make of it."""
        self.follow(utterance, grammar)
        return self._finish()

    async def recognize(self, utterance: Samples, grammar: Grammar) -> Words:
        return weigh(self.read(utterance, grammar), grammar, clipped=clipped_share(utterance))

    def _finish(self) -> Readings:
        restricted, self._following, self._fed = self._following, None, np.zeros(0, np.float32)
        if restricted is None:
            return Readings("", 0.0, "")
        return Readings(*restricted.finish(), free=self._free.finish()[0])

    def _prepare(self, grammar: Grammar) -> _Prepared:
        if not (phrases := fair_phrases(grammar, self._known)):  # Vosk would crash on that
            raise RefusalError("Эта модель не знает русских слов. Выберите другую.", self.name)
        return _Prepared(Pass(self._model, phrases), self._unknown_in(grammar))

    def _unknown_in(self, grammar: Grammar) -> list[str]:
        words = grammar.graph.spelling.values()
        return sorted(word for word in words if word.isalpha() and not self._known(word))

    def _known(self, word: str) -> str | None:
        """The model's own spelling of the word."""
        forms = (word, fold(word))
        return next((form for form in forms if self._model.vosk_model_find_word(form) >= 0), None)
