"""One player's way through the maze, as the notes have it."""

from dataclasses import dataclass, field

from voice_referee.games.contract import Command
from voice_referee.games.labyrinth.events import Growl
from voice_referee.games.labyrinth.geometry import Direction
from voice_referee.games.labyrinth.player.knowledge.atlas import Place


@dataclass
class Track:
    start: Place
    here: Place
    before: Place  # the cell that he left last
    barred: set[Command] = field(default_factory=set)  # just tried in vain
    checksum: int = 0  # of his commands up to the end of his last turn
    stale: int = 0  # turns since he last tried a new side
    lost: float = 0  # how many of his recent turns began a new fragment; older ones count less
    passes: int = 0  # in a row
    shielded: bool = False
    immune: bool = False
    out: bool = False
    asleep: bool = False
    captive: bool = False
    infected_at: Place | None = None
    growl: Growl | None = None  # that he is to move on
    last_growl: Growl | None = None  # that he made his last move on
    draught: Direction | None = None  # that he heard in his last turn
    # Since his goal or the walls last changed: the cells felt, and the nearest of them to the goal.
    felt: list[Place] = field(default_factory=list)
    warmest: Place | None = None
    chill: int = 0  # how many steps further from it he is now

    def feel(self, warmer: bool) -> None:
        self.felt += [self.before, self.here]
        if not (warmer or self.chill):
            self.warmest = self.before
        self.chill = max(0, self.chill - 1) if warmer else self.chill + 1
        if not self.chill:
            self.warmest = self.here

    def lose_scent(self) -> None:
        self.felt, self.warmest, self.chill = [], None, 0
