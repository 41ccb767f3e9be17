"""Everything that is public before the first move."""

from typing import Annotated, Literal, Self

from pydantic import Field

from voice_referee.games.contract import Frozen, Level, Player
from voice_referee.games.teams import side_of

Preset = Literal["solo", "duel", "party", "pirate", "kids", "minotaur", "crew"]
Amount = Annotated[int, Field(ge=0, le=99)]

SHORTEST_SIDE = 3
LONGEST_SIDE = 12
# After this many passes in a row a player no longer blocks his cell.
IDLE_PASSES = 3
# A player with a handicap makes this many moves in a row. benchmarks/handicaps.py shows the effect.
HANDICAP_MOVES = 2
# From this many players on, fair starts need a larger maze, and lie a little nearer the treasure.
CROWD = 5
# How many different ones there are. Cells that are met later have none.
LANDMARKS = 60
LONGEST_TORCH = 99  # rounds


class Features(Frozen):
    """What a maze holds, whether generated or drawn. The numbers are exact.

    A cell has at most one feature, and starts have none. Only a dropped treasure may lie anywhere.
    """

    width: int = Field(4, ge=SHORTEST_SIDE, le=LONGEST_SIDE)
    height: int = Field(4, ge=SHORTEST_SIDE, le=LONGEST_SIDE)
    pits: Amount = 2
    pit_links: Literal["pairs", "cycle"] = "pairs"  # one cycle runs through all the pits
    arsenals: Amount = 1
    gates: Amount = 0  # at the start; a generated maze has at most one on each side
    fakes: Amount = 0  # besides the one real treasure; only with goal=carry
    skip_dens: Amount = 0
    map_dens: Amount = 0
    sick_dens: Amount = 0
    hospitals: Amount = 0
    # One river of adjacent cells. A line starts beside the outer wall and ends flowing into it.
    river: Literal["none", "line", "loop"] = "none"
    infection_turns: int = Field(16, ge=1, le=999)


class Options(Features):
    preset: Preset = "solo"
    goal: Literal["find", "carry"] = "find"
    wall_ends_turn: bool = False
    mines: Amount = 3
    outer_walls: Literal["solid", "breakable"] = "solid"
    arsenal: Literal["each", "first", "refill"] = "each"  # counted for each arsenal separately
    arsenal_mines: Amount = 2
    arsenal_bullets: Amount = 2
    stranded: Literal["spare_mine", "out"] = "spare_mine"
    bullets: Amount = 0
    shot_range: Literal["line", "adjacent"] = "line"
    hit: Literal["skip", "out"] = "skip"
    skip_turns: Amount = 2
    river_drift: int = Field(0, ge=0, le=3)
    undo: bool = True
    teams: Literal["none", "together", "two"] = "none"  # `two` or more, as `sides` has them
    sides: tuple[int, ...] = ()  # each seat's team at the deal
    minotaur: Literal["none", Level] = "none"
    torches: Amount = 0  # with none, there is no limit to a game
    torch_rounds: int = Field(5, ge=1, le=LONGEST_TORCH)
    listening: bool = False
    warmth: bool = False
    landmarks: bool = False
    drawn: bool = False  # then the generator's promises, such as fair starts, do not hold
    # In a drawn duel, the second player's maze where it differs from the first one's.
    second_maze: Features | None = None
    # Every new game is `long`. A saved one may be `classic`, as are those without this field.
    generator: Literal["long", "classic"] = "classic"

    @property
    def pistols(self) -> bool:
        return self.bullets > 0

    @property
    def separate_mazes(self) -> bool:
        """Each player walks a maze of his own, so the others' answers say nothing about it."""
        return self.preset == "duel"

    @property
    def has_minotaur(self) -> bool:
        return self.minotaur != "none"

    def team_of(self, player: Player) -> int:
        """One who plays for himself is a team of his own."""
        if self.teams == "two":
            return side_of(self.sides or (0, 1), player)
        return 0 if self.teams == "together" else player

    def teams_among(self, players: int) -> int:
        return len(set(map(self.team_of, range(players))))

    @property
    def keeps_distances(self) -> bool:
        """Whether the treasure and the hospital were placed by the two figures below."""
        return self.generator == "long" and not self.drawn

    @property
    def hospital_distance(self) -> int:
        """The most steps from a sick den to the hospital, unless the maze is too crowded."""
        return max(1, self.infection_turns // 6)

    def treasure_distance(self, players: int) -> int:
        """The fewest turns from a start to the treasure, even with blasts; 0 for no such promise.

        The generator settles for less only where the maze is too crowded. A treasure that must be
        carried out may lie near: otherwise whoever found one early would know that it is false.
        """
        if not self.keeps_distances or self.goal == "carry":
            return 0
        return (self.width + self.height) // 2 - (players >= CROWD)

    def for_player(self, player: Player) -> Self:
        """The options with the features of that player's maze."""
        if player == 1 and self.second_maze is not None:
            return self.model_copy(update=dict(self.second_maze))
        return self
