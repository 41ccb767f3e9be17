"""The slow stages that the fitting scripts share, and keep in their work folder."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from scripts.hearing import synthesizers, texts
from scripts.hearing.synthesizers import ADAPTING, FITTING, REPORTING

MODELS = Path(__file__).parents[2] / "models"
PHRASES_A_VOICE = {ADAPTING: 1600, FITTING: 450, REPORTING: 250}


def kept(path, make):
    if not path.exists():
        path.write_bytes(pickle.dumps(make()))
    return pickle.loads(path.read_bytes())


def spoken_by(voices):
    """Pairs of a text and its clip."""
    said = [texts.sample(PHRASES_A_VOICE[voices], seed=voice) for voice in voices]
    with ProcessPoolExecutor() as pool:
        clips = pool.map(synthesizers.spoken, voices, said)
        return [pair for each in zip(said, clips, strict=True) for pair in zip(*each, strict=True)]
