"""Which order to give. Computers, hints and «в бой» all choose here, from the public `Castle`.

The easy level draws lots. The normal one looks at the next assault. The hard one plans them all,
so it keeps a formation for the gate that needs it.
"""

from dataclasses import dataclass
from random import Random
from typing import TypeVar

from voice_referee.games.contract import Level
from voice_referee.games.knights.options import PICKS, Gate, Options
from voice_referee.games.knights.siege import odds
from voice_referee.games.knights.siege.castle import Castle, Guards, joined
from voice_referee.games.knights.siege.orders import Post, Storm, Wish

_OrderT = TypeVar("_OrderT", Post, Storm)
_ANYTHING = Wish()
# An assault that is likelier than this to succeed is not worth a scout.
_SAFE = 0.85
# Sums of floats differ in their last digits between versions of Python, and must still tie.
_DIGITS = 9


@dataclass(frozen=True)
class Tactics:
    options: Options
    castle: Castle

    def posts(self, wish: Wish = _ANYTHING) -> list[Post]:
        picks = [wish.pick] if wish.pick else PICKS
        return [Post(pick, gate) for gate in self._gates(wish) for pick in picks]

    def storms(self, wish: Wish = _ANYTHING) -> list[Storm]:
        formations = [wish.formation] if wish.formation else self.castle.ready
        return [Storm(formation, gate) for gate in self._gates(wish) for formation in formations]

    def post(self, level: Level, wish: Wish = _ANYTHING) -> Post:
        posts = self._shuffled(self.posts(wish))
        if level == "easy":
            return posts[0]
        if level == "normal":
            return min(posts, key=self._threats)
        return min(posts, key=lambda post: (self.prospects(post), self._threats(post)))

    def storm(self, level: Level, wish: Wish = _ANYTHING) -> Storm:
        storms = self._shuffled(self.storms(wish))
        if level == "easy":
            return storms[0]
        if level == "normal":
            return max(storms, key=self.chance)
        return max(storms, key=lambda storm: (self.prospects(storm), self.chance(storm)))

    def worth_scouting(self) -> Gate | None:
        storm = self.storm("hard")
        return storm.gate if self.castle.scouts and 0 < self.chance(storm) < _SAFE else None

    def least_known(self) -> Gate | None:
        """Where a scout goes when he is told no gate. None if every guard is known."""
        unseen = [gate for gate in self.castle.gates if self.castle.face_down(gate) is not None]
        return self.worth_scouting() or next(iter(unseen), None)

    def chance(self, storm: Storm) -> float:
        guards, edge = self.castle.gates[storm.gate], self.castle.edge(self.options)
        return round(odds.chance(storm.formation, guards, edge), _DIGITS)

    def prospects(self, order: Post | Storm) -> float:
        """Black's, for the whole siege."""
        if isinstance(order, Post):
            return round(odds.prospects(self._outlook(self._guarded(order))), _DIGITS)
        gates = self.castle.gates
        at = list(gates).index(order.gate)
        return round(odds.prospects_of(self._outlook(gates), order.formation, at), _DIGITS)

    def _gates(self, wish: Wish) -> list[Gate]:
        return [wish.gate] if wish.gate else list(self.castle.gates)

    def _guarded(self, post: Post) -> dict[Gate, Guards]:
        return self.castle.gates | {post.gate: joined(self.castle.gates[post.gate], post.pick)}

    def _threats(self, post: Post) -> list[float]:
        """Black's best chance at each gate afterwards, the greatest first."""
        ready, edge = self.castle.ready, self.castle.edge(self.options)
        best = (
            max(odds.chance(formation, guards, edge) for formation in ready)
            for guards in self._guarded(post).values()
        )
        return sorted((round(it, _DIGITS) for it in best), reverse=True)

    def _outlook(self, gates: dict[Gate, Guards]) -> odds.Outlook:
        castle, options = self.castle, self.options
        left = options.rounds - castle.assaults
        return odds.Outlook(tuple(gates.values()), castle.ready, left, castle.edge(options))

    def _shuffled(self, orders: list[_OrderT]) -> list[_OrderT]:
        random = Random(f"{self.castle.lot} {self.castle.assaults} {self.castle.mover}")
        return sorted(orders, key=lambda _: random.random())
