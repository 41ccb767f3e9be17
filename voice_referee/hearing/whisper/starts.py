"""What a model starts from before it hears anything: as published, or adapted to the game.

An adaptation is trained values for inputs that the graphs have anyway, so it fits any converted
copy of its model. `python -m scripts.hearing` makes it.
"""

from importlib.resources import files
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np

from voice_referee.audio.samples import Samples
from voice_referee.hearing.whisper.vocabulary import TAIL

Tensors = dict[str, Samples]


class Start(NamedTuple):
    tail: Tensors  # for the encoder: the silence after the speech
    past: Tensors  # for the decoder: the text before the transcript

    @property
    def past_tokens(self) -> int:
        return next((each.shape[1] for each in self.past.values()), 0)


def published_start(folder: Path) -> Start:
    with (folder / TAIL).open("rb") as file:
        return _read(file)


def adapted_start(folder: Path) -> Start | None:
    """A model is known by its folder's name, which the model store gives it."""
    path = files("voice_referee.models") / f"{folder.name}.npz"
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return _read(file)


def _read(file: IO[bytes]) -> Start:
    start = Start({}, {})
    with np.load(file) as tensors:
        for name, tensor in tensors.items():
            (start.tail if name.startswith("tail") else start.past)[name] = tensor.astype("f")
    return start
