"""How fast this table plays, and when it has to stop."""

import math
import statistics
from collections import deque

from voice_referee.games.match import Match

_USUAL_SECONDS = 8.0  # for a person's command with its reply, until some have been timed
# A shorter gap is a script or a run of moves, and a longer one is a break.
_SHORTEST_SECONDS, _LONGEST_SECONDS = 1.0, 90.0
_TIMED, _FEWEST_TIMED = 30, 3


class Tempo:
    def __init__(self) -> None:
        self.now = 0.0
        self.deadline: float | None = None  # when play must be over
        self._gaps: deque[float] = deque(maxlen=_TIMED)
        self._last_move_at = -math.inf

    def note_move(self) -> None:
        gap, self._last_move_at = self.now - self._last_move_at, self.now
        if _SHORTEST_SECONDS <= gap <= _LONGEST_SECONDS:
            self._gaps.append(gap)

    def rounds_in(self, seconds: float, match: Match) -> int:
        """Refused steps make a round longer than its players are many."""
        seats, steps = match.table.seats, match.table.steps
        people = sum(not seats[player].level for player in match.standing.playing)
        commands = sum(it.player is not None and not seats[it.player].level for it in steps)
        in_a_round = max(1, people, commands / (match.rounds + 1))
        each = statistics.mean(self._gaps) if len(self._gaps) >= _FEWEST_TIMED else _USUAL_SECONDS
        return math.floor(seconds / (each * in_a_round))
