"""Which guards each formation gets past. benchmarks/knights.py shows what the numbers do."""

from collections.abc import Sequence

from voice_referee.games.knights.options import Formation

WEDGE_STRENGTH, SQUAD_STRENGTH, BOAR_STRENGTH = 4, 8, 12
# A guard this strong is too heavy to catch a scatter.
HEAVY = 7
BY_STRENGTH: tuple[Formation, ...] = ("scatter", "wedge", "squads", "boar")


def breaks_through(formation: Formation, guards: Sequence[int], edge: int = 0) -> bool:
    """`edge` is the pips that handicaps give black, or take from it. Equal strength holds."""
    match formation:
        case "wedge":
            return min(guards) < WEDGE_STRENGTH + edge
        case "boar":
            return sum(guards) < BOAR_STRENGTH + edge
        case "squads":
            return max(guards) < SQUAD_STRENGTH + edge
        case "scatter":
            return min(guards) >= HEAVY - edge
