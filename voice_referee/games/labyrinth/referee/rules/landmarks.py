"""A plain cell has something to remember it by.

Landmarks are given out as cells are first entered, and each team has its own. So one tells only
that the team has been there before: not where the cell is, nor where a rival stands.
"""

from voice_referee.games.labyrinth.events import Landmark, Treasure
from voice_referee.games.labyrinth.options import LANDMARKS
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def look_round(turn: Turn) -> None:
    cell = turn.walker.cell
    place = turn.options.team_of(turn.actor), cell
    if not turn.options.landmarks or turn.announced(Treasure):
        return
    if cell not in turn.maze.plain_cells():
        return
    if cell == turn.walker.start:
        turn.announce(Landmark(player=turn.actor, number=None, again=True))
        return
    again = place in turn.landmarks
    if not again and len(turn.landmarks) < LANDMARKS:
        turn.landmarks += (place,)
    if place in turn.landmarks:
        number = (turn.before.first_landmark + turn.landmarks.index(place)) % LANDMARKS
        turn.announce(Landmark(player=turn.actor, number=number, again=again))


RULE = Rule(on_entry=look_round)
