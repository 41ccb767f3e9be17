"""A few numbers that describe a voice, and what two of them say about each other."""

import math
import operator
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

from pydantic import BaseModel

FILE = "voiceprint.json"
# Its direction is the voice. Its length is its clarity, so the sum of several is a surer print.
Voiceprint = tuple[float, ...]


class Calibration(BaseModel, frozen=True):
    """`python -m scripts.voices` fits it."""

    name: str  # of the network. Prints from another cannot be compared with its own
    clarity: Mapping[str, float]  # the weight of each condition in its logarithm
    # Each is a line over the sureness of two prints: its value at none, and its rise.
    midpoint: tuple[float, float]  # the cosine that says nothing either way
    steepness: tuple[float, float]
    surely_one: float  # a likeness that two people's voices hardly ever reach


@cache
def calibration() -> Calibration:
    return Calibration.model_validate_json((files("voice_referee.models") / FILE).read_bytes())


def summed(prints: Iterable[Voiceprint]) -> Voiceprint:
    return tuple(map(sum, zip(*prints, strict=True)))


def likeness(one: Voiceprint, other: Voiceprint) -> float:
    """The logarithm of how much likelier the two are from one voice than from two."""
    fitted, first, second = calibration(), math.hypot(*one), math.hypot(*other)
    cosine = sum(map(operator.mul, one, other)) / (first * second or 1)
    sureness = math.sqrt(first / (1 + first) * second / (1 + second))
    midpoint, steepness = (at + rise * sureness for at, rise in (fitted.midpoint, fitted.steepness))
    return float(steepness * (cosine - midpoint))
