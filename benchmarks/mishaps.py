"""Kills the program at every write, fills its disk, and damages its saves. It needs strace."""

import argparse
import itertools
import random
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.crashes import FULL_DISK, KILL, SCENES, Trials
from tests.support.harms import HARMS, Harms


def crashes(fault: str, at_least: int, folder: Path) -> None:
    """Every write of every scene, and round again until there have been enough."""
    scenes = {name: Trials(name, fault, folder / name) for name in SCENES}
    cases = [(name, write) for name, trials in scenes.items() for write in trials.writes]
    tried, failed = Counter[str](), 0
    for name, write in itertools.islice(itertools.cycle(cases), max(at_least, len(cases))):
        tried[name] += 1
        try:
            scenes[name].check(*write)
        except AssertionError as error:
            failed += 1
            print("FAILED", name, error)
    print(f"{fault}: {tried.total()} at {len(cases)} writes, {failed} failed. {dict(tried)}")


def damage(files: int, folder: Path, seed: int) -> None:
    harms, chance, outcomes = Harms(folder, moves=70), random.Random(seed), Counter[str]()
    pages = [(file, page) for file in Harms.FILES for page in range(harms.pages_of(file))]
    cases = itertools.cycle(itertools.product(pages, HARMS))
    for (file, page), harm in itertools.islice(cases, files):
        try:
            lost = harms.check(file, harm, page, chance)
            outcome = "the game" if lost is None else "some moves" if lost else "nothing"
        except AssertionError as error:
            outcome = "FAILED"
            print(outcome, error)
        outcomes[outcome] += 1
    print(f"damage: {files} files, over {len(pages)} pages. Lost: {dict(outcomes)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2)
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        damage(flags.count, Path(name) / "damage", flags.seed)
        crashes(FULL_DISK, 0, Path(name) / "full")
        crashes(KILL, flags.count, Path(name) / "kill")


if __name__ == "__main__":
    main()
