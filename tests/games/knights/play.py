"""Short classic battles of «Рыцари» with known armies."""

from dataclasses import replace
from random import Random

from tests.games.dominoes import tiles
from voice_referee.games.contract import Choices, Seat
from voice_referee.games.knights.game import KNIGHTS
from voice_referee.games.match import Match

MIXES = (
    {},
    {"wounds": True},
    {"army": "full"},
    {"army": "full", "wounds": True, "rounds": 21},
    {"army": 1},
    {"army": 2, "rounds": 1},
    {"army": 21, "rounds": 2},
)


def started(players=2, seed=0, bot=None, **options):
    seats = [Seat(name=name) for name in ("Маша", "Папа")[:players]]
    seats += [Seat(name="Робот", level=bot)] if bot else []
    return Match.start(KNIGHTS, Choices(preset="classic", options=options), seats, seed)


def lined_up(white, black, *commands, players=2, **options):
    """Armies of one size, as «35 02», and the battle after the commands."""
    match = started(players, army=len(tiles(white)), **options)
    armies = tuple(
        army.model_copy(update={"tiles": tiles(text)})
        for army, text in zip(match.states[0].armies, (white, black), strict=True)
    )
    match = replace(match, states=(match.states[0].model_copy(update={"armies": armies}),))
    for command in commands:
        match = match.play(command)
    return match


def random_game(seed):
    """Commands of every kind, whether or not they fit."""
    random = Random(seed)
    match = started(1 + seed % 2, seed, **MIXES[seed % len(MIXES)])
    for _ in range(1000):
        if match.over:
            break
        pair = f"{random.randint(1, 8)} {random.randint(1, 8)}"
        weights = {
            "fight": 30,
            f"fight {random.choice((2, 5, 21))}": 15,
            "fight all": 5,
            f"pair {pair}": 20,
            f"white_black {pair}": 10,
            "yes": 15,
            "no": 10,
            "give_up": 1,
        }
        match = match.play(random.choices(list(weights), list(weights.values()))[0])
    return match
