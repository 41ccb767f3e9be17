"""The trained file: a logistic regression with one byte for each weight."""

import json
import math
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from operator import mul
from typing import IO, Self
from zipfile import ZipFile

FILE, HEADER, WEIGHTS = "reader.zip", "header.json", "weights.bin"
TALK = "none"  # the intent of all that is not meant for the referee


@dataclass(frozen=True, eq=False)
class Model:
    intents: Sequence[str]
    biases: Sequence[float]
    rows: Mapping[str, int]  # of the weights, by feature
    weights: Sequence[int]  # a row has one for each intent
    scale: float  # of a weight
    words: Sequence[str]  # of the training phrases, the commonest first
    lexicons: Mapping[str, str]  # by intent: the lemmas that people use for it, parted by spaces
    trained_on: str = ""  # a digest of the phrases and the cues

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        with ZipFile(file) as archive:
            header = json.loads(archive.read(HEADER))
            rows = {feature: row for row, feature in enumerate(header.pop("features"))}
            return cls(rows=rows, weights=array("b", archive.read(WEIGHTS)), **header)

    def chances(self, features: Mapping[str, float]) -> dict[str, float]:
        """Of each intent. They add up to one."""
        width = len(self.intents)
        known = {self.rows[name] * width: v for name, v in features.items() if name in self.rows}
        rows = ([0] * width, *(self.weights[start : start + width] for start in known))
        values = (0.0, *known.values())
        scores = [
            bias + self.scale * sum(map(mul, column, values))
            for bias, column in zip(self.biases, zip(*rows, strict=True), strict=True)
        ]
        top = max(scores)
        odds = [math.exp(score - top) for score in scores]
        total = sum(odds)
        return {intent: each / total for intent, each in zip(self.intents, odds, strict=True)}


@cache
def trained_model() -> Model:
    with (files("voice_referee.models") / FILE).open("rb") as file:
        return Model.read(file)
