"""Black's chances, from public knowledge. Face-down guards are taken to come from a whole set."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import prod

from voice_referee.games.dominoes import FULL_SET
from voice_referee.games.knights.options import Formation
from voice_referee.games.knights.siege.castle import CALLED_UP, Guard, Guards
from voice_referee.games.knights.siege.formations import breaks_through


@cache
def strengths_of(guard: Guard) -> dict[int, float]:
    """How likely each one is."""
    if isinstance(guard, int):
        return {guard: 1.0}
    hands = combinations(map(sum, FULL_SET), 1 if guard == "any" else CALLED_UP)
    tally = Counter(map(min if guard == "weakest" else max, hands))
    return {strength: times / tally.total() for strength, times in tally.items()}


@cache
def chance(formation: Formation, guards: Guards, edge: int) -> float:
    """That the formation takes a gate with these guards."""
    return sum(
        prod(share for _, share in drawn)
        for drawn in product(*(strengths_of(guard).items() for guard in guards))
        if breaks_through(formation, [strength for strength, _ in drawn], edge)
    )
