"""A step moves one cell, or is refused in one way whatever stands there."""

from voice_referee.games.labyrinth.events import Blocked, Moved
from voice_referee.games.labyrinth.geometry import Direction, neighbour
from voice_referee.games.labyrinth.referee.movement import enter, is_crowded, try_gate
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def move(turn: Turn, direction: Direction) -> None:
    target = neighbour(turn.walker.cell, direction)
    # Both causes are always looked up, so that a wall and a player take the same time.
    walled = not turn.maze.is_open(turn.walker.cell, direction)
    crowded = is_crowded(turn, target)
    if walled or crowded:
        turn.announce(Blocked(player=turn.actor, direction=direction))
        turn.kept = not turn.options.wall_ends_turn
    elif turn.maze.contains(target):
        turn.announce(Moved(player=turn.actor, direction=direction))
        enter(turn, target)
    else:
        turn.kept = turn.walker.carrying is None
        try_gate(turn, direction)


RULE = Rule(aimed_actions={"move": move})
