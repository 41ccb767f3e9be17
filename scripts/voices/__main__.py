"""Makes `models/voiceprint.onnx` and `models/voiceprint.json`.

    uv run --group training --with torch --with pip python -m scripts.voices WORK

It takes about four minutes on two cores. It needs Debian, Festival, and `librhvoice5` and
`rhvoice-russian` (in non-free). WORK keeps each finished stage.
"""

import argparse
import hashlib
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from scripts.hearing.stages import MODELS, kept
from scripts.voices import fitting, graph
from scripts.voices.speakers import every_speaker
from scripts.voices.takes import THROATS, takes_of
from voice_referee.dialogue.voiceprint import FILE
from voice_referee.hearing.recognizer import at_once
from voice_referee.hearing.voiceprints.features import features_of
from voice_referee.hearing.voiceprints.printing import MODEL, NativeVoiceNetwork


def described(path, speaker, clips):
    network, chance = NativeVoiceNetwork(path.read_bytes()), np.random.default_rng(speaker)
    features = [
        (features_of(it), n)
        for n, throat in enumerate(THROATS)
        for it in takes_of(clips, throat, chance)
    ]
    return [
        (at_once(network.describe_voice(it.inputs)), it.conditions, speaker, n)
        for it, n in features
    ]


def described_takes(work, weights):
    graph.write(weights, path := work / "statistics.onnx")
    speakers = kept(work / "speakers.pickle", lambda: every_speaker(work))
    with ProcessPoolExecutor() as pool:
        found = pool.map(partial(described, path), range(len(speakers)), speakers.values())
        return [row for rows in found for row in rows]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    (work := parser.parse_args().work).mkdir(parents=True, exist_ok=True)
    weights = kept(work / "weights.pickle", lambda: graph.published_weights(work))
    rows = kept(work / "described.pickle", lambda: described_takes(work, weights))
    columns = zip(*((it[0], list(it[1].values()), *it[2:]) for it in rows), strict=True)
    takes = fitting.Takes(*map(np.array, columns))
    graph.write(weights, MODELS / MODEL, fitting.projection(takes.statistics, takes.people))
    directions, folds = kept(work / "unseen.pickle", lambda: fitting.unseen_directions(takes))
    name = hashlib.sha256((MODELS / MODEL).read_bytes()).hexdigest()[:12]
    record = {"name": name, **fitting.calibrated(takes, directions, folds, list(rows[0][1]))}
    (MODELS / FILE).write_text(json.dumps(record, indent=2) + "\n")


if __name__ == "__main__":
    main()
