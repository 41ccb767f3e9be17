"""A siege's commands. Any part of an order may be left for the referee to fill in."""

from typing import NamedTuple

from voice_referee.games.contract import Command
from voice_referee.games.knights.options import FORMATIONS, GATES, PICKS, Formation, Gate, Pick

ORDERS = frozenset({"post", "storm", "scout", "gate"})


class Post(NamedTuple):
    pick: Pick
    gate: Gate

    @property
    def command(self) -> Command:
        return f"post {self.pick} {self.gate}"


class Storm(NamedTuple):
    formation: Formation
    gate: Gate

    @property
    def command(self) -> Command:
        return f"storm {self.formation} {self.gate}"


class Wish(NamedTuple):
    """As much of an order as was given."""

    gate: Gate | None = None
    pick: Pick | None = None
    formation: Formation | None = None

    @classmethod
    def parse(cls, command: Command) -> "Wish":
        words = command.split()
        return cls(
            next((it for it in GATES if it in words), None),
            next((it for it in PICKS if it in words), None),
            next((it for it in FORMATIONS if it in words), None),
        )
