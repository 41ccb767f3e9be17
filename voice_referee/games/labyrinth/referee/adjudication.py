"""The fairest result for a game that has to end now."""

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth.events import TimeUp
from voice_referee.games.labyrinth.referee.handing_on import defeat, victory
from voice_referee.games.labyrinth.referee.routes import routes_of
from voice_referee.games.labyrinth.referee.state import State
from voice_referee.games.labyrinth.referee.turn import Turn

_NO_WAY = 999


def adjudicated(turn: Turn) -> State:
    """Whoever holds the real treasure wins. Failing that, of several teams, the nearest to it."""
    turn.announce(TimeUp())
    playing = turn.playing()
    leaders = [player for player in playing if turn.walkers[player].carrying == "real"]
    if not leaders and len(set(map(turn.options.team_of, playing))) > 1:
        walks = {player: _turns_to_treasure(turn, player) for player in playing}
        leaders = [player for player in playing if walks[player] == min(walks.values())]
    return victory(turn, leaders, "time") if leaders else defeat(turn)


def _turns_to_treasure(turn: Turn, player: Player) -> int:
    """On foot, with no blast that the way does not need."""
    maze = turn.maze_of(player)
    real = [cell for cell, kind in maze.treasures if kind == "real"]
    cost = routes_of(maze, turn.options.river_drift).costs_to(real).get(turn.walkers[player].cell)
    return cost.turns if cost else _NO_WAY
