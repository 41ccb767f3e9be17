"""After each move, «теплее» or «холоднее». False treasures are as warm as the real one."""

from voice_referee.games.labyrinth.events import Colder, Warmer
from voice_referee.games.labyrinth.referee.routes import routes_of
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def feel(turn: Turn) -> None:
    was, now, maze = turn.before.walkers[turn.actor], turn.walker, turn.maze
    if not turn.options.warmth or now.out or was.carrying != now.carrying:
        return
    team = (turn.actor, *turn.friends(turn.actor))
    has_it = now.carrying or (not maze.treasures and any(turn.walkers[it].carrying for it in team))
    goals = dict(maze.gates()) if has_it else dict(maze.treasures)
    costs = routes_of(maze, turn.options.river_drift).costs_to(goals)
    if was.cell in costs and now.cell in costs and costs[was.cell] != costs[now.cell]:
        nearer = costs[now.cell] < costs[was.cell]
        turn.announce(Warmer(player=turn.actor) if nearer else Colder(player=turn.actor))


RULE = Rule(after_turn=feel)
