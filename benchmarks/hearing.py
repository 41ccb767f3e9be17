"""How well and how fast a labelled corpus is heard, in quiet and in noise.

The corpus is a folder with `clips.tsv` (columns: file, group, context, meaning, speaker) and
recordings of noise in `noise/`. A clip that must be ignored has the meaning `none`.
"""

import argparse
import csv
import json
import statistics
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from voice_referee.audio.recordings import whole_recording
from voice_referee.audio.samples import RATE, Samples, power
from voice_referee.dialogue.handlers.commands import COMMANDS
from voice_referee.games.registry import DEFAULT_GAME

Clip = dict[str, str]
OUTCOMES = ("right", "asked", "missed", "wrong")
CONFIRMATIONS = {verb for verb, policy in COMMANDS.items() if policy.confirmation}
CONSEQUENTIAL = DEFAULT_GAME.actions | {"undo", "yes", "no", "number", *CONFIRMATIONS}


def in_noise(
    speech: Samples, noise: Samples, decibels: float, chance: np.random.Generator
) -> Samples:
    """Half a second of noise, the speech that much louder than it, and half a second more."""
    loud = np.flatnonzero(np.abs(speech) > np.abs(speech).max() / 50)
    stretch = noise.take(np.arange(len(speech) + RATE) + chance.integers(len(noise)), mode="wrap")
    mixed = (
        stretch
        * np.sqrt(power(speech[loud[0] : loud[-1]]) / power(stretch))
        / 10 ** (decibels / 20)
    )
    mixed[RATE // 2 : -RATE // 2] += speech
    return mixed / np.abs(mixed).max() / 2


def judge(meaning: str, line: dict[str, str]) -> str:
    """For table talk, "asked" is any reply that leaves the game alone."""
    decision, command = line["decision"], line["command"]
    if decision == "ignore":
        return "right" if meaning == "none" else "missed"
    if command == meaning and (decision == "act" or command in CONFIRMATIONS):
        return "right"
    harmless = meaning == "none" and decision == "act" and command.split()[0] not in CONSEQUENTIAL
    return "asked" if decision == "ask" or harmless else "wrong"


def hear(clips: list[Clip], engine: list[str]) -> None:
    """Adds each clip's outcome and time to it."""
    for context in dict.fromkeys(clip["context"] for clip in clips):
        batch = [clip for clip in clips if clip["context"] == context]
        command = [sys.executable, "-m", "voice_referee", "hear", "--context", context, *engine]
        output = subprocess.check_output([*command, *(clip["mixed"] for clip in batch)])
        for clip, line in zip(batch, map(json.loads, output.splitlines()), strict=True):
            clip.update(outcome=judge(clip["meaning"], line), ms=line["ms"])


def print_counts(clips: list[Clip], column: str) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for clip in clips:
        counts[clip[column]][clip["outcome"]] += 1
    print(f"\n| {column} | clips | {' | '.join(OUTCOMES)} |\n{'|---' * 6}|")
    for name, count in counts.items():
        print(f"| {name} | {count.total()} | {' | '.join(str(count[o]) for o in OUTCOMES)} |")


def print_times(label: str, milliseconds: list[float]) -> None:
    slow = statistics.quantiles(milliseconds, n=20)[-1]
    print(
        f"{label}: median {statistics.median(milliseconds):.0f} ms, 95th percentile {slow:.0f} ms"
    )


def read_corpus(corpus: Path, groups: list[str] | None) -> list[Clip]:
    with (corpus / "clips.tsv").open(encoding="utf-8-sig") as file:
        clips = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        numbered = (clip | {"number": str(number)} for number, clip in enumerate(clips))
        return [clip for clip in numbered if not groups or clip["group"] in groups]


def mixes(corpus: Path, clips: list[Clip], decibels: float) -> Iterator[Samples]:
    """Each clip always gets the same stretch of the same noise."""
    noises = [whole_recording(path) for path in sorted(corpus.glob("noise/*"))]
    noises = noises or [np.random.default_rng(0).normal(size=10 * RATE).astype(np.float32)]
    for clip in clips:
        number = int(clip["number"])
        speech, noise = whole_recording(corpus / clip["file"]), noises[number % len(noises)]
        yield in_noise(speech, noise, decibels, np.random.default_rng(number))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--model")
    parser.add_argument("--snr", type=float, nargs="+", default=[40, 10], help="dB; 40 is quiet")
    parser.add_argument("--groups", nargs="+")
    parser.add_argument("--plain", type=Path, help="a CTranslate2 Whisper to time on the commands")
    flags = parser.parse_args()
    engine = ["--engine", flags.engine, *(["--model", flags.model] if flags.model else [])]
    clips = read_corpus(flags.corpus, flags.groups)

    for decibels in flags.snr:
        with tempfile.TemporaryDirectory() as scratch:
            for clip, mixed in zip(clips, mixes(flags.corpus, clips, decibels), strict=True):
                clip["mixed"] = f"{scratch}/{clip['number']}.wav"
                soundfile.write(clip["mixed"], mixed, RATE)
            hear(clips, engine)
            print(f"\n## Speech {decibels:g} dB over noise")
            print_counts(clips, "group")
            print_counts(clips, "speaker")
            commands = [clip for clip in clips if clip["group"] == "command"] or clips
            print_times("\nOurs", [float(clip["ms"]) for clip in commands])
            if flags.plain:
                from benchmarks.plain_whisper import time_plain_whisper

                recordings = [whole_recording(Path(clip["mixed"])) for clip in commands]
                print_times("Plain Whisper", time_plain_whisper(flags.plain, recordings))


if __name__ == "__main__":
    main()
