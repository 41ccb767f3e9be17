"""The named variants: who may play, and which options differ from the defaults."""

from collections.abc import Mapping
from typing import NamedTuple

from voice_referee.games.contract import Level
from voice_referee.games.labyrinth.options import CROWD, LONGEST_TORCH, Preset


class Variant(NamedTuple):
    title: str
    players: range
    options: Mapping[str, str | int]


PRESETS: dict[Preset, Variant] = {
    "solo": Variant("Одиночная игра", range(1, 2), {}),
    "duel": Variant("Дуэль", range(2, 3), {}),
    "party": Variant("Общий лабиринт", range(2, 9), {"bullets": 3}),
    "pirate": Variant(
        "Пиратский лабиринт",
        range(1, 9),
        {
            "bullets": 3,
            "goal": "carry",
            "gates": 2,
            "fakes": 2,
            "skip_dens": 1,
            "map_dens": 1,
            "sick_dens": 1,
            "pits": 3,
            "pit_links": "cycle",
            "river": "line",
        },
    ),
    "kids": Variant(
        "Детский лабиринт", range(1, 9), {"pits": 0, "warmth": True, "landmarks": True}
    ),
    "crew": Variant("Поход", range(1, 9), {"teams": "together", "pits": 0, "arsenals": 0}),
    "minotaur": Variant(
        "Лабиринт Минотавра",
        range(1, 9),
        {
            "teams": "together",
            "minotaur": "normal",
            "goal": "carry",
            "gates": 1,
            "pits": 0,
            "river": "loop",
            "mines": 1,
            "bullets": 2,
            "listening": True,
            "landmarks": True,
        },
    ),
}

# For the preset `minotaur`, by the size of the crew, from one.
_CREW_SIDES: dict[Level, tuple[int, ...]] = {
    "easy": (4, 5, 5, 5, 5, 5, 5, 5),
    "normal": (5, 5, 6, 7, 7, 7, 7, 7),
    "hard": (5, 5, 6, 7, 7, 7, 7, 7),
}
SHORTEST_TORCH = 3  # rounds. A shorter one would be news too often
# Torches, and the rounds that each burns, on those sides. `benchmarks/minotaur.py fit` prints them.
TORCHES: dict[Level, tuple[tuple[int, int], ...]] = {
    "easy": ((4, 18), (4, 16), (4, 14), (5, 10), (4, 12), (4, 12), (7, 6), (7, 6)),
    "normal": ((5, 9), (8, 3), (4, 7), (4, 9), (7, 4), (4, 7), (4, 7), (4, 7)),
    "hard": ((5, 6), (6, 3), (5, 4), (5, 5), (7, 3), (5, 4), (5, 4), (5, 4)),
}


def usual_torches(level: Level, crew: int, cells: int) -> tuple[int, int]:
    """In a larger maze than usual, each burns longer."""
    torches, rounds = TORCHES[level][crew - 1]
    scaled = rounds * cells / _CREW_SIDES[level][crew - 1] ** 2
    if scaled < SHORTEST_TORCH:
        return max(2, round(torches * scaled / SHORTEST_TORCH)), SHORTEST_TORCH
    return torches, min(round(scaled), LONGEST_TORCH)


def usual_side(preset: Preset, players: int, level: Level = "normal") -> int:
    """The side of a maze with no size chosen. Larger is harder by ear."""
    if preset == "minotaur":
        return _CREW_SIDES[level][players - 1]
    if preset == "crew":
        return 5
    if preset == "pirate":
        return 6
    if preset == "kids" and players == 1:
        return 3
    return (4 if preset == "kids" else 5) + (players >= CROWD)
