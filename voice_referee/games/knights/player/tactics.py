"""Which pair to name, given every knight's strength."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple, Self

Strengths = tuple[int, ...]  # sorted, so that equal positions are searched once
Pairing = tuple[int, int]  # the strengths of the mover's knight and of the enemy's

# Each one more multiplies the search. A first round of seven a side leaves at most seven in all.
_MOST_KNIGHTS_SEARCHED = 9
# More than any army's pips, because survivors are compared first.
_SURVIVOR = 1000


class Force(NamedTuple):
    line: Strengths
    reserve: Strengths

    @property
    def worth(self) -> int:
        return sum(_SURVIVOR + strength for strength in self.line + self.reserve)

    def after_duel(self, strength: int, opponent: int, wounds: bool) -> "Force":
        index = self.line.index(strength)
        survivor = (strength - wounds,) if strength > opponent else ()
        line = self.line[:index] + self.line[index + 1 :]
        return Force(line, tuple(sorted(self.reserve + survivor)))

    def mustered(self) -> "Force":
        return Force(tuple(sorted(self.line + self.reserve)), ())


class Position(NamedTuple):
    """As the side to move sees it."""

    own: Force
    other: Force
    rounds_left: int  # after this one
    opens_next: bool
    wounds: bool

    @property
    def lead(self) -> int:
        """Above zero if the side would win were the battle to end now."""
        return self.own.worth - self.other.worth

    def turned(self) -> Self:
        return self._replace(own=self.other, other=self.own, opens_next=not self.opens_next)

    def after(self, pairing: Pairing) -> Self:
        own, other = pairing
        return self._replace(
            own=self.own.after_duel(own, other, self.wounds),
            other=self.other.after_duel(other, own, self.wounds),
        ).turned()


def thrifty_pairing(position: Position) -> Pairing:
    """Beats the strongest enemy that can be beaten, as cheaply as possible.

    If nobody can be beaten, trades equals, or else spends the weakest on the strongest.
    """
    pairings = _pairings(position)
    fair = [pair for pair in pairings if pair[0] > pair[1]] or [
        pair for pair in pairings if pair[0] == pair[1]
    ]
    return max(fair or pairings, key=lambda pair: (pair[1], -pair[0]))


def best_pairing(position: Position) -> Pairing:
    """Searches to the end of the battle, or of the round, if few enough knights are left."""
    if len(position.own.line + position.other.line) > _MOST_KNIGHTS_SEARCHED:
        return thrifty_pairing(position)
    if sum(map(len, (*position.own, *position.other))) > _MOST_KNIGHTS_SEARCHED:
        position = position._replace(rounds_left=0)
    return min(_pairings(position), key=lambda pair: _outcome(position.after(pair)))


@lru_cache(maxsize=20_000)
def _outcome(position: Position) -> int:
    """The final lead with the best play. Peace takes two, so it changes nothing here."""
    if pairings := _pairings(position):
        return max(-_outcome(position.after(pair)) for pair in pairings)
    own, other = position.own.mustered(), position.other.mustered()
    if not (position.rounds_left and own.line and other.line):
        return position.lead
    fresh = Position(own, other, position.rounds_left - 1, not position.opens_next, position.wounds)
    return _outcome(fresh) if position.opens_next else -_outcome(fresh.turned())


def _pairings(position: Position) -> list[Pairing]:
    return sorted(set(product(position.own.line, position.other.line)))
