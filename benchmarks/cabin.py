"""How a corpus's commands are heard when shouted, and over a radio; and long talk, in a game.

It takes the corpus of `benchmarks.hearing`. The radio is its `talk` clips, with no pause between.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.hearing import Clip, hear, print_counts, read_corpus
from tests.support.product import json_lines
from voice_referee.audio.recordings import whole_recording
from voice_referee.audio.samples import RATE, Samples, power

SHOUTS_DB = (12, 18, 26)  # over full scale
RADIO_DB = 20  # below the command


def spoken_part(clip: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(clip) > np.abs(clip).max() / 50)
    return clip[loud[0] : loud[-1]]


def shouted(clip: Samples, decibels: float) -> Samples:
    return np.pad(np.clip(clip / np.abs(clip).max() * 10 ** (decibels / 20), -1, 1), RATE // 2)


def over_radio(clip: Samples, radio: Samples, chance: np.random.Generator) -> Samples:
    """Twelve seconds of radio, with the command somewhere in the middle."""
    speech = spoken_part(clip)
    sound = radio.take(np.arange(12 * RATE) + chance.integers(len(radio)), mode="wrap")
    sound = sound * np.sqrt(power(speech) / power(sound)) / 10 ** (RADIO_DB / 20)
    sound[chance.integers(3 * RATE, 8 * RATE) :][: len(speech)] += speech
    return sound / np.abs(sound).max() / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--groups", nargs="+", default=["directions"])
    flags = parser.parse_args()
    corpus, engine, chance = flags.corpus, ["--engine", flags.engine], np.random.default_rng(0)
    talk = (
        spoken_part(whole_recording(corpus / each["file"]))
        for each in read_corpus(corpus, ["talk"])
    )
    radio = np.concatenate([clip / np.sqrt(power(clip)) for clip in talk if len(clip) > 2 * RATE])

    with tempfile.TemporaryDirectory() as scratch:
        mixes: list[Clip] = []
        for clip in read_corpus(corpus, flags.groups):
            speech = whole_recording(corpus / clip["file"])
            sounds = {f"shouted {gain} dB over": shouted(speech, gain) for gain in SHOUTS_DB}
            sounds[f"over talk {RADIO_DB} dB down"] = over_radio(speech, radio, chance)
            for how, sound in sounds.items():
                mixes.append(clip | {"how": how, "mixed": f"{scratch}/{len(mixes)}.wav"})
                soundfile.write(mixes[-1]["mixed"], sound, RATE)
        hear(mixes, engine)
        print_counts(mixes, "how")

        for number, path in enumerate(sorted(corpus.glob("long/*"))):
            home = f"{scratch}/home{number}"
            game = ("play", "--new", "--seed", 1, "--json", "--audio", path, *engine)
            _, *lines = json_lines(*game, VOICE_REFEREE_HOME=home)
            replies = Counter((each["decision"], each["command"]) for each in lines)
            print(path.name, dict(replies))


if __name__ == "__main__":
    main()
