"""The two ways in which Whisper looks at an utterance."""

from pathlib import Path
from typing import Protocol

import numpy as np

from voice_referee.audio.samples import Samples
from voice_referee.hearing.whisper.features import log_mel, padded
from voice_referee.hearing.whisper.search import Readings, Search
from voice_referee.hearing.whisper.tree import Feed, Scores, Tree
from voice_referee.hearing.whisper.vocabulary import ADAPTED, TAIL, Vocabulary
from voice_referee.language.grammar import Grammar


class Model(Protocol):
    folder: Path
    vocabulary: Vocabulary
    is_adapted: bool

    async def listen(self, mel: Samples, adapted: bool) -> None:
        """Encodes the sound, and takes the decoder back to its start."""

    async def score(self, feed: Feed) -> Scores:
        """A row for each token, after all that was fed since `listen`."""


def starts_in(folder: Path) -> dict[bool, dict[str, Samples]]:
    """The encoder's inputs besides the sound, by whether they make it the adapted model."""
    starts = {}
    for name in (TAIL, ADAPTED) if (folder / ADAPTED).exists() else (TAIL,):
        with np.load(folder / name) as tensors:
            starts[name == ADAPTED] = dict(tensors)
    return starts


async def glance(model: Model, utterance: Samples, grammar: Grammar) -> Readings:
    """By the adapted model, which needs no prompt and writes each phrase in one way only."""
    await model.listen(log_mel(utterance), adapted=True)
    return await _searched(model, Search(model.vocabulary, grammar))


async def close_look(model: Model, utterance: Samples, grammar: Grammar) -> Readings:
    """By the model as it was published, which knows more words and more voices."""
    await model.listen(log_mel(padded(utterance)), adapted=False)
    return await _searched(model, Search(model.vocabulary, grammar), grammar.prompt)


async def _searched(model: Model, search: Search, prompt: str = "") -> Readings:
    tree = Tree()
    scores = (await model.score(tree.opened(model.vocabulary.opening(prompt))))[-1:]
    while growth := search.step(scores):
        scores = await model.score(tree.grown(*growth))
    return search.readings
