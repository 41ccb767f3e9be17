"""Sieges with known guards, and sieges played at random."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from tests.games.dominoes import tiles
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Change, Choices, Seat
from voice_referee.games.knights.game import KNIGHTS
from voice_referee.games.knights.options import FORMATIONS, GATES, PICKS
from voice_referee.games.match import Match

NAMES = ("Маша", "Папа", "Мама", "Петя")
MIXES = tuple({"preset": "siege", "rounds": it, "undo": it != 3} for it in (3, 5, 8))


def started(players=2, seed=0, **options):
    seats = [Seat(name=name) for name in NAMES[:players]]
    return Match.start(KNIGHTS, Choices(options=options), seats, seed)


def guarded(guards, barracks, *commands, players=2, **options):
    """The left, main and right gates' guards and the next knights, as «35 02 66»."""
    match = started(players, **options)
    [dealt] = match.states
    known = {
        "guards": {gate: (tile,) for gate, tile in zip(GATES, tiles(guards), strict=True)},
        "barracks": tiles(barracks) + dealt.barracks,
    }
    match = replace(match, states=(dealt.model_copy(update=known),))
    for command in commands:
        match = match.play(command)
    return match


def random_game(seed, changes=True):
    """Orders of every kind whether or not they fit, and changes at the table."""
    random = Random(seed)
    match = started(2 + seed % 3, seed, rounds=(5, 5, 5, 3, 8)[seed % 5])
    while not match.over:
        gate, player = random.choice(GATES), random.randrange(len(match.table.seats))
        verb = random.choice(("join", "leave", "skip", "wake", "handicap", "no_handicap"))
        weights = {
            "fight": 10,
            f"post {random.choice(PICKS)} {gate}": 30,
            f"storm {random.choice(FORMATIONS)} {gate}": 30,
            f"gate {gate}": 5,
            f"scout {gate}": 10,
            "scout": 5,
            "pair 1 2": 2,
            "give_up": 0.5,
            "change": 8 * changes,
            "latecomer": changes * (len(match.table.seats) < 5),
            "time": changes,
        }
        with suppress(RefusalError):
            match random.choices(list(weights), list(weights.values()))[0]:
                case "change":
                    match = match.changed(Change(verb, player))
                case "latecomer":
                    match = match.joined(
                        Seat(name=("Гриша", "Вера", "Коля")[len(match.table.seats) - 2])
                    )
                case "time" if match.states[1:]:
                    match = match.called_off()
                case command if command != "time":
                    match = match.after(command)
    return match
