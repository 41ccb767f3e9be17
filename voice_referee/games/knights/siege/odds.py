"""Black's chances, from public knowledge. Face-down guards are taken to come from a whole set."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, product
from math import prod
from typing import NamedTuple, Self

from voice_referee.games.dominoes import FULL_SET
from voice_referee.games.knights.options import Formation
from voice_referee.games.knights.siege.castle import CALLED_UP, Guard, Guards, ready_after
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


class Outlook(NamedTuple):
    """The rest of a siege, were the guards to stay as they are."""

    gates: tuple[Guards, ...]
    ready: tuple[Formation, ...]
    rounds_left: int
    edge: int

    def after(self, formation: Formation, taken: int | None = None) -> Self:
        return self._replace(
            gates=tuple(guards for at, guards in enumerate(self.gates) if at != taken),
            ready=ready_after(self.ready, formation),
            rounds_left=self.rounds_left - 1,
        )


def prospects_of(outlook: Outlook, formation: Formation, gate: int) -> float:
    """That black takes every gate, if it begins with this assault."""
    success = chance(formation, outlook.gates[gate], outlook.edge)
    won, lost = outlook.after(formation, gate), outlook.after(formation)
    return success * prospects(won) + (1 - success) * prospects(lost)


@lru_cache(maxsize=20_000)
def prospects(outlook: Outlook) -> float:
    """That black takes every gate, with the best order of assaults."""
    if not outlook.gates or outlook.rounds_left < len(outlook.gates):
        return float(not outlook.gates)
    assaults = product(outlook.ready, range(len(outlook.gates)))
    return max(prospects_of(outlook, formation, gate) for formation, gate in assaults)
