"""The whole truth about a siege, as it is saved."""

from voice_referee.games.contract import Frozen, Player
from voice_referee.games.dominoes import Tile
from voice_referee.games.knights.options import Gate, Side
from voice_referee.games.knights.siege.castle import Castle


class SiegeState(Frozen):
    seed: int  # an opening that was damaged in storage is announced again from it
    castle: Castle
    guards: dict[Gate, tuple[Tile, ...]]  # as `castle.gates` has them
    barracks: tuple[Tile, ...]  # in the order in which they are called up
    seats: int
    # Who still plays. Teammates give their side's orders in this order, and a mover goes last.
    queue: tuple[Player, ...]
    asleep: tuple[Player, ...] = ()
    turn: Player | None = 0
    winner: Side | None = None
    winners: tuple[Player, ...] = ()
