"""The phone app in headless Chromium, on a virtual sound card. Linux only.

It takes the corpus of `benchmarks.hearing`, and plays its clips into the virtual microphone.
"""

import argparse
import base64
import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.hearing import Clip, judge, mixes, print_counts, print_times, read_corpus
from benchmarks.live import Meter
from benchmarks.phone_processes import processor_seconds
from tests.support import browser
from tests.support.virtual_card import VirtualCard
from voice_referee.audio.samples import Samples

GAME = "?seed=1&preset=solo"
PARTS = ["live", "delays", "idle", "start", "commands"]
STARTS = 5
PATIENCE_SECONDS = 6
IDLE_SECONDS = 10


@contextmanager
def installed(app: Path, scratch: Path, card: VirtualCard) -> Iterator[browser.Tab]:
    with ExitStack() as stack:
        synthesizer, host = browser.Synthesizer(scratch, card), browser.Host(app)
        stack.callback(synthesizer.stop)
        playwright = stack.enter_context(sync_playwright())
        chromium = browser.launch(playwright, scratch / "profile", synthesizer.environment)
        stack.callback(chromium.close)
        tab = browser.Tab(chromium.pages[0]).open(host.address + GAME)
        tab.download("ready").wait_for()
        host.stop()
        size = sum(
            (app / (path.partition("?")[0] or "index.html")).stat().st_size for path in host.served
        )
        print(f"First download: {size / 1e6:.0f} MB")
        tab.play()
        tab.page.reload()
        tab.play()
        yield tab


def measure_starts(tab: browser.Tab) -> None:
    """The greeting is cut short with Escape, as an impatient player would."""
    starts: dict[str, list[float]] = {"buttons work": [], "it listens": []}
    for _ in range(STARTS):
        began = time.monotonic()
        tab.page.reload()
        tab.play()
        starts["buttons work"].append(time.monotonic() - began)
        tab.page.keyboard.press("Escape")
        tab.wait_until_listening()
        starts["it listens"].append(time.monotonic() - began)
    for goal, times in starts.items():
        median = statistics.median(times)
        print(f"Warm start, until {goal}: median {median:.1f} s, slowest {max(times):.1f} s")


def measure_idling(tab: browser.Tab, profile: Path) -> None:
    tab.wait_until_listening()
    time.sleep(IDLE_SECONDS)  # the compilers are still at work
    before = processor_seconds(profile)
    time.sleep(IDLE_SECONDS)
    share = (processor_seconds(profile) - before) / IDLE_SECONDS
    print(f"Listening to silence, the whole browser takes {share:.0%} of a core")


def hear_in_worker(tab: browser.Tab, clips: list[Clip], recordings: list[Samples]) -> list[float]:
    """Adds each clip's outcome to it, and gives the milliseconds. The microphone must be off."""
    [worker] = (each for each in tab.page.workers if "referee.worker" in each.url)
    source = Path(__file__).with_name("phone_hear.py").read_text(encoding="utf-8")
    worker.evaluate("source => python.runPython(source)", source)
    times = []
    for clip, samples in zip(clips, recordings, strict=True):
        values = [base64.b64encode(samples.astype(np.float32)).decode(), clip["context"]]
        call = "async values => await python.globals.get('hear')(...values)"
        line = json.loads(worker.evaluate(call, values))
        clip["outcome"] = judge(clip["meaning"], line)
        times.append(line["ms"])
    return times


def answered(lines: list[dict[str, str]]) -> list[dict[str, str]]:
    return [line for line in lines if line["decision"] != "ignore"]


def say(tab: browser.Tab, card: VirtualCard, samples: Samples) -> dict[str, str]:
    """The line for a recording. Then the game is put back as it was, in silence."""
    count = len(tab.lines())
    card.speak(samples)
    deadline = time.monotonic() + PATIENCE_SECONDS
    # A thump before the word may get a line of its own, which is silence to a player.
    while not (lines := answered(tab.lines()[count:])) and time.monotonic() < deadline:
        time.sleep(0.1)
    time.sleep(0.5)
    line = lines[0] if lines else {"decision": "ignore", "command": None}
    if line["decision"] != "ignore":
        tab.type("нет" if line["decision"] == "ask" else "отмени ход")
    tab.page.keyboard.press("Escape")
    tab.wait_until_listening()
    time.sleep(1.5)  # a late echo is still expected
    return line


def measure_live(tab: browser.Tab, card: VirtualCard, corpus: Path, decibels: float) -> None:
    clips = read_corpus(corpus, ["directions"])
    for clip, samples in zip(clips, mixes(corpus, clips, decibels), strict=True):
        clip["outcome"] = judge(clip["meaning"], say(tab, card, samples))
    print(f"\nThrough the microphone, {decibels:g} dB over noise")
    print_counts(clips, "group")


def measure_delays(tab: browser.Tab, card: VirtualCard, corpus: Path) -> None:
    clips, delays = read_corpus(corpus, ["directions"]), []
    tab.type("выключи звуки")  # words do not wait for a tune, but the meter would take it for one
    tab.page.keyboard.press("Escape")
    tab.wait_until_listening()
    speaker, air = Meter(card, "speaker.monitor"), Meter(card, "air.monitor")
    for samples in mixes(corpus, clips, 60):  # in noise, the meter could not tell where speech ends
        asked = time.monotonic()
        if say(tab, card, samples)["decision"] != "ignore":
            reply = next(moment for moment in speaker.loud if moment > asked)
            delays.append((reply - max(m for m in air.loud if m < reply)) * 1000)
    speaker.stop()
    air.stop()
    print_times(f"\nEnd of speech to the first word, {len(delays)} replies", delays)


def measure_commands(tab: browser.Tab, flags: argparse.Namespace) -> None:
    tab.choose("Закончить на сегодня")
    tab.press("Да")
    clips = read_corpus(flags.corpus, flags.groups)
    recordings = list(mixes(flags.corpus, clips, flags.snr))
    times = hear_in_worker(tab, clips, recordings)
    print_counts(clips, "group")
    commands = [place for place, clip in enumerate(clips) if clip["group"] == "command"]
    if commands:
        print_times("\nA command", [times[place] for place in commands])
    if commands and flags.plain:
        from benchmarks.plain_whisper import time_plain_whisper

        plain = time_plain_whisper(flags.plain, [recordings[place] for place in commands])
        print_times("Plain Whisper, native", plain)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("app", type=Path, help="as `scripts/web --out` writes it")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--snr", type=float, default=10, help="dB")
    parser.add_argument("--groups", nargs="+", default=["command"])
    parser.add_argument("--plain", type=Path, help="a CTranslate2 Whisper to time on the commands")
    flags = parser.parse_args()
    parts = flags.only
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        card = VirtualCard(Path(folder))
        card.start()
        stack.callback(card.stop)
        tab = stack.enter_context(installed(flags.app, Path(folder), card))
        tab.wait_until_listening()
        if "live" in parts:
            measure_live(tab, card, flags.corpus, flags.snr)
        if "delays" in parts:
            measure_delays(tab, card, flags.corpus)
        if "idle" in parts:
            measure_idling(tab, Path(folder, "profile"))
        if "start" in parts:
            measure_starts(tab)
        if "commands" in parts:
            measure_commands(tab, flags)


if __name__ == "__main__":
    main()
