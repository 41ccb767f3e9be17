"""A mine removes a wall for good, and the player steps through."""

from voice_referee.games.labyrinth.events import Blasted, BlastFailed, Gate, NoAmmo
from voice_referee.games.labyrinth.geometry import Direction, neighbour
from voice_referee.games.labyrinth.referee.movement import enter, is_crowded, try_gate
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def blast(turn: Turn, direction: Direction) -> None:
    if not turn.walker.mines:
        turn.refuse(NoAmmo(player=turn.actor, weapon="mine"))
        return
    turn.update(turn.actor, mines=turn.walker.mines - 1)
    cell = turn.walker.cell
    target = neighbour(cell, direction)
    inner, was_open = turn.maze.contains(target), turn.maze.is_open(cell, direction)
    solid = not inner and not was_open and turn.options.outer_walls == "solid"
    turn.maze = turn.maze.opened([] if solid else [(cell, direction)])
    if is_crowded(turn, target) or solid:
        turn.announce(BlastFailed(player=turn.actor, direction=direction))
        return
    turn.announce(Blasted(player=turn.actor, direction=direction, entered=inner))
    if inner:
        enter(turn, target)
    elif was_open:
        try_gate(turn, direction)
    else:
        turn.announce(Gate(player=turn.actor, direction=direction))


RULE = Rule(aimed_actions={"blast": blast})
