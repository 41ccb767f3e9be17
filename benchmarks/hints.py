"""Whether hints win, and how fast they come: `python -m benchmarks.hints [PART...]`.

The parts are `wins`, `illness`, `times` and `games`.
"""

import sys
import time
from collections import Counter
from statistics import mean, median

from tests.games.labyrinth.knowledge.games import blunder, follow_hints, kinds, start
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.labyrinth.player.knowledge.points import grid_of
from voice_referee.games.labyrinth.presets import PRESETS

PIRATE = dict(PRESETS["pirate"].options, size="6x6", bullets=0, sick_dens=0)
# Options, and how many seeds. Every other seed opens with random play.
SOLO = {
    "5x5": ({}, 200),
    "6x6": ({"size": "6x6"}, 30),
    "12x12": ({"size": "12x12"}, 2),
    "5x5, no mines": ({"mines": 0}, 30),
    "5x4, a ring of five pits": ({"size": "5x4", "pits": 5}, 30),
    "5x5, a looped river with drift": ({"size": "5x5", "river": "loop", "river_drift": 2}, 30),
    "5x5, carrying, a false treasure": ({"goal": "carry", "fakes": 1}, 30),
    "6x6, every pirate rule but infection": (PIRATE, 30),
}
BAD_COMMANDS = 80
SURVIVABLE = {"infection_turns": 999}
# Preset, players, options, and the length of the random history.
HISTORIES = {
    "`solo`, 6x6": ("solo", 1, {"size": "6x6"}, 1000),
    "`pirate`, 6x6, 8 players": ("pirate", 8, SURVIVABLE, 1000),
    "`solo`, 12x12": ("solo", 1, {"size": "12x12"}, 4000),
    "`pirate`, 12x12, 8 players, nine pits, a looped river with drift": (
        "pirate",
        8,
        {"size": "12x12", "pits": 9, "river": "loop", "river_drift": 2, **SURVIVABLE},
        16_000,
    ),
    "`party`, 12x12, 8 players, a ring of 41 pits": (
        "party",
        8,
        {"size": "12x12", "pits": 41, "arsenals": 0},
        16_000,
    ),
}
LEVELS = ("easy", "normal", "hard")
GAMES = {"kids": 150, "party": 150, "pirate": 60}
ILLNESS_GAMES = 150


def wins():
    print("| `solo` maze | Games | Won | Median turns on hints | Most |\n|---|---|---|---|---|")
    for title, (options, seeds) in SOLO.items():
        won, turns = 0, []
        for seed in range(seeds):
            match = blunder(start("solo", 1, seed, **options), seed % 2 * BAD_COMMANDS, seed)
            ended = follow_hints(match, most=1000)
            won += ended.standing.winners == (0,)
            turns.append(ended.states[-1].walkers[0].turns - match.states[-1].walkers[0].turns)
        print(f"| {title} | {seeds} | {won} | {median(turns):.0f} | {max(turns)} |", flush=True)


def illness():
    """One player in `pirate`, up to the end of the game or of his illness."""
    print("| Games | Infected | Out | Median turns to a cure |\n|---|---|---|---|")
    cures, infected, deaths = [], 0, 0
    for seed in range(ILLNESS_GAMES):
        match = follow_hints(start("pirate", 1, seed), 1000, "infected")
        if "infected" in kinds(match):
            events = kinds(follow_hints(match, until="cured"))
            infected += 1
            deaths += "out" in events
            cures += [events.count("countdown") + 1] if "cured" in events else []
    print(f"| {ILLNESS_GAMES} | {infected} | {deaths} | {median(cures):g} |", flush=True)


def times():
    """The median and the slowest, in milliseconds."""
    print("| Game | Commands, up to | Hint | Computer's move | Narration |\n|---|---|---|---|---|")
    for title, (preset, players, options, commands) in HISTORIES.items():
        hints, moves, tellings = [], [], []
        for seed in range(2):
            match = blunder(start(preset, players, seed, **options), commands, seed)
            for part in range(1, 17):
                earlier = match.rewound(len(match.states) * part // 16)
                table, turn = earlier.table, earlier.standing.turn
                hints.append(timed(LABYRINTH.advisor.hint, table, turn))
                moves.append(timed(LABYRINTH.advisor.choose, table, turn, LEVELS[part % 3]))
                tellings.append(
                    timed(LABYRINTH.narrator.narrate, table, len(table.steps) - 30, False)
                )
        figures = (f"{median(each):.0f}, {max(each):.0f}" for each in (hints, moves, tellings))
        print(f"| {title} | {commands} | {' | '.join(figures)} |", flush=True)


def timed(call, *arguments):
    """With the only cache emptied, as after a restart."""
    grid_of.cache_clear()
    began = time.process_time()
    call(*arguments)
    return 1000 * (time.process_time() - began)


def games():
    """One computer of each level, taking turns to go first."""
    print(
        "| Preset | Games | Won by easy, normal, hard | Commands | Refused | Median, slowest ms |"
    )
    print("|---|---|---|---|---|---|")
    for preset, seeds in GAMES.items():
        winners, refusals, milliseconds = Counter(), [], []
        for seed in range(seeds):
            levels = LEVELS[seed % 3 :] + LEVELS[: seed % 3]
            match = start(preset, len(levels), seed)
            while (turn := match.standing.turn) is not None:
                began = time.process_time()
                command = LABYRINTH.advisor.choose(match.table, turn, levels[turn])
                milliseconds.append(1000 * (time.process_time() - began))
                match = match.play(command)
            winners.update(levels[winner] for winner in match.standing.winners)
            refusals.append(kinds(match).count("blocked"))
        won = ", ".join(str(winners[level]) for level in LEVELS)
        lengths = f"{len(milliseconds) / seeds:.0f} | {mean(refusals):.0f}"
        speed = f"{median(milliseconds):.0f}, {max(milliseconds):.0f}"
        print(f"| `{preset}` | {seeds} | {won} | {lengths} | {speed} |", flush=True)


if __name__ == "__main__":
    for part in (wins, illness, times, games):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
