"""A turn spent listening tells the way to the Minotaur, to a gate and to water nearby."""

from collections.abc import Iterable

from voice_referee.games.labyrinth.events import Noise, Refused, Sensed, Source
from voice_referee.games.labyrinth.geometry import Cell
from voice_referee.games.labyrinth.referee.passages import steps_from, way_towards
from voice_referee.games.labyrinth.referee.turn import Rule, Turn

# Further off it is no shelter, and would only make the answer longer.
_WATER_WITHIN = 3


def listen(turn: Turn) -> None:
    if not turn.options.listening:
        turn.refuse(Refused(player=turn.actor, action="sense"))
        return
    turn.announce(Sensed(player=turn.actor))
    gates = dict(turn.maze.gates())
    minotaur = _noise(turn, "minotaur", [turn.minotaur.cell] if turn.minotaur else [])
    draught, water = _noise(turn, "gate", gates), _noise(turn, "water", turn.maze.river)
    if draught:  # it comes from beyond the gate
        way = draught.direction or gates[turn.walker.cell]
        draught = draught.model_copy(update={"direction": way, "steps": draught.steps + 1})
    near = water and 0 < water.steps <= _WATER_WITHIN
    for noise in filter(None, (minotaur, draught, water if near else None)):
        turn.announce(noise)


def _noise(turn: Turn, source: Source, cells: Iterable[Cell]) -> Noise | None:
    here, steps = turn.walker.cell, steps_from(turn.maze, cells)
    if here not in steps:
        return None
    way = way_towards(turn.maze, here, steps)
    return Noise(player=turn.actor, source=source, direction=way, steps=steps[here])


RULE = Rule(actions={"sense": listen})
