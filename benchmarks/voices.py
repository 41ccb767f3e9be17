"""How well people are told apart in play, at tables of four, after five words from each.

CORPUS is that of `benchmarks.hearing`. The five words are those of a speaker's clips in the groups
`words` and `spare` that are not «стоп», and the moves are the group `directions`.
"""

import argparse
import itertools
import random
import statistics
import time
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.hearing import in_noise, read_corpus
from voice_referee import Session
from voice_referee.audio.recordings import whole_recording
from voice_referee.audio.samples import RATE, Samples
from voice_referee.audio.spectra import power_spectrum
from voice_referee.desktop.engines import load_recognizer
from voice_referee.desktop.given_voices import prints_in
from voice_referee.desktop.telling import print_only
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.judging.verdict import Reason
from voice_referee.dialogue.rehearsal import Rehearsal
from voice_referee.dialogue.reply import Exchange
from voice_referee.dialogue.voiceprint import summed
from voice_referee.hearing.listener import Listener
from voice_referee.hearing.native import native_listener, voice_network
from voice_referee.hearing.recognizer import at_once, each_at_once
from voice_referee.hearing.sound import Sound
from voice_referee.hearing.voiceprints.printing import voiceprint_of

NAMES, TABLES = ("Аня", "Боря", "Вера", "Глеб"), 40
FOR_THE_VOICE = (Reason.ANOTHER_VOICE, Reason.NOBODYS_VOICE)
ROWS = {
    "named": "Named right",
    "misnamed": "Named as someone else",
    "stopped": "Moves in another player's voice that are not made",
    "questioned": "A player's own moves that are questioned",
    "stranger": "A stranger's directions that make a move",
    "navigator": "A navigator's prompts that make a move",
}


def evened(clips: dict[str, Samples], rows: list[dict[str, str]]) -> dict[str, Samples]:
    """Gives every speaker the same long-term spectrum, smoothed so that the pitch stays."""

    def levels(files: list[str]) -> Samples:
        spectra = [(it := power_spectrum(clips[file]).mean(axis=0)) / it.sum() for file in files]
        return np.convolve(
            np.pad(np.log(np.mean(spectra, axis=0)), 4, "edge"), np.ones(9) / 9, "valid"
        )

    own = {
        it["speaker"]: [each["file"] for each in rows if each["speaker"] == it["speaker"]]
        for it in rows
    }
    spectra = {speaker: levels(files) for speaker, files in own.items()}
    usual, result = np.mean(list(spectra.values()), axis=0), {}
    for row in rows:
        clip, gains = clips[row["file"]], np.exp((usual - spectra[row["speaker"]]).clip(-5, 5) / 2)
        spectrum = np.fft.rfft(clip, 2 * len(clip))
        spectrum *= np.interp(
            np.linspace(0, 1, len(spectrum)), np.linspace(0, 1, len(gains)), gains
        )
        result[row["file"]] = np.fft.irfft(spectrum)[: len(clip)].astype(np.float32)
    return result


def table_of(lessons: list[list[Heard]], mover: int) -> Session:
    names = NAMES[mover:] + NAMES[:mover]
    session = Session.in_memory(1, Draft(names=names).with_choices(preset="party"))
    session.open(start_at_once=True)
    for name, words in zip(NAMES, lessons, strict=True):
        session.learn_voice(name, filter(None, (each.voiceprint for each in words)))
    return session


def tried_at(table: Session, heard: Heard) -> Exchange:
    """The table is left as it was."""
    exchange = table.hear(heard)
    table.press("undo" if exchange.reply.events else "hush")
    return exchange


def heard_in(listener: Listener, sound: Samples, is_a_lesson: bool) -> Heard:
    if is_a_lesson:  # as `--voice` takes it
        return Heard("", voiceprint=summed(prints_in(sound)) or None)
    grammar = Rehearsal(guests=NAMES, alone=True).grammar()
    every = each_at_once(listener.take(Sound(sound, len(sound) / RATE, last=True), lambda: grammar))
    return max(
        every,
        key=lambda it: (bool(it.meaning), bool(it.voiceprint), it.confidence),
        default=Heard(""),
    )


def measure(rows: list[dict[str, str]], heard: dict[str, Heard]) -> dict[str, float]:
    def of(speaker: str, *groups: str) -> list[Heard]:
        own = (it for it in rows if it["speaker"] == speaker and it["group"] in groups)
        return [heard[it["file"]] for it in own if it["text"] != "стоп"]

    people = sorted({row["speaker"] for row in rows if row["group"] == "directions"})
    prompts = [heard[row["file"]] for row in rows if row["group"] == "navigator"]
    yes, tried, chance = Counter[str](), Counter[str](), random.Random(1)

    def note(name: str, holds: bool) -> None:
        yes[name], tried[name] = yes[name] + holds, tried[name] + 1

    for *seated, stranger in (chance.sample(people, len(NAMES) + 1) for _ in range(TABLES)):
        lessons = [of(each, "words", "spare") for each in seated]
        tables = [table_of(lessons, mover) for mover in range(len(NAMES))]
        for seat, mover in itertools.product(range(len(NAMES)), repeat=2):
            for exchange in (tried_at(tables[mover], it) for it in of(seated[seat], "directions")):
                note("named", exchange.speaker == NAMES[seat])
                note("misnamed", exchange.speaker not in (None, NAMES[seat]))
                doubted = exchange.verdict.reason in FOR_THE_VOICE
                if doubted or exchange.reply.events:  # or it was not heard as a move at all
                    note("questioned" if seat == mover else "stopped", doubted)
        for name, sounds in (("stranger", of(stranger, "directions")), ("navigator", prompts)):
            for table, sound in itertools.product(tables, sounds):
                note(name, bool(tried_at(table, sound).reply.events))
    return {name: yes[name] / tried[name] for name in ROWS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--snr", type=float, nargs="+", default=[40, 10, 5])
    flags = parser.parse_args()
    rows = read_corpus(flags.corpus, ["directions", "words", "spare", "navigator"])
    clips = {it["file"]: whole_recording(flags.corpus / it["file"]) for it in rows}
    noises = [whole_recording(path) for path in sorted(flags.corpus.glob("noise/*"))]
    lessons = {it["file"] for it in rows if it["group"] in ("words", "spare")}
    listener = native_listener(load_recognizer(flags.engine, None, print_only))
    for title, sounds in (("As recorded", clips), ("Evened", evened(clips, rows))):
        columns = []
        for decibels in flags.snr:
            chance = np.random.default_rng(1)
            pairs = zip(sounds.items(), itertools.cycle(noises))
            mixed = {file: in_noise(it, noise, decibels, chance) for (file, it), noise in pairs}
            heard = {file: heard_in(listener, it, file in lessons) for file, it in mixed.items()}
            columns.append(measure(rows, heard))
        print(f"| {title} | {' | '.join(f'{it:g} dB' for it in flags.snr)} |")
        for name, words in ROWS.items():
            print(f"| {words} | {' | '.join(f'{it[name]:.1%}' for it in columns)} |", flush=True)
    times = []
    for sound in mixed.values():
        began = time.perf_counter()
        at_once(voiceprint_of(sound, voice_network()))
        times.append(1000 * (time.perf_counter() - began))
    print(f"A print: median {statistics.median(times):.1f} ms, at most {max(times):.1f} ms")


if __name__ == "__main__":
    main()
