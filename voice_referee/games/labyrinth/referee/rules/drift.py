"""The current carries whoever steps into the river."""

from voice_referee.games.labyrinth.events import Drifted
from voice_referee.games.labyrinth.referee.movement import convey, is_taken
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def carry_off(turn: Turn) -> None:
    for _ in range(turn.options.river_drift):
        below = turn.maze.downstream(turn.walker.cell)
        if below is None or is_taken(turn, below):
            return
        turn.announce(Drifted(player=turn.actor))
        convey(turn, below)


RULE = Rule(on_entry=carry_off)
