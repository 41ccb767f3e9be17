"""A den acts once on each player: it holds him, shows a piece of the map, or infects."""

from collections.abc import Callable

from voice_referee.games.labyrinth.events import Den, DenKind, Infected, MapPiece
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def enter_den(turn: Turn) -> None:
    if kind := dict(turn.maze.dens).get(turn.walker.cell):
        first_visit = turn.visit()
        turn.announce(Den(player=turn.actor, den=kind, first_visit=first_visit))
        if first_visit:
            _EFFECTS[kind](turn)


def _hold(turn: Turn) -> None:
    turn.update(turn.actor, skips=turn.walker.skips + turn.options.skip_turns)


def _show_map(turn: Turn) -> None:
    walkers = [turn.walker, *(turn.walkers[other] for other in turn.others(turn.actor))]
    places = [*turn.maze.treasures, *((walker.cell, walker.carrying) for walker in walkers)]
    column, row = next(cell for cell, kind in places if kind == "real")
    den = turn.walker.cell
    turn.announce(MapPiece(player=turn.actor, right=column - den[0], down=row - den[1]))


def _infect(turn: Turn) -> None:
    if turn.walker.illness is None and not turn.walker.immune:
        turn.update(turn.actor, illness=turn.options.infection_turns)
        turn.announce(Infected(player=turn.actor, turns=turn.options.infection_turns))


_EFFECTS: dict[DenKind, Callable[[Turn], None]] = {"skip": _hold, "map": _show_map, "sick": _infect}

RULE = Rule(on_entry=enter_den)
