"""How long and how hard each island and each day of the week is. `--fit` writes their pars."""

import argparse
import re
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tests.support.crews import NAMES, by_hints, played
from voice_referee import voyage
from voice_referee.games.contract import Seat
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.labyrinth.player.knowledge.levels import STYLES
from voice_referee.games.labyrinth.player.knowledge.tactics import decide
from voice_referee.games.match import Match
from voice_referee.voyage.chart import OURS, bundled
from voice_referee.voyage.island import Island

SECONDS_A_COMMAND, SECONDS_A_WORD = 8, 0.4
FITTING_SEEDS = 500_000  # the first of them. The figures come from seeds below it
CREWS = (1, 2, 3, 4)
MOST_ROUNDS = 400


def as_a_newcomer(match: Match) -> str:
    """The `normal` computer stands in: it strays at times, and reads no map and no warmth."""
    return decide(match.table, match.standing.turn, STYLES["normal"]).command


def game(island: Island, players: int, way, seed: int) -> Match:
    seats = [Seat(name=name) for name in NAMES[:players]]
    return played(Match.start(LABYRINTH, island.choices(), seats, seed), way, MOST_ROUNDS)


def figures(island: Island, seeds: int) -> str:
    hinted = [game(island, 1, by_hints, seed) for seed in range(seeds)]
    first = [game(island, 1, as_a_newcomer, seed) for seed in range(seeds)]
    commands = statistics.median(len(match.states) - 1 for match in first)
    seconds = commands * SECONDS_A_COMMAND + len(island.story.split()) * SECONDS_A_WORD
    won, won_at_first = (
        statistics.mean(bool(it.standing.winners) for it in each) for each in (hinted, first)
    )
    return (
        f"| {island.name} | {island.par[0]} | {won:.0%} | {won_at_first:.0%} | {seconds / 60:.1f} |"
    )


def pars(island: Island, seeds: int) -> list[int]:
    """Two in three games on hints take no more rounds."""
    found = []
    for players in CREWS:
        games = (game(island, players, by_hints, FITTING_SEEDS + seed) for seed in range(seeds))
        rounds = sorted(match.rounds + 1 for match in games if match.standing.winners)
        found.append(min(rounds[len(rounds) * 2 // 3], *found[-1:], MOST_ROUNDS))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--only", default="", help="files whose names match this pattern")
    flags = parser.parse_args()
    print(
        "| Island or day | Par | Won on hints | Won by a newcomer | Minutes |\n" + "|---" * 5 + "|"
    )
    with ProcessPoolExecutor() as pool:
        for folder in (OURS, "week"):
            every = bundled(folder).islands.items()
            islands = {key: island for key, island in every if re.search(flags.only, key)}
            job = partial(pars if flags.fit else figures, seeds=flags.seeds)
            for key, found in zip(islands, pool.map(job, islands.values()), strict=True):
                print(found, flush=True)
                if flags.fit:
                    path = Path(voyage.__file__).with_name(folder) / f"{key}.toml"
                    text = re.sub(r"(?m)^par = .*", f"par = {found}", path.read_text("utf-8"))
                    path.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
