"""Finding, picking up and swapping treasures. Real and false ones are handled alike."""

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth.events import Refused, Swapped, Treasure
from voice_referee.games.labyrinth.referee.maze import TreasureKind
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def find(turn: Turn, player: Player) -> None:
    lying = len(_lying(turn, player))
    if not lying:
        return
    taken = turn.walkers[player].carrying is None and not turn.walkers[player].asleep
    if taken:
        _take(turn, player)
    turn.announce(Treasure(player=player, taken=taken, lying=lying - taken))
    if turn.options.goal == "find":
        turn.won = True


def pick_up_after(turn: Turn, player: Player) -> None:
    """A friend in the same cell need not step out and in again."""
    friends = turn.at(turn.walkers[player].cell, turn.friends(player))
    free = [each for each in friends if turn.at_large(each) and not turn.walkers[each].carrying]
    for friend in free[:1]:
        find(turn, friend)


def swap(turn: Turn) -> None:
    walker = turn.walker
    if walker.carrying is None or not _lying(turn, turn.actor):
        turn.refuse(Refused(player=turn.actor, action="swap"))
        return
    _take(turn, turn.actor)
    turn.maze = turn.maze.but(treasures=(*turn.maze.treasures, (walker.cell, walker.carrying)))
    turn.announce(Swapped(player=turn.actor))


def _lying(turn: Turn, player: Player) -> list[TreasureKind]:
    return [kind for cell, kind in turn.maze.treasures if cell == turn.walkers[player].cell]


def _take(turn: Turn, player: Player) -> None:
    oldest = _lying(turn, player)[0]
    treasures = list(turn.maze.treasures)
    treasures.remove((turn.walkers[player].cell, oldest))
    turn.maze = turn.maze.but(treasures=tuple(treasures))
    turn.update(player, carrying=oldest)


RULE = Rule(
    actions={"swap": swap},
    on_entry=lambda turn: find(turn, turn.actor),
    on_placement=find,
    on_drop=pick_up_after,
)
