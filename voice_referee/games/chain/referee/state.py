"""The whole truth about a game, as it is saved."""

from voice_referee.games.chain.chains import Chain
from voice_referee.games.chain.options import Side
from voice_referee.games.contract import Frozen
from voice_referee.games.dominoes import Tile


class State(Frozen):
    """Each tile is in exactly one of `chains`, `market`, `pool`, `held`, `rejects` and `aside`."""

    seed: int  # settles the shuffles still to come
    seats: int
    playing: tuple[Side, ...]
    wins: tuple[int, ...]  # rounds won, by side
    round: int = 0
    lap: int = 1
    chains: tuple[Chain, ...] = ()  # by side; empty for one that left in an earlier round
    pool: tuple[Tile, ...] = ()  # the next draw comes first
    held: Tile | None = None  # drawn, and waiting for a choice of end
    rejects: tuple[Tile, ...] = ()
    aside: tuple[Tile, ...] = ()
    turn: Side | None = None
    winner: Side | None = None
    handicapped: tuple[Side, ...] = ()
    # The rest is for the game with a market.
    market: tuple[Tile, ...] = ()  # as it is read out: those that fit the side to move come first
    turns_left: int = 0  # for each side, this circle included
    circles: int = 0  # of turns, completed in all rounds
    totals: tuple[int, ...] = ()  # the pips of finished rounds, by side
    joint_winners: tuple[Side, ...] = ()
