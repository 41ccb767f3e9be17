"""A beam search that reads an utterance both along the grammar and freely, in one pass."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from voice_referee.hearing.whisper import speller
from voice_referee.hearing.whisper.guesses import MOST_GUESSED, along, along_usual
from voice_referee.hearing.whisper.tree import Growth, Scores
from voice_referee.hearing.whisper.vocabulary import Vocabulary
from voice_referee.language.grammar import Grammar
from voice_referee.language.sounds_like import sound_of

# Wider beams cost time in proportion and find little more.
_BEAM = {True: 8, False: 3}  # by whether a branch follows the grammar
# A branch is dropped once it is too far behind (in log probability) to change a decision: behind
# any reading; behind a sentence of the grammar or another branch; or, if free, behind any reading.
_REACH, _RIVAL_REACH, _FREE_REACH = 11.0, 7.0, 4.0
# The search is over when a whole sentence leads every open branch by this much.
_SETTLED = 4.0
_WORTH_A_GUESS = 2.5  # behind the best branch. Further back, guesses cost more than they save
_MOST_CANDIDATES = 400
_MOST_TOKENS = 36
# Whisper never tires of «э-э-э-э» or «да-да-да-да». A reading is cut at its fourth repeat.
_ENDS_IN_A_LOOP = re.compile(r"(\w{1,12})\1{3}$")


@dataclass
class Readings:
    """Log probabilities of whole readings, through to the end-of-text token."""

    sentences: dict[str, float] = field(default_factory=dict)  # of the grammar
    free: dict[str, float] = field(default_factory=dict)  # outside it

    def best(self) -> float:
        return max([-np.inf, *self.sentences.values(), *self.free.values()])

    def likeliest(self) -> str:
        scores = self.free | self.sentences
        return max(scores, key=scores.__getitem__, default="")

    def floor(self) -> float:
        return max([self.best() - _REACH, *(s - _RIVAL_REACH for s in self.sentences.values())])


class _Branch(NamedTuple):
    score: float
    text: str
    parses: speller.Parses
    parent: int = 0
    token: int = 0
    length: int = 0  # in tokens


class Search:
    """It never calls the network. Its caller does, and may wait for the answer as it likes."""

    def __init__(self, vocabulary: Vocabulary, grammar: Grammar) -> None:
        self.readings = Readings()
        self._vocabulary, self._grammar = vocabulary, grammar
        self._branches = [_Branch(0.0, "", speller.BEGINNING)]
        # The row of each guessed leaf, by its parent's row and its token.
        self._guessed: dict[tuple[int, int], int] = {}

    def step(self, scores: Scores) -> Growth | None:
        """Takes a row for each leaf of the tree, and says how to grow it. None at the end."""
        readings = self.readings
        scored, waiting = dict(enumerate(self._branches)), []
        while scored:  # a branch that was guessed has its row already, and runs ahead
            children, scored = self._children(scores, scored), {}
            for child in children:
                if (row := self._guessed.get((child.parent, child.token))) is None:
                    waiting.append(child)
                else:
                    scored[row] = child
        self._branches = branches = _beam(waiting, readings.floor())
        if not branches:
            return None
        if max(readings.sentences.values(), default=-np.inf) - branches[0].score > _SETTLED:
            for branch in branches:
                readings.free.setdefault(branch.text.strip(), branch.score)
            return None
        return self._growth(old_leaves=len(scores))

    def _growth(self, old_leaves: int) -> Growth:
        self._guessed = self._guesses()
        leaves = [(branch.parent, branch.token) for branch in self._branches]
        leaves += [(old_leaves + parent, token) for parent, token in self._guessed]
        return [parent for parent, _ in leaves], [token for _, token in leaves]

    def _children(self, scores: Scores, scored: dict[int, _Branch]) -> list[_Branch]:
        """Notes each branch as a whole reading, and gives their best continuations."""
        vocabulary, grammar, readings = self._vocabulary, self._grammar, self.readings
        rows, branches = list(scored), list(scored.values())
        totals = scores[rows] + np.array([[branch.score] for branch in branches], np.float32)
        for branch, score in zip(branches, totals[:, vocabulary.end].tolist(), strict=True):
            sentence = speller.sentence(grammar, branch.parses, branch.text)
            found = readings.free if sentence is None else readings.sentences
            text = sentence or branch.text.strip()
            found[text] = float(np.logaddexp(found.get(text, -np.inf), score))
        ranked = _ranked(totals[:, : vocabulary.end], readings.floor())
        children = []
        for child in _distinct(branches, ranked, vocabulary, grammar, readings.best()):
            if _loops(child) or child.length == _MOST_TOKENS:
                readings.free[child.text.strip()] = child.score
            else:
                children.append(child._replace(parent=rows[child.parent]))
        return children

    def _guesses(self) -> dict[tuple[int, int], int]:
        guessed: dict[tuple[int, int], int] = {}
        vocabulary, draft = self._vocabulary, self.readings.likeliest()
        for place, branch in enumerate(self._branches):
            if (
                self._branches[0].score - branch.score > _WORTH_A_GUESS
                or len(guessed) > MOST_GUESSED
            ):
                break
            usual = along_usual(vocabulary, self._grammar.usual, branch.text)
            for tokens in usual or [along(vocabulary, draft, branch.text)]:
                row = place
                for token in tokens:
                    row = guessed.setdefault((row, token), len(self._branches) + len(guessed))
        return guessed


def _beam(branches: list[_Branch], floor: float) -> list[_Branch]:
    """The best first."""
    kept, room = list[_Branch](), dict(_BEAM)
    for branch in sorted(branches, key=lambda each: -each.score):
        if kept and branch.score < kept[0].score - _RIVAL_REACH:
            break
        if branch.score > floor and room[bool(branch.parses)]:
            room[bool(branch.parses)] -= 1
            kept.append(branch)
    return kept


def _loops(branch: _Branch) -> bool:
    return bool(_ENDS_IN_A_LOOP.search("".join(filter(str.isalnum, branch.text.lower()))))


def _ranked(totals: Scores, floor: float) -> Iterator[tuple[float, int, int]]:
    """The likeliest continuations, best first, as (score, parent, token)."""
    flat = totals.ravel()
    top = np.argpartition(-flat, _MOST_CANDIDATES)[:_MOST_CANDIDATES]
    top = top[np.argsort(-flat[top])]
    top = top[flat[top] > max(floor, flat[top[0]] - _REACH)]
    parents, tokens = np.divmod(top, totals.shape[1])
    return zip(flat[top].tolist(), parents.tolist(), tokens.tolist(), strict=True)


def _distinct(
    branches: list[_Branch],
    ranked: Iterator[tuple[float, int, int]],
    vocabulary: Vocabulary,
    grammar: Grammar,
    best: float,
) -> list[_Branch]:
    kept: dict[tuple[str, bool], _Branch] = {}
    room = dict(_BEAM)
    for score, parent, token in ranked:
        piece, branch = vocabulary.texts[token], branches[parent]
        parses = speller.advance(grammar, branch.parses, piece)
        if not parses and (not room[False] or score < best - _FREE_REACH):
            continue
        if not sound_of(piece) and not branch.text[-1:].isalnum() and branch.text:
            continue  # punctuation upon punctuation
        # Spellings of one sound would crowd the beam, so the likeliest stands for them all.
        key = sound_of(branch.text + piece), piece[-1].isalnum()
        if twin := kept.get(key):
            kept[key] = twin._replace(score=float(np.logaddexp(twin.score, score)))
        elif room[bool(parses)]:
            room[bool(parses)] -= 1
            kept[key] = _Branch(
                score, branch.text + piece, parses, parent, token, branch.length + 1
            )
        if not any(room.values()):
            break
    return list(kept.values())
