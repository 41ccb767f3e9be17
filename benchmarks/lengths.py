"""How long usual and short games last: `python -m benchmarks.lengths [SEEDS] [PRESET...]`.

Every player follows hints. Turns are the winner's: lost ones count, and refusals do not.
"""

import sys
from collections import Counter
from statistics import median

from tests.games.labyrinth.knowledge.games import follow_hints, start

GAMES = (("kids", 3), ("party", 3), ("duel", 2), ("solo", 1))


def row(preset, players, size, seeds):
    turns, commands, seats = [], [], Counter()
    for seed in range(seeds):
        match = follow_hints(start(preset, players, seed, size=size), most=2000)
        (winner,) = match.standing.winners
        turns.append(match.states[-1].walkers[winner].turns)
        commands.append(sum(step.player == winner for step in match.table.steps))
        seats[winner] += 1
    cells = f"{match.table.options.width}x{match.table.options.height}"
    lengths = f"{min(turns)} | {median(turns):g} | {max(turns)} | {median(commands):g}"
    wins = ", ".join(str(seats[seat]) for seat in range(players))
    return f"| `{preset}` | {players} | `{size}`, {cells} | {lengths} | {wins} |"


def main(seeds=500, *presets):
    lengths = "Fewest turns | Median | Most | Median commands"
    print(f"| Preset | Players | Size | {lengths} | Wins by seat |")
    print("|---|---|---|---|---|---|---|---|")
    for preset, players in GAMES:
        if preset in presets or not presets:
            for size in ("usual", "short"):
                print(row(preset, players, size, int(seeds)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
