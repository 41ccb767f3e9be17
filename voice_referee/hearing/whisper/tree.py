"""The tree of tokens that a search grows, and what the decoder is to be fed for it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float32]  # log probabilities of the next token
# For each new leaf: its parent, and its token. The old leaves are numbered first, then the new.
Growth = tuple[list[int], list[int]]
_HIDDEN = np.float32(-1e9)


class Feed(NamedTuple):
    tokens: Sequence[int]
    positions: Sequence[int]
    mask: NDArray[np.float32]  # [new token, every token so far]: what each may attend to


class Tree:
    def __init__(self) -> None:
        """Its one leaf stands for no text."""
        self._masks, self._positions = np.zeros((1, 0), np.float32), [-1]

    def opened(self, opening: Sequence[int]) -> Feed:
        """Grows a plain stem, whose last token is the only leaf."""
        feed = self.grown(range(len(opening)), opening)
        self._masks, self._positions = self._masks[-1:], self._positions[-1:]
        return feed

    def grown(self, parents: Sequence[int], tokens: Sequence[int]) -> Feed:
        (old, past), positions = self._masks.shape, self._positions
        masks = np.full((old + len(tokens), past + len(tokens)), _HIDDEN)
        masks[:old, :past] = self._masks
        for new, parent in enumerate(parents):
            masks[old + new] = masks[parent]
            masks[old + new, past + new] = 0
            positions.append(positions[parent] + 1)
        self._masks, self._positions = masks[old:], positions[old:]
        return Feed(tokens, positions[old:], self._masks)
