"""Makes training sound, adapts Whisper to it, fits the confidence model, and reports on both.

    uv run --group training --with torch python -m scripts.hearing WORK --noise RECORDING...

It writes `models/whisper-base.npz` and `models/confidence.json`, in about 45 minutes on two cores.
It needs Festival, and Debian's `librhvoice5` and `rhvoice-russian` (in non-free).
WORK keeps each finished stage.
"""

import argparse
import hashlib
import json
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download

from scripts.hearing import confidence, synthesizers, texts
from scripts.hearing.synthesizers import ADAPTING, FITTING, REPORTING
from scripts.hearing.trials import trials_of
from voice_referee.desktop import engines
from voice_referee.desktop.telling import print_only
from voice_referee.hearing.whisper.weights import FILE
from voice_referee.storage.model_store import manifest

MODELS = Path(__file__).parents[2] / "models"
PHRASES_A_VOICE = {ADAPTING: 1600, FITTING: 450, REPORTING: 250}
STEPS = 1300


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


def adapted(spoken):
    from scripts.hearing.adaptation import adapt

    model = manifest()[engines.WHISPER]
    published = Path(snapshot_download(model.repository, allow_patterns=list(model.files)))
    return adapt(published, engines.fetch(engines.WHISPER, print_only), spoken, STEPS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--noise", type=Path, nargs="+", default=[], help="for the report alone")
    flags = parser.parse_args()
    work = flags.work
    work.mkdir(parents=True, exist_ok=True)

    spoken = {
        voices: kept(work / f"{name}.pickle", lambda voices=voices: spoken_by(voices))
        for name, voices in (("adapting", ADAPTING), ("fitting", FITTING), ("reporting", REPORTING))
    }
    inputs = kept(work / "adapted.pickle", lambda: adapted(spoken[ADAPTING]))
    halved = {name: each.astype(np.float16) for name, each in inputs.items()}
    np.savez(adaptation := MODELS / f"{engines.WHISPER}.npz", allow_pickle=False, **halved)

    fitting = kept(work / "fitting-trials.pickle", lambda: trials_of(spoken[FITTING]))
    record = confidence.fit(fitting)
    (work / "fitting-trials.pickle").write_bytes(pickle.dumps(fitting))  # with their readings now
    held_out = kept(work / "report.pickle", lambda: trials_of(spoken[REPORTING], flags.noise))
    about = {
        "name": f"{engines.WHISPER}-{hashlib.sha256(adaptation.read_bytes()).hexdigest()[:12]}",
        "voices": {"adapting": ADAPTING, "fitting": FITTING, "held_out": REPORTING},
        "held_out_noise": [path.name for path in flags.noise],
        "held_out": confidence.outcomes(held_out, record),
    }
    (work / "report.pickle").write_bytes(pickle.dumps(held_out))
    (MODELS / FILE).write_text(json.dumps(about | record.model_dump(), indent=2) + "\n")
    print(*about["held_out"].items(), sep="\n")


if __name__ == "__main__":
    main()
