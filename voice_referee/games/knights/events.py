"""Everything that the referee announces. docs/dominoes.md gives their order.

Whatever comes in twos is white's and then black's. `Out` names a seat, and `Won` an army.
"""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from voice_referee.games.company import CompanyEvent
from voice_referee.games.contract import Event, Frozen
from voice_referee.games.dominoes import Out as Out
from voice_referee.games.dominoes import Tie as Tie
from voice_referee.games.dominoes import Tile
from voice_referee.games.dominoes import Won as Won
from voice_referee.games.knights.options import BLACK, WHITE, Formation, Gate, Pick, Place, Side

Reason = Literal[
    "answer_first",
    "not_between_rounds",
    "no_such_knight",
    "fallen",
    "in_reserve",
    "siege_only",
    # The rest are a siege's.
    "classic_only",
    "whites_move",
    "blacks_move",
    "gate_taken",
    "resting",
    "no_scouts",
    "all_seen",
]


class Fighter(Frozen):
    place: Place
    tile: Tile
    strength: int  # before the fight


class Mustered(Event):
    """A round begins, with every survivor back in the line."""

    kind: Literal["mustered"] = "mustered"
    round: int


class Duel(Event):
    kind: Literal["duel"] = "duel"
    fighters: tuple[Fighter, Fighter]

    @property
    def winner(self) -> Side | None:
        white, black = (fighter.strength for fighter in self.fighters)
        return None if white == black else WHITE if white > black else BLACK


class Melee(Event):
    """Several pairs, fought at one word."""

    kind: Literal["melee"] = "melee"
    duels: tuple[Duel, ...]


class Unpaired(Event):
    """These knights join the reserve without being turned over."""

    kind: Literal["unpaired"] = "unpaired"
    side: Side
    places: tuple[Place, ...]


class RoundOver(Event):
    """Unless the battle ends here, white is asked whether to fight on."""

    kind: Literal["round_over"] = "round_over"
    survivors: tuple[int, int]
    cut_short: bool = False  # the players had no more time


class PeaceOffered(Event):
    """White has had enough, and black is asked whether to fight on."""

    kind: Literal["peace_offered"] = "peace_offered"


class Peace(Event):
    kind: Literal["peace"] = "peace"


class PipsCounted(Event):
    """The battle is over with equal numbers of survivors."""

    kind: Literal["pips_counted"] = "pips_counted"
    pips: tuple[int, int]


class Besieged(Event):
    """A siege begins, with one guard face down at each gate."""

    kind: Literal["besieged"] = "besieged"
    lot: int  # tells nothing of the tiles; computers break ties by it, so their games differ


class Posted(Event):
    """A guard goes to the gate face down. If two stand there, he relieves the earlier."""

    kind: Literal["posted"] = "posted"
    gate: Gate
    pick: Pick


class Scouted(Event):
    """The earliest guard of the gate who was still face down."""

    kind: Literal["scouted"] = "scouted"
    gate: Gate
    tile: Tile


class Assault(Event):
    gate: Gate
    formation: Formation
    guards: tuple[Tile, ...]  # the earlier first


class Breached(Assault):
    kind: Literal["breached"] = "breached"


class Repulsed(Assault):
    kind: Literal["repulsed"] = "repulsed"


class SiegeCutShort(Event):
    """The players had no more time."""

    kind: Literal["siege_cut_short"] = "siege_cut_short"


class Refused(Event):
    """Nothing changes, and the turn is kept."""

    kind: Literal["refused"] = "refused"
    reason: Reason
    knight: tuple[Side, Place] | None = None


AnyEvent = (
    Mustered
    | Duel
    | Melee
    | Unpaired
    | RoundOver
    | PeaceOffered
    | Peace
    | PipsCounted
    | Besieged
    | Posted
    | Scouted
    | Breached
    | Repulsed
    | SiegeCutShort
    | Refused
    | Out
    | Won
    | Tie
    | CompanyEvent
)

EVENTS: TypeAdapter[tuple[AnyEvent, ...]] = TypeAdapter(
    tuple[Annotated[AnyEvent, Field(discriminator="kind")], ...]
)


def duels_in(event: AnyEvent) -> tuple[Duel, ...]:
    if isinstance(event, Melee):
        return event.duels
    return (event,) if isinstance(event, Duel) else ()
