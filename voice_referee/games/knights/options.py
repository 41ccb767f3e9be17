"""Everything that is public before the first fight."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from voice_referee.games.contract import Frozen, Player
from voice_referee.games.teams import side_of

# White is the first player's side. In the classic game one person alone commands both.
Side = int
WHITE, BLACK = SIDES = (0, 1)
# A knight's number in his army, from 1. He keeps it for the whole battle.
Place = int

Gate = Literal["left", "main", "right"]
GATES: tuple[Gate, ...] = get_args(Gate)
# Which of the knights who are called up for a gate is to guard it.
Pick = Literal["strongest", "weakest", "any"]
PICKS: tuple[Pick, ...] = get_args(Pick)
Formation = Literal["wedge", "boar", "squads", "scatter"]
FORMATIONS: tuple[Formation, ...] = get_args(Formation)
MOST_PLAYERS = 4
# White's set has fresh knights to call up in each of that many.
MOST_SIEGE_ROUNDS = 8
CLASSIC_ONLY = ("army", "wounds")  # of the options

# The pips that a handicap adds to each classic knight, and to a side in each assault of a siege.
# benchmarks/handicaps.py shows the effect.
HANDICAP_STRENGTH, HANDICAP_EDGE = 2, 1

_FULL_ARMIES = (27, 28)


class Options(Frozen):
    """The defaults are the classic game's, because its earliest saves name no preset."""

    preset: Literal["classic", "siege"] = Field("classic", exclude_if=lambda it: it == "classic")
    army: Annotated[int, Field(ge=1, le=28)] | Literal["full"] = 7
    rounds: int = Field(3, ge=1, le=21)
    wounds: bool = False
    undo: bool = True
    # Each seat's side at the deal, where they do not simply alternate.
    sides: tuple[Side, ...] = Field((), exclude_if=lambda sides: not sides)

    @property
    def is_siege(self) -> bool:
        return self.preset == "siege"

    @property
    def repulses_needed(self) -> int:
        """After that many, too few rounds of a siege are left to take every gate."""
        return self.rounds - len(GATES) + 1

    def side_of(self, player: Player) -> Side:
        return side_of(self.sides or SIDES, player)

    @property
    def sizes(self) -> tuple[int, int]:
        return _FULL_ARMIES if self.army == "full" else (self.army, self.army)


def enemy(side: Side) -> Side:
    return 1 - side


def opener(round_number: int) -> Side:
    """Who names the round's first pair. That is an advantage, so the sides take turns."""
    return WHITE if round_number % 2 else BLACK
