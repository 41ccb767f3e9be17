"""What a handicap is worth: `python -m benchmarks.handicaps [SEEDS]`.

An `easy` computer stands in for a small child, against a `normal` one. Each seed is played from
both seats.
"""

import sys
from statistics import mean

from voice_referee.games.contract import Choices, Seat
from voice_referee.games.match import Match
from voice_referee.games.registry import GAMES

PLAYED = (
    *(("labyrinth", "kids"), ("labyrinth", "party"), ("chain", "market"), ("chain", "classic")),
    *(("knights", "siege"), ("knights", "classic")),
)


def child_wins(game, preset, handicap, seed, place):
    seats = [Seat(name="Взрослый", level="normal")]
    seats.insert(place, Seat(name="Малыш", level="easy", handicap=handicap))
    match = Match.start(GAMES[game], Choices(preset=preset), seats, seed)
    return match.standing.winners == (place,)


def main(seeds=100):
    print("| Game | Wins on equal terms | With a handicap |\n|---|---|---|")
    games = [(seed, place) for seed in range(int(seeds)) for place in (0, 1)]
    for game, preset in PLAYED:
        shares = (
            f"{mean(child_wins(game, preset, handicap, *each) for each in games):.0%}"
            for handicap in (False, True)
        )
        print(f"| `{game}, {preset}` | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
