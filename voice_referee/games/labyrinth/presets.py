"""The named variants: who may play, and which options differ from the defaults."""

from collections.abc import Mapping
from typing import NamedTuple

from voice_referee.games.labyrinth.options import CROWD, Preset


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
    "kids": Variant("Детский лабиринт", range(1, 9), {"pits": 0}),
}


def usual_side(preset: Preset, players: int) -> int:
    """The side of a maze with no size chosen. Larger is harder by ear."""
    if preset == "pirate":
        return 6
    if preset == "kids" and players == 1:
        return 3
    return (4 if preset == "kids" else 5) + (players >= CROWD)
