"""Whole games of a crew that follows hints, or moves at random."""

from collections.abc import Callable, Iterator
from random import Random

from voice_referee.games.contract import Choices, Command, Seat
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.labyrinth.geometry import DIRECTIONS
from voice_referee.games.match import Match

NAMES = ("Маша", "Папа", "Мама", "Петя", "Оля", "Дима", "Катя", "Ваня")
Way = Callable[[Match], Command]


def dealt(players: int, seed: int, preset: str = "minotaur", **options) -> Match:
    seats = [Seat(name=name) for name in NAMES[:players]]
    return Match.start(LABYRINTH, Choices(preset=preset, options=options), seats, seed)


def by_hints(match: Match) -> Command:
    return LABYRINTH.advisor.hint(match.table, match.standing.turn).command


def at_random(seed: int) -> Way:
    random = Random(seed)
    return lambda match: f"move {random.choice(DIRECTIONS)}"


def moves(match: Match, way: Way = by_hints, most_rounds: int = 200) -> Iterator[Match]:
    while not match.over and match.rounds < most_rounds:
        yield (match := match.play(way(match)))


def played(match: Match, way: Way = by_hints, most_rounds: int = 200) -> Match:
    *_, last = moves(match, way, most_rounds)
    return last


def kinds(match: Match) -> list[str]:
    return [event.kind for step in match.table.steps for event in step.events]
