"""Makes training sound, adapts Whisper to it, and fits the confidence model.

    uv run --group training --with torch python -m scripts.hearing WORK

It writes `models/whisper-base.npz` and `models/confidence.json`, in about 80 minutes.
It needs Festival, and Debian's `librhvoice5` and `rhvoice-russian` (in non-free).
WORK keeps each finished stage. Run `scripts.judge` afterwards.
"""

import argparse
import hashlib
import json
import pickle
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download

from scripts.hearing import confidence
from scripts.hearing.stages import MODELS, kept, spoken
from scripts.hearing.synthesizers import ADAPTING, FITTING
from scripts.hearing.trials import trials_of
from voice_referee.desktop import models
from voice_referee.desktop.telling import print_only
from voice_referee.hearing.whisper.weights import FILE
from voice_referee.storage.model_store import manifest

ADAPTATION = MODELS / f"{models.WHISPER}.npz"
STEPS = 4000


def adapted(clips):
    from scripts.hearing.adaptation import adapt

    model = manifest()[models.WHISPER]
    published = Path(snapshot_download(model.repository, allow_patterns=list(model.files)))
    return adapt(published, models.fetch(models.WHISPER, print_only), clips, STEPS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--keep-adaptation", action="store_true", help="fit the confidence alone")
    flags = parser.parse_args()
    work = flags.work
    work.mkdir(parents=True, exist_ok=True)

    if not flags.keep_adaptation:
        clips = kept(work / "training.pickle", lambda: spoken("training"))
        tensors = kept(work / "adapted.pickle", lambda: adapted(clips))
        np.savez_compressed(ADAPTATION, allow_pickle=False, **tensors)

    clips = kept(work / "fitting.pickle", lambda: spoken("fitting"))
    fitting = kept(work / "fitting-trials.pickle", lambda: trials_of(clips, "fitting"))
    record = confidence.fit(fitting)
    (work / "fitting-trials.pickle").write_bytes(pickle.dumps(fitting))  # with their readings now
    about = {
        "name": f"{models.WHISPER}-{hashlib.sha256(ADAPTATION.read_bytes()).hexdigest()[:12]}",
        "voices": {"adapting": ADAPTING, "fitting": FITTING},
    }
    (MODELS / FILE).write_text(json.dumps(about | record.model_dump(), indent=2) + "\n")


if __name__ == "__main__":
    main()
