"""What a rule is, and the turn in progress that it works on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth.events import AnyEvent, Dropped, Out, OutReason
from voice_referee.games.labyrinth.geometry import Cell, Direction
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.referee.maze import Maze
from voice_referee.games.labyrinth.referee.state import State, Walker


def _nothing(*_: object) -> None:
    pass


@dataclass(frozen=True)
class Rule:
    """A rule fills in the hooks it needs. Hooks run in the order of the rulebook."""

    actions: Mapping[str, Callable[["Turn"], None]] = field(default_factory=dict)
    aimed_actions: Mapping[str, Callable[["Turn", Direction], None]] = field(default_factory=dict)
    # The actor stepped or blasted into his cell.
    on_entry: Callable[["Turn"], None] = _nothing
    # That player got to his cell in any other way: by water, by a dive, or sent there.
    on_placement: Callable[["Turn", Player], None] = _nothing
    # The actor spent his turn without winning. He may have left the game.
    after_turn: Callable[["Turn"], None] = _nothing
    # Everyone has had his turn, or lost it.
    after_round: Callable[["Turn"], None] = _nothing
    # That player is about to move.
    before_turn: Callable[["Turn", Player], None] = _nothing
    # That player has dropped a treasure in his cell.
    on_drop: Callable[["Turn", Player], None] = _nothing
    # The Minotaur has carried somebody off.
    on_catch: Callable[["Turn"], None] = _nothing
    # The actor's bullet has reached that cell, and nobody there is hit. True if it ends there.
    stops_bullet: Callable[["Turn", Cell, Direction], bool | None] = _nothing


class Turn:
    """A working copy of the state, and the events so far. The state itself is never changed."""

    def __init__(
        self, rulebook: Sequence[Rule], options: Options, state: State, actor: Player
    ) -> None:
        self.rulebook = rulebook
        self.options = options.for_player(actor)
        self.actor = actor
        self.before = state
        self.mazes = list(state.mazes)
        self.walkers = list(state.walkers)
        self.events: list[AnyEvent] = []
        self.kept = False  # the actor goes again
        self.won = False
        self.lost = False  # by everyone
        self.rounds, self.minotaur, self.torches = state.rounds, state.minotaur, state.torches
        self.landmarks = state.landmarks

    def state(self, **changes: object) -> State:
        """As the turn has left it."""
        own = ("rounds", "minotaur", "torches", "landmarks")
        board = {"mazes": tuple(self.mazes), "walkers": tuple(self.walkers)}
        return self.before.model_copy(
            update={**board, **{name: getattr(self, name) for name in own}, **changes}
        )

    @property
    def walker(self) -> Walker:
        return self.walkers[self.actor]

    @property
    def maze(self) -> Maze:
        """The actor's maze."""
        return self.maze_of(self.actor)

    @maze.setter
    def maze(self, maze: Maze) -> None:
        self.mazes[self.actor % len(self.mazes)] = maze

    def maze_of(self, player: Player) -> Maze:
        return self.mazes[player % len(self.mazes)]

    def playing(self) -> list[Player]:
        return [player for player, walker in enumerate(self.walkers) if not walker.out]

    def awake(self) -> list[Player]:
        return [player for player in self.playing() if not self.walkers[player].asleep]

    def others(self, player: Player) -> list[Player]:
        """Who else is in that player's maze."""
        if self.options.separate_mazes:
            return []
        return [other for other in self.playing() if other != player]

    def friends(self, player: Player) -> list[Player]:
        team = self.options.team_of(player)
        return [other for other in self.others(player) if self.options.team_of(other) == team]

    def rivals(self, player: Player) -> list[Player]:
        team = self.options.team_of(player)
        return [other for other in self.others(player) if self.options.team_of(other) != team]

    def at(self, cell: Cell, players: Iterable[Player]) -> list[Player]:
        return [player for player in players if self.walkers[player].cell == cell]

    def at_large(self, player: Player) -> bool:
        """A sleeper or a captive blocks nobody, and can be neither hit nor caught."""
        walker = self.walkers[player]
        return not (walker.out or walker.asleep) and walker.captive is None

    def update(self, player: Player, **changes: object) -> None:
        self.walkers[player] = self.walkers[player].model_copy(update=changes)

    def announce(self, event: AnyEvent) -> None:
        self.events.append(event)

    def announced(self, event_type: type[AnyEvent]) -> bool:
        return any(isinstance(event, event_type) for event in self.events)

    def refuse(self, event: AnyEvent) -> None:
        """Announces why nothing happened, and lets the actor try something else."""
        self.announce(event)
        self.kept = True

    def visit(self) -> bool:
        """Remembers that the actor's cell has acted on him. True the first time."""
        first = self.walker.cell not in self.walker.visited
        if first:
            self.update(self.actor, visited=(*self.walker.visited, self.walker.cell))
        return first

    def entered(self) -> None:
        for rule in self.rulebook:
            rule.on_entry(self)

    def place(self, player: Player, cell: Cell) -> None:
        self.update(player, cell=cell)
        for rule in self.rulebook:
            rule.on_placement(self, player)

    def drop_treasure(self, player: Player) -> None:
        walker, maze = self.walkers[player], self.maze_of(player)
        if walker.carrying:
            treasures = (*maze.treasures, (walker.cell, walker.carrying))
            self.mazes[player % len(self.mazes)] = maze.but(treasures=treasures)
            self.update(player, carrying=None)
            self.announce(Dropped(player=player))
            for rule in self.rulebook:
                rule.on_drop(self, player)

    def remove(self, player: Player, reason: OutReason) -> None:
        self.drop_treasure(player)
        self.update(player, out=True)
        self.announce(Out(player=player, reason=reason))
