"""Everything that is public before the first draw."""

from typing import Literal

from pydantic import Field

from voice_referee.games.contract import Frozen

# Whose chain it is, from 0. It is the player's number, but one person alone plays sides 0 and 1.
Side = int

Preset = Literal["market", "classic"]

FEWEST_SIDES = 2
MOST_SIDES = 4


class Options(Frozen):
    preset: Preset = "classic"  # what a save without it means. A new game gets "market"
    rounds: int = Field(1, ge=1, le=21)
    score: Literal["length", "pips"] = "length"
    reserve: bool = False
    race: int = Field(0, ge=0, le=28)
    bends: int = Field(0, ge=0, le=28)
    story: bool = True
    undo: bool = True

    @property
    def has_market(self) -> bool:
        return self.preset == "market"

    @property
    def laps(self) -> int:
        return 2 if (self.reserve or self.race) and not self.has_market else 1

    @property
    def finish(self) -> int:
        """How many tiles reach the end of a race."""
        return self.race + self.bends

    @property
    def obstacles(self) -> tuple[int, ...]:
        """The lengths at which a chain meets an obstacle. They are spread evenly."""
        return tuple(
            (passed + 1) * self.race // (self.bends + 1) + passed for passed in range(self.bends)
        )


def sides_for(seats: int) -> int:
    return max(seats, FEWEST_SIDES)
