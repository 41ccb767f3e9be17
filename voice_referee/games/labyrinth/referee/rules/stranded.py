"""A player who cannot reach the goal gets a spare mine or leaves, so that every game can end.

Real and false treasures count alike here. Otherwise the verdict would tell them apart.
"""

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth.events import Stranded
from voice_referee.games.labyrinth.geometry import Cell
from voice_referee.games.labyrinth.referee.routes import Routes, routes_of
from voice_referee.games.labyrinth.referee.supplies import supplies
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def rescue(turn: Turn) -> None:
    for player in filter(turn.at_large, turn.playing()):
        cut_off = _is_cut_off(turn, player)
        if cut_off or _is_sealed_in(turn, player):
            spare_mine = turn.options.stranded == "spare_mine" and not cut_off
            turn.announce(Stranded(player=player, spare_mine=spare_mine))
            if spare_mine:
                turn.update(player, mines=1)
            else:
                turn.remove(player, "stranded")


def _is_sealed_in(turn: Turn, player: Player) -> bool:
    walker, maze = turn.walkers[player], turn.maze_of(player)
    if walker.mines:
        return False
    routes = _routes(turn, player)
    reach = routes.touched_from(walker.cell)
    if any(cell in reach and supplies(turn, player, cell)[0] for cell in maze.arsenals):
        return False
    treasures = reach & {*dict(maze.treasures), *_carriers(turn, player)}
    if turn.options.goal == "find":
        return not treasures
    gates = {cell for cell, _ in maze.gates()}
    pickups = {walker.cell} if walker.carrying else treasures
    return not any(cell in gates or gates & routes.touched_from(cell) for cell in pickups)


def _is_cut_off(turn: Turn, player: Player) -> bool:
    """In a drawn maze, a treasure may be dropped in a corner that the current guards for good."""
    walker = turn.walkers[player]
    if not turn.options.river_drift or walker.carrying or _carriers(turn, player):
        return False
    reach = _routes(turn, player).touched_from(walker.cell, blasting=True)
    return reach.isdisjoint(dict(turn.maze_of(player).treasures))


def _carriers(turn: Turn, player: Player) -> list[Cell]:
    others = (turn.walkers[other] for other in turn.others(player))
    return [other.cell for other in others if other.carrying]


def _routes(turn: Turn, player: Player) -> Routes:
    return routes_of(turn.maze_of(player), turn.options.river_drift)


RULE = Rule(after_turn=rescue)
