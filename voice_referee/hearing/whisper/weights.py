"""The fitted confidence model. `python -m scripts.hearing` writes its record."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from pydantic import BaseModel

FILE = "confidence.json"
Features = Mapping[str, float]


class Weights(BaseModel):
    """Two logistic models, by feature. A command needs both, so neither makes up for the other."""

    meant: Features  # that the speech is a command at all
    which: Features  # that, if so, it is this one


class Joining(Weights):
    """For a weighted mean of two looks' features."""

    close_look_share: float


class Record(BaseModel):
    glance: Weights
    with_same_model: Joining
    with_larger_model: Joining

    @property
    def close_look(self) -> Weights:
        """Alone. A model that is not adapted spells badly, so only unlike talk counts."""
        meant = dict(self.glance.meant, over_talk=0.0)
        meant["over_unlike_talk"] += self.glance.meant["over_talk"]
        return Weights(meant=meant, which=self.glance.which)


@cache
def record() -> Record:
    return Record.model_validate_json((files("voice_referee.models") / FILE).read_bytes())


def log_odds(weights: Features, features: Features) -> float:
    return weights["bias"] + sum(weights[name] * value for name, value in features.items())
