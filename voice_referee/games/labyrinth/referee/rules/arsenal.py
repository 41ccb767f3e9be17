"""An arsenal hands out mines and bullets."""

from voice_referee.games.labyrinth.events import Arsenal
from voice_referee.games.labyrinth.referee.supplies import supplies
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def restock(turn: Turn) -> None:
    walker = turn.walker
    if walker.cell in turn.maze.arsenals:
        mines, bullets = supplies(turn, turn.actor, walker.cell)
        turn.update(turn.actor, mines=walker.mines + mines, bullets=walker.bullets + bullets)
        turn.visit()
        turn.announce(Arsenal(player=turn.actor, mines=mines, bullets=bullets))


RULE = Rule(on_entry=restock)
