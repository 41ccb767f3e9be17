"""How codes are taken when Festival's synthetic voice says them in noise."""

import argparse
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np

from tests.support.festival import clips
from tests.support.hearing import exchanges
from voice_referee import Session
from voice_referee.audio.recordings import read_recording
from voice_referee.audio.samples import power, silence
from voice_referee.desktop.engines import load_recognizer
from voice_referee.desktop.telling import print_only
from voice_referee.games.labyrinth.referee import numbering
from voice_referee.language import codes


def some_codes(how_many: int, random: Random) -> list[str]:
    """As the referee would tell them. Every second one is long."""
    found: list[str] = []
    while len(found) < how_many:
        number = random.randrange(numbering.COUNT // (1 if len(found) % 2 else 1200))
        if numbering.numbered(number):
            words = codes.spelled(codes.Code(numbering.VERSION, number))
            (session := Session.in_memory()).open()
            session.read(f"код {' '.join(words)}")
            found += filter(None, [session.read("скажи код").reply.code])
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--noise", type=Path, nargs="+", required=True)
    parser.add_argument("--snr", type=float, default=10, help="in dB")
    parser.add_argument("--codes", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--model", help="as for `play`")
    parser.add_argument("--errors", action="store_true")
    flags = parser.parse_args()
    random, counts = Random(flags.seed), Counter[str]()
    recognizer = load_recognizer("whisper", flags.model, print_only)
    noises = [np.concatenate(list(read_recording(path))) for path in flags.noise]
    said = some_codes(flags.codes, random)
    for code, clip in zip(said, clips(*(f"код {code}" for code in said)), strict=True):
        speech = np.concatenate([silence(1), clip, silence(1)])
        noise = np.roll(noise := random.choice(noises), random.randrange(len(noise)))
        noise = np.resize(noise, len(speech))
        sound = speech + noise * np.sqrt(power(clip) / power(noise) / 10 ** (flags.snr / 10))
        (session := Session.in_memory()).open()
        answers = exchanges(recognizer, sound.astype(np.float32), session)
        taken = session.read("скажи код").reply.code
        answered = any(each.decision != "ignore" for each in answers)
        outcome = (
            "right"
            if taken == code
            else "another maze"
            if taken
            else "asked again"
            if answered
            else "silent"
        )
        counts[outcome] += 1
        if flags.errors and outcome != "right":
            print(outcome, code, [each.heard for each in answers], sep="\t")
    print(dict(counts))


if __name__ == "__main__":
    main()
