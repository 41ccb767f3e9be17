"""A voiceprint from the network, whoever runs that."""

import math
from collections.abc import Mapping
from importlib.resources import files
from typing import Protocol

import numpy as np

from voice_referee.audio.native import loading_library
from voice_referee.audio.samples import Samples
from voice_referee.dialogue.voiceprint import Voiceprint, calibration
from voice_referee.hearing.voiceprints.features import features_of

MODEL = "voiceprint.onnx"  # from scripts/voices


class VoiceNetwork(Protocol):
    async def describe_voice(self, inputs: Mapping[str, Samples]) -> Samples: ...


async def voiceprint_of(
    utterance: Samples, network: VoiceNetwork, trust: float = 1.0
) -> Voiceprint:
    inputs, conditions = features_of(utterance)
    direction, weights = await network.describe_voice(inputs), calibration().clarity
    clarity = trust * math.exp(sum(weights[name] * each for name, each in conditions.items()))
    scaled = direction.astype(float) * clarity / np.linalg.norm(direction)
    return tuple(scaled.round(5).tolist())


class NativeVoiceNetwork:
    def __init__(self, model: bytes | None = None) -> None:
        with loading_library():
            from voice_referee.hearing.runtime import session

        self._session = session(model or (files("voice_referee.models") / MODEL).read_bytes())

    async def describe_voice(self, inputs: Mapping[str, Samples]) -> Samples:
        return np.asarray(self._session.run(None, inputs)[0])
