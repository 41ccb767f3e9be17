"""Delay, start-up, idle load and memory of live play, on a virtual sound card. Linux only.

The player is Festival's synthetic voice, and the speaker echoes into the microphone.
"""

import argparse
import os
import queue
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.hearing import in_noise, print_times
from tests.support.festival import clips
from tests.support.product import Running
from tests.support.virtual_card import VirtualCard
from voice_referee.audio.recordings import whole_recording
from voice_referee.audio.samples import RATE, Samples, silence

PHRASES = (
    *("влево", "вправо", "вверх", "вниз", "налево", "направо", "наверх", "иду вниз", "чей ход"),
    *(
        "можно ли пойти вверх",
        "взрываю стену справа",
        "отмени ход",
        "сколько у меня мин",
        "повтори",
    ),
)
GAME = ("--new", "--size", "12x12", "--seed", "1")
FRAME = RATE // 100


class Meter:
    """Notes the moments at which a device carries sound."""

    def __init__(self, card: VirtualCard, device: str) -> None:
        self.loud: list[float] = []
        self._recorder = card.record(device, subprocess.PIPE)
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        while data := self._recorder.stdout.read(2 * FRAME):
            if np.abs(np.frombuffer(data, "<i2")).max() > 300:
                self.loud.append(time.monotonic())

    def stop(self) -> None:
        self._recorder.terminate()

    def wait_for_quiet(self) -> None:
        time.sleep(1)
        while self.loud and time.monotonic() - self.loud[-1] < 0.8:
            time.sleep(0.1)


def megabytes(game: Running, field: str = "VmRSS") -> float:
    status = Path(f"/proc/{game.process.pid}/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) / 1024


def cpu_seconds(game: Running) -> float:
    """Its own and its finished children's."""
    fields = Path(f"/proc/{game.process.pid}/stat").read_text().split()
    return sum(map(int, fields[13:17])) / os.sysconf("SC_CLK_TCK")


def measure_live(card: VirtualCard, engine: list[str], rounds: int) -> None:
    speaker, air = Meter(card, "speaker.monitor"), Meter(card, "air.monitor")
    starts, delays = [], []
    for _ in range(rounds):
        began = time.monotonic()
        with Running(*GAME, *engine) as game:
            game.next_line()
            starts.append(time.monotonic() - began)
            for clip in clips(*PHRASES):
                speaker.wait_for_quiet()
                asked = time.monotonic()
                card.speak(clip)
                if game.next_line()["decision"] != "ignore":
                    speaker.wait_for_quiet()
                    reply = next(moment for moment in speaker.loud if moment > asked)
                    spoke = max(moment for moment in air.loud if moment < reply - 0.05)
                    delays.append((reply - spoke) * 1000)
            before = cpu_seconds(game)
            time.sleep(10)
            idle, peak = (cpu_seconds(game) - before) / 10, megabytes(game, "VmHWM")
    speaker.stop()
    air.stop()
    print_times(f"End of speech to the first word, {len(delays)} replies", delays)
    print(f"Ready to listen: median {statistics.median(starts):.1f} s, slowest {max(starts):.1f} s")
    print(f"Idle: {idle:.1%} of a core. Peak memory: {peak:.0f} MB")


def measure_busy(card: VirtualCard, engine: list[str], processes: int) -> None:
    """What becomes of each command while that many processes spin."""
    outcomes, waits, speaker = Counter(), [], Meter(card, "speaker.monitor")
    with ExitStack() as stack:
        stack.callback(speaker.stop)
        sounds = clips(*PHRASES)
        game = stack.enter_context(Running(*GAME, *engine))
        game.next_line()
        for _ in range(processes):
            stack.callback(subprocess.Popen([sys.executable, "-c", "while True: pass"]).kill)
        for phrase, clip in zip(PHRASES, sounds, strict=True):
            speaker.wait_for_quiet()
            card.speak(clip)
            asked = time.monotonic()
            try:
                line = game.next_answer()
            except queue.Empty:
                line = {"decision": "no answer", "command": None}
            waits.append((time.monotonic() - asked) * 1000)
            outcomes[line["decision"]] += 1
            print(phrase, line["decision"], line["command"], sep="\t")
    print(f"Beside {processes} busy processes: {dict(outcomes)}")
    print_times("End of the clip to its JSON line", waits)


def measure_long_trip(folder: Path, engine: list[str], noise: Samples | None) -> None:
    """Two hours of recorded input, with a command or table talk every eight seconds."""
    phrases, chance = (
        clips(*PHRASES, "на светофоре налево", "долго ещё ехать"),
        np.random.default_rng(0),
    )
    with soundfile.SoundFile(folder / "trip.wav", "w", RATE, 1) as trip:
        for number in range(900):
            clip = phrases[number % len(phrases)]
            stretch = np.concatenate([clip, silence(7 - len(clip) / RATE)])
            trip.write(
                np.append(stretch, silence(1))
                if noise is None
                else in_noise(stretch, noise, 20, chance)
            )
    sizes = []
    with Running(
        *GAME, *engine, "--audio", folder / "trip.wav", "--record", folder / "out.wav"
    ) as game:
        while game.process.poll() is None:
            if game.lines.qsize() >= 140 * (len(sizes) + 1):
                sizes.append(megabytes(game))
            time.sleep(0.2)
    print(
        "Memory over two hours, every 140 utterances:",
        ", ".join(f"{size:.0f}" for size in sizes),
        "MB",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument(
        "--long-trip", action="store_true", help="measure memory over two hours instead"
    )
    parser.add_argument("--busy", type=int, metavar="N", help="play beside N busy processes")
    parser.add_argument("--noise", type=Path, help="a recording to put under the long trip")
    flags = parser.parse_args()
    engine = ["--engine", flags.engine]
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["VOICE_REFEREE_HOME"] = scratch
        if flags.long_trip:
            measure_long_trip(Path(scratch), engine, flags.noise and whole_recording(flags.noise))
            return
        card = VirtualCard(Path(scratch))
        os.environ |= card.environment
        card.start()
        try:
            card.echo()
            if flags.busy:
                measure_busy(card, engine, flags.busy)
            else:
                measure_live(card, engine, flags.rounds)
        finally:
            card.stop()


if __name__ == "__main__":
    main()
