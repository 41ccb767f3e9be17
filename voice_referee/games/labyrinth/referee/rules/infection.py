"""An infected player reaches a hospital in time, or is out."""

from voice_referee.games.labyrinth.events import Countdown, Cured, Hospital, Infected
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def enter_hospital(turn: Turn) -> None:
    if turn.walker.cell in turn.maze.hospitals:
        turn.announce(Hospital(player=turn.actor))
        if turn.walker.illness is not None:
            turn.update(turn.actor, illness=None, immune=True)
            turn.announce(Cured(player=turn.actor))


def count_down(turn: Turn) -> None:
    if turn.walker.illness is None or turn.walker.out or turn.announced(Infected):
        return
    left = turn.walker.illness - 1
    turn.update(turn.actor, illness=left)
    if left:
        turn.announce(Countdown(player=turn.actor, turns=left))
    else:
        turn.remove(turn.actor, "infection")


RULE = Rule(on_entry=enter_hospital, after_turn=count_down)
