"""How hard and how long the game with the Minotaur is. `fit` prints the table of torches."""

import argparse
import re
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import NamedTuple

from tests.support.crews import at_random, by_hints, dealt, kinds, moves
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.labyrinth.player.phrases import EMPTINESS, REFUSALS
from voice_referee.games.labyrinth.presets import SHORTEST_TORCH
from voice_referee.games.labyrinth.tempers import TEMPERS

CREWS = (1, 2, 4, 6)
SECONDS_A_TURN = 8
# The share of games that a crew on hints is to win. Children follow no hints, so on `easy` they
# get this many times the torchlight that nearly all such crews need.
AIMS, EASY_MARGIN = {"easy": 0.98, "normal": 0.7, "hard": 0.4}, 2
FITTING_SEEDS = 1_000_000  # the first of them. The figures come from seeds below it
# A reply with a side, a word for «нельзя» or «пусто», and nothing more.
BARE = re.compile(rf"\w+,? ({'|'.join((*REFUSALS, *EMPTINESS))})\.")


class Game(NamedTuple):
    won: bool
    turns: int
    growls: int
    catches: int
    replies: int
    bare: int


def game(preset: str, level: str, crew: int, seed: int, random: bool) -> Game:
    options = {"minotaur": level} if preset == "minotaur" else {}
    way = at_random(seed) if random else by_hints
    steps = list(moves(dealt(crew, seed, preset, **options), way))
    said = [LABYRINTH.narrator.narrate(it.table, len(it.states) - 1, False) for it in steps]
    match, heard = steps[-1], kinds(steps[-1])
    turns = sum(LABYRINTH.informant.turns(match.table))
    counts = (heard.count(kind) for kind in ("growl", "caught"))
    bare = sum(bool(BARE.fullmatch(each)) for each in said)
    return Game(bool(match.standing.winners), turns, *counts, len(said), bare)


def figures(pool: ProcessPoolExecutor, seeds: int) -> None:
    print("| Game | Players | Won | Minutes | Heard thrice | Catches | Bare replies |")
    print("|---" * 7 + "|")
    rows = [("minotaur", level, False) for level in TEMPERS] + [("minotaur", "normal", True)]
    rows.append(("kids", "", False))
    for (preset, level, random), crew in product(rows, CREWS):
        cases = [(preset, level, crew, seed, random) for seed in range(seeds)]
        games = list(pool.map(game, *zip(*cases, strict=True), chunksize=10))
        minutes = statistics.median(it.turns for it in games) * SECONDS_A_TURN / 60
        print(
            f"| `{level or preset}`, {'at random' if random else 'on hints'} | {crew} "
            f"| {statistics.mean(it.won for it in games):.0%} | {minutes:.1f} "
            f"| {statistics.mean(it.growls >= 3 for it in games):.0%} "
            f"| {statistics.mean(it.catches for it in games):.1f} "
            f"| {sum(it.bare for it in games) / sum(it.replies for it in games):.0%} |",
            flush=True,
        )


def untimed(level: str, crew: int, seed: int) -> tuple[int, list[int]]:
    """The rounds before the win, and before each catch. Hints take no notice of torches."""
    catches, match = [], dealt(crew, seed, minotaur=level, torches=0)
    for after in moves(match):
        catches += [match.rounds] * ("caught" in (it.kind for it in after.table.steps[-1].events))
        match = after
    return match.rounds, catches * (not TEMPERS[level].gentle)


def is_in_time(torches: int, burning: int, rounds: int, catches: list[int]) -> bool:
    for done in range(rounds):
        torches = max(1, torches - catches.count(done)) - ((done + 1) % burning == 0)
        if not torches:
            return False
    return True


def fit(pool: ProcessPoolExecutor, seeds: int) -> None:
    for level, aim in AIMS.items():
        row = []
        for crew in range(1, 9):
            cases = [(level, crew, FITTING_SEEDS + seed) for seed in range(seeds)]
            games = list(pool.map(untimed, *zip(*cases, strict=True), chunksize=10))
            # Fewer torches give too little warning.
            misses = {
                pair: abs(statistics.mean(is_in_time(*pair, *it) for it in games) - aim)
                for pair in product(range(4, 9), range(SHORTEST_TORCH, 13))
            }
            torches, burning = min(misses, key=misses.__getitem__)
            row.append((torches, burning * (EASY_MARGIN if level == "easy" else 1)))
        print(f'    "{level}": {tuple(row)},', flush=True)


def times(_: ProcessPoolExecutor, seeds: int) -> None:
    """A hint, and the turn that ends a round with his move, all through games for eight."""
    hints, rounds = [], []
    for seed in range(min(seeds, 10)):
        match = dealt(8, seed, size="12x12")
        while not match.over:
            began = time.perf_counter()
            command = by_hints(match)
            advised = time.perf_counter()
            before, match = match, match.play(command)
            rounds += [time.perf_counter() - advised] * (match.rounds > before.rounds)
            hints.append(advised - began)
    for name, taken in (("A hint", hints), ("His move", rounds)):
        median, high = statistics.median(taken), statistics.quantiles(taken, n=100)[-1]
        print(
            f"{name}: median {median * 1000:.1f} ms, 99th percentile {high * 1000:.0f} ms, "
            f"slowest {max(taken) * 1000:.0f} ms, of {len(taken)}"
        )


def main() -> None:
    jobs = {job.__name__: job for job in (figures, fit, times)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs, nargs="?", default="figures")
    parser.add_argument("--seeds", type=int, default=500)
    flags = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        jobs[flags.job](pool, flags.seeds)


if __name__ == "__main__":
    main()
