"""The slow stages that the fitting scripts share, and keep in their work folder."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from scripts.hearing import synthesizers, texts
from scripts.hearing.synthesizers import ADAPTING, FITTING, REPORTING

MODELS = Path(__file__).parents[2] / "models"
# For each part of the phrases: who says it, and how many phrases each.
SPEAKERS = {"training": (ADAPTING, 5000), "fitting": (FITTING, 450), "held_out": (REPORTING, 250)}


def kept(path, make):
    if not path.exists():
        path.write_bytes(pickle.dumps(make()))
    return pickle.loads(path.read_bytes())


def spoken(part):
    """Pairs of a text and its clip."""
    voices, count = SPEAKERS[part]
    said = [texts.sample(part, count, seed=voice) for voice in voices]
    with ProcessPoolExecutor() as pool:
        clips = pool.map(synthesizers.spoken, voices, said)
        return [pair for each in zip(said, clips, strict=True) for pair in zip(*each, strict=True)]
