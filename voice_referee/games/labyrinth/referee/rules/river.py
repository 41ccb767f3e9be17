"""A player in the river may swim one cell downstream, under any wall."""

from voice_referee.games.labyrinth.events import Blocked, Refused, River, Swam
from voice_referee.games.labyrinth.referee.movement import convey, is_taken
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def wade_in(turn: Turn) -> None:
    if turn.walker.cell in turn.maze.river:
        turn.announce(River(player=turn.actor))


def swim(turn: Turn) -> None:
    cell = turn.walker.cell
    below = turn.maze.downstream(cell)
    if cell not in turn.maze.river:
        turn.refuse(Refused(player=turn.actor, action="swim"))
    elif is_taken(turn, below or cell) or below is None:
        turn.refuse(Blocked(player=turn.actor, action="swim"))
    else:
        turn.announce(Swam(player=turn.actor))
        convey(turn, below)


RULE = Rule(actions={"swim": swim}, on_entry=wade_in)
