"""Everything that the referee announces. docs/dominoes.md gives their order."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from voice_referee.games.chain.options import Side
from voice_referee.games.company import CompanyEvent
from voice_referee.games.contract import Event
from voice_referee.games.dominoes import Out as Out
from voice_referee.games.dominoes import Tie as Tie
from voice_referee.games.dominoes import Tile
from voice_referee.games.dominoes import Won as Won


class Dealt(Event):
    kind: Literal["dealt"] = "dealt"
    round: int
    tiles: tuple[Tile | None, ...]  # by side; None for one that has left


class Handed(Event):
    """A latecomer starts level with whoever is last. Rejected tiles are used before the pool's."""

    kind: Literal["handed"] = "handed"
    side: Side
    chain: tuple[Tile, ...]
    wins: int


class SetAside(Event):
    """Nobody sees these tiles. They would have given somebody an extra draw."""

    kind: Literal["set_aside"] = "set_aside"
    count: int


class Offered(Event):
    """The market as the side's turn begins. The tiles that fit its chain come first."""

    kind: Literal["offered"] = "offered"
    side: Side
    tiles: tuple[Tile, ...]
    turns_left: int  # this one included


class Passed(Event):
    """Nothing on the market fits, and the pool is empty."""

    kind: Literal["passed"] = "passed"
    side: Side


class Blocked(Event):
    """No tile that is left fits any chain, so the round ends early."""

    kind: Literal["blocked"] = "blocked"


class Joined(Event):
    kind: Literal["joined"] = "joined"
    side: Side
    tile: Tile
    end: int  # the number that it was laid against


class Rejected(Event):
    kind: Literal["rejected"] = "rejected"
    side: Side
    tile: Tile


class FitsBoth(Event):
    """The tile's halves are the chain's two ends. The side keeps the turn and chooses."""

    kind: Literal["fits_both"] = "fits_both"
    side: Side
    tile: Tile


class Obstacle(Event):
    """The side's next tile goes round an obstacle."""

    kind: Literal["obstacle"] = "obstacle"
    side: Side


class GotRound(Event):
    kind: Literal["got_round"] = "got_round"
    side: Side


class Finished(Event):
    kind: Literal["finished"] = "finished"
    side: Side


class SecondLap(Event):
    """The rejected tiles are shuffled and become the pool."""

    kind: Literal["second_lap"] = "second_lap"
    count: int


class RoundOver(Event):
    kind: Literal["round_over"] = "round_over"
    scores: tuple[int | None, ...]  # by side; None for one that has left
    winner: Side | None
    cut_short: bool = False  # the players had no more time


TieBreak = Literal["pips", "length", "top_tile", "total"]


class TieBroken(Event):
    """The leaders are level, and another measure is taken. Only `total` is of the whole match."""

    kind: Literal["tie_broken"] = "tie_broken"
    by: TieBreak
    scores: tuple[int | None, ...]  # by side; None for one that is not among them


class Shared(Event):
    """They are level by every measure, and all win."""

    kind: Literal["shared"] = "shared"
    sides: tuple[Side, ...]


class Refused(Event):
    """Nothing changes, and the turn is kept."""

    kind: Literal["refused"] = "refused"
    reason: Literal[
        "choose_first",
        "no_such_end",
        "nothing_to_choose",
        "not_on_offer",
        "does_not_fit",
        "no_such_place",
        "no_market",
    ]
    tile: Tile | None = None  # that was asked for


AnyEvent = (
    Dealt
    | SetAside
    | Offered
    | Passed
    | Blocked
    | Joined
    | Rejected
    | FitsBoth
    | Obstacle
    | GotRound
    | Finished
    | SecondLap
    | RoundOver
    | TieBroken
    | Shared
    | Refused
    | Out
    | Won
    | Tie
    | Handed
    | CompanyEvent
)

EVENTS: TypeAdapter[tuple[AnyEvent, ...]] = TypeAdapter(
    tuple[Annotated[AnyEvent, Field(discriminator="kind")], ...]
)
