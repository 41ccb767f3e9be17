"""A player who stands on a pit may dive into it again."""

from voice_referee.games.labyrinth.events import Blocked, Pit, Refused
from voice_referee.games.labyrinth.referee.movement import convey, is_taken
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def dive(turn: Turn) -> None:
    far_end = turn.maze.far_end(turn.walker.cell)
    if far_end is None:
        turn.refuse(Refused(player=turn.actor, action="dive"))
    elif is_taken(turn, far_end):
        turn.refuse(Blocked(player=turn.actor, action="dive"))
    else:
        turn.announce(Pit(player=turn.actor, dived=True))
        convey(turn, far_end)


RULE = Rule(actions={"dive": dive})
