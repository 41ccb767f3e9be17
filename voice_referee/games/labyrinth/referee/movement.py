"""Arriving in a cell, shared by every rule that moves the actor: one team to a cell."""

from voice_referee.games.labyrinth.events import CarriedOut, Displaced, Fake, Gate, Pit
from voice_referee.games.labyrinth.geometry import Cell, Direction
from voice_referee.games.labyrinth.options import IDLE_PASSES
from voice_referee.games.labyrinth.referee.turn import Turn


def is_taken(turn: Turn, cell: Cell) -> bool:
    rivals = turn.at(cell, turn.rivals(turn.actor))
    return any(turn.at_large(each) and turn.walkers[each].passes < IDLE_PASSES for each in rivals)


def is_crowded(turn: Turn, cell: Cell) -> bool:
    """Whether a player stops a step into that cell, there or at the far end of its pit."""
    return is_taken(turn, cell) | is_taken(turn, turn.maze.far_end(cell) or cell)


def enter(turn: Turn, cell: Cell) -> None:
    """The actor steps into a cell that is not crowded, and the cell acts."""
    if far_end := turn.maze.far_end(cell):
        turn.announce(Pit(player=turn.actor))
        cell = far_end
    _displace(turn, cell)
    turn.update(turn.actor, cell=cell)
    turn.entered()


def convey(turn: Turn, cell: Cell) -> None:
    """Water or a dive brings the actor to a cell that is not taken. Its feature does not act."""
    _displace(turn, cell)
    turn.place(turn.actor, cell)


def try_gate(turn: Turn, direction: Direction) -> None:
    """The actor walks into a gate. Only here does a false treasure differ from the real one."""
    carrying = turn.walker.carrying
    if carrying is None:
        turn.announce(Gate(player=turn.actor, direction=direction))
        return
    turn.announce(CarriedOut(player=turn.actor, direction=direction))
    if carrying == "real":
        turn.won = True
    else:
        turn.announce(Fake(player=turn.actor))
        turn.update(turn.actor, carrying=None)
        turn.place(turn.actor, turn.walker.cell)


def _displace(turn: Turn, cell: Cell) -> None:
    for idler in turn.at(cell, turn.rivals(turn.actor)):
        if turn.walkers[idler].captive is None:
            turn.announce(Displaced(player=idler, by=turn.actor))
            turn.place(idler, turn.walker.cell)
