"""Fits the judge's thresholds, and reports on phrases and voices that took no part in that.

    uv run --group training python -m scripts.judge WORK --noise RECORDING...

It writes `models/thresholds.json`, in about 10 minutes on two cores. It needs Debian's
`librhvoice5` and `rhvoice-russian` (in non-free). WORK keeps each finished stage.
"""

import argparse
import io
import json
import random
from pathlib import Path
from unittest.mock import patch

from scripts import phrase_data
from scripts.hearing import synthesizers
from scripts.hearing.stages import MODELS, SPEAKERS, kept, spoken
from scripts.judge import fitting, trials
from scripts.train_reader import train
from voice_referee.desktop import engines
from voice_referee.desktop.telling import print_only
from voice_referee.dialogue.judging.thresholds import FILE
from voice_referee.language.reader import guessing
from voice_referee.language.reader.model import Model

FREE_PHRASES_A_VOICE = 60


def free_phrases_by(voices, part):
    chosen = random.Random(part).sample(trials.phrases(part), FREE_PHRASES_A_VOICE * len(voices))
    for place, voice in enumerate(voices):
        own = chosen[place :: len(voices)]
        yield from zip(own, synthesizers.spoken(voice, [each.text for each in own]), strict=True)


def trials_for(part, work, noise):
    voices, _ = SPEAKERS[part]
    plain = kept(work / f"{part}.pickle", lambda: spoken(part))
    free = kept(work / f"{part}-free.pickle", lambda: list(free_phrases_by(voices, part)))
    recognizer = engines.load_recognizer("whisper", None, print_only)
    return [
        *trials.typed(part),
        *trials.free_words(free, recognizer, noise),
        *trials.plain_words(plain, part, recognizer, noise),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--noise", type=Path, nargs="+", default=[], help="for the report alone")
    flags = parser.parse_args()
    work, noise = flags.work, flags.noise
    work.mkdir(parents=True, exist_ok=True)

    seen = [each for each in phrase_data.every_phrase() if phrase_data.part_of(each) == "training"]
    reader = Model.read(io.BytesIO(kept(work / "reader.pickle", lambda: train(seen))))
    with patch.object(guessing, "trained_model", lambda: reader):
        guessing.reader.cache_clear()
        fitted = kept(work / "fitting-cases.pickle", lambda: trials_for("fitting", work, ()))
        held_out = kept(work / "held_out-cases.pickle", lambda: trials_for("held_out", work, noise))
    table = fitting.fit(fitted)
    record = table.model_dump(mode="json") | {
        "costs": fitting.COSTS | {"a reply to talk": fitting.A_REPLY_TO_TALK},
        "held_out_noise": [path.name for path in noise],
        "held_out": fitting.counts(held_out, table),
        "worth_of_guards": fitting.worth_of_guards(fitted + held_out, table),
    }
    (MODELS / FILE).write_text(json.dumps(record, indent=2) + "\n")
    print(*record["held_out"].items(), record["worth_of_guards"], sep="\n")


if __name__ == "__main__":
    main()
