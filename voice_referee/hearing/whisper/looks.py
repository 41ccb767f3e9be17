"""Takes one or two looks at an utterance. It awaits the networks, because a browser's need that."""

from typing import Protocol

from voice_referee.audio.samples import Samples
from voice_referee.dialogue.heard import Heard
from voice_referee.hearing.whisper.evidence import Sound
from voice_referee.hearing.whisper.features import log_mel, padded
from voice_referee.hearing.whisper.opinions import is_settled, joint_opinion, opinion_of
from voice_referee.hearing.whisper.search import Readings, Search
from voice_referee.hearing.whisper.tree import Feed, Scores, Tree
from voice_referee.hearing.whisper.vocabulary import Vocabulary
from voice_referee.hearing.whisper.weights import record
from voice_referee.language.grammar import Grammar


class Model(Protocol):
    vocabulary: Vocabulary
    learned_tokens: int  # the length of its adapted start's text; 0 if it has none

    async def listen(self, mel: Samples, adapted: bool) -> None:
        """Encodes the sound, and takes the decoder back to its start."""

    async def score(self, feed: Feed) -> Scores:
        """A row for each token, after all that was fed since `listen`."""


async def recognize(
    utterance: Samples, grammar: Grammar, model: Model, larger: Model | None = None
) -> Heard:
    mel, sound, weights = log_mel(padded(utterance)), Sound.of(utterance), record()
    if not model.learned_tokens:
        readings = await close_look(larger or model, mel, grammar)
        return opinion_of(readings, grammar, sound, weights.close_look).heard()
    opinion = opinion_of(await glance(model, mel, grammar), grammar, sound, weights.glance)
    if not is_settled(opinion):
        joining = weights.with_larger_model if larger else weights.with_same_model
        opinion = joint_opinion(opinion, await close_look(larger or model, mel, grammar), joining)
    return opinion.heard()


async def glance(model: Model, mel: Samples, grammar: Grammar) -> Readings:
    """By the adapted model, which needs no prompt and writes each phrase in one way only."""
    await model.listen(mel, adapted=True)
    tree, search = Tree(model.learned_tokens), Search(model.vocabulary, grammar, hasty=True)
    tree.take(await model.score(tree.grown(*search.first_growth())))
    return await _searched(model, tree, search)


async def close_look(model: Model, mel: Samples, grammar: Grammar) -> Readings:
    """By the model as it was published, which knows more words and more voices."""
    await model.listen(mel, adapted=False)
    tree = Tree()
    tree.take(await model.score(tree.opened(model.vocabulary.opening(grammar.prompt))))
    return await _searched(model, tree, Search(model.vocabulary, grammar))


async def _searched(model: Model, tree: Tree, search: Search) -> Readings:
    while growth := search.step(tree.scores):
        tree.take(await model.score(tree.grown(*growth)))
    return search.readings
