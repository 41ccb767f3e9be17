"""The two ways in which Whisper looks at an utterance."""

from pathlib import Path
from typing import Protocol

from voice_referee.audio.samples import Samples
from voice_referee.hearing.whisper.search import Readings, Search
from voice_referee.hearing.whisper.tree import Feed, Scores, Tree
from voice_referee.hearing.whisper.vocabulary import Vocabulary
from voice_referee.language.grammar import Grammar


class Model(Protocol):
    folder: Path
    vocabulary: Vocabulary
    learned_tokens: int  # the length of its adapted start's text; 0 if it has none

    async def listen(self, mel: Samples, adapted: bool) -> None:
        """Encodes the sound, and takes the decoder back to its start."""

    async def score(self, feed: Feed) -> Scores:
        """A row for each token, after all that was fed since `listen`."""


async def glance(model: Model, mel: Samples, grammar: Grammar) -> Readings:
    """By the adapted model, which needs no prompt and writes each phrase in one way only."""
    await model.listen(mel, adapted=True)
    tree, search = Tree(model.learned_tokens), Search(model.vocabulary, grammar, hasty=True)
    tree.take(await model.score(tree.grown(*search.first_growth())))
    return await _searched(model, tree, search)


async def close_look(
    model: Model, mel: Samples, grammar: Grammar, fewest_sounds: int = 0
) -> Readings:
    """By the model as it was published, which knows more words and more voices."""
    await model.listen(mel, adapted=False)
    tree = Tree()
    tree.take(await model.score(tree.opened(model.vocabulary.opening(grammar.prompt))))
    return await _searched(
        model, tree, Search(model.vocabulary, grammar, fewest_sounds=fewest_sounds)
    )


async def _searched(model: Model, tree: Tree, search: Search) -> Readings:
    while growth := search.step(tree.scores):
        tree.take(await model.score(tree.grown(*growth)))
    return search.readings
