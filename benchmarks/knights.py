"""Whether a siege is a fair game of decisions: `python -m benchmarks.knights [GAMES [FIRST_SEED]]`.

The rules were tuned on seeds below 100,000.
"""

import sys
from itertools import combinations
from statistics import mean

from voice_referee.games.contract import Choices, Seat
from voice_referee.games.knights.game import KNIGHTS
from voice_referee.games.knights.options import WHITE
from voice_referee.games.knights.siege.tactics import Tactics
from voice_referee.games.match import Match

LEVELS = ("hard", "normal", "easy")
# A choice is real if its best and worst orders differ by this much in the next assault's chance.
MATTERS = 0.1


def played(levels, seed):
    seats = [Seat(name=f"Робот {place}", level=level) for place, level in enumerate(levels)]
    return Match.start(KNIGHTS, Choices(), seats, seed)


def choices_are_real(match):
    """For each turn. Scouting is no turn."""
    for state, step in zip(match.states, match.table.steps[1:], strict=False):
        if step.events[0].kind != "scouted":
            tactics = Tactics(match.table.options, state.castle)
            if state.castle.mover == WHITE:
                chances = [tactics.threats(post)[0] for post in tactics.posts()]
            else:
                chances = [tactics.chance(storm) for storm in tactics.storms()]
            yield max(chances) - min(chances) >= MATTERS


def share_won(matches, player):
    return mean(player in match.standing.winners for match in matches)


def main(games=2000, first_seed=100_000):
    seeds = range(int(first_seed), int(first_seed) + int(games))
    print("| Equals | White wins | Black wins | Draws | Turns | Turns with a real choice |")
    print("|---|---|---|---|---|---|")
    for level in LEVELS:
        matches = [played((level, level), seed) for seed in seeds]
        real = [each for match in matches for each in choices_are_real(match)]
        draws = mean(not match.standing.winners for match in matches)
        print(
            f"| `{level}` | {share_won(matches, 0):.1%} | {share_won(matches, 1):.1%} "
            f"| {draws:.0%} | {len(real) / len(matches):.1f} | {mean(real):.0%} |",
            flush=True,
        )
    print("\n| Levels | The stronger wins | As white | As black |\n|---|---|---|---|")
    for strong, weak in combinations(LEVELS, 2):
        white = share_won((played((strong, weak), seed) for seed in seeds), 0)
        black = share_won((played((weak, strong), seed) for seed in seeds), 1)
        shares = " | ".join(f"{share:.0%}" for share in (mean((white, black)), white, black))
        print(f"| `{strong}`, `{weak}` | {shares} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
