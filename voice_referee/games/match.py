"""One game in progress, whichever game it is: its history, computer turns and undo."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from pydantic import BaseModel

from voice_referee.games.contract import Choices, Command, Game, Seat, Standing, Step, Table

AnyGame = Game[Any, Any, Any]

# Computers left alone get this many moves to finish, so that nobody waits long for the result.
MOST_COMPUTER_MOVES = 1000


@dataclass(frozen=True)
class Match:
    game: AnyGame
    choices: Choices  # kept for a rematch
    table: Table[Any, Any]
    states: tuple[BaseModel, ...]  # the secret state after each of the table's steps

    @classmethod
    def start(cls, game: AnyGame, choices: Choices, seats: Sequence[Seat], seed: int) -> Self:
        options = game.rules.configure(choices, len(seats))
        state, events = game.rules.start(options, choices, len(seats), seed)
        table = Table(options, tuple(seats), (Step(None, "", events),))
        return cls(game, choices, table, (state,))._with_computer_moves()

    @property
    def standing(self) -> Standing:
        return self.game.rules.standing(self.states[-1])

    @property
    def over(self) -> bool:
        return self.standing.turn is None

    def play(self, command: Command) -> Self:
        """The match after a person's action and the computer moves that follow it."""
        return self._with(command)._with_computer_moves()

    def last_human_step(self) -> int | None:
        """Where the last person's action stands among the table's steps."""
        for index in reversed(range(len(self.table.steps))):
            player = self.table.steps[index].player
            if player is not None and self.table.seats[player].level is None:
                return index
        return None

    def rewound(self, steps: int) -> Self:
        """The match as it was when it had that many steps."""
        table = replace(self.table, steps=self.table.steps[:steps])
        return replace(self, table=table, states=self.states[:steps])

    def _with(self, command: Command) -> Self:
        state, events = self.game.rules.apply(self.table.options, self.states[-1], command)
        steps = (*self.table.steps, Step(self.standing.turn, command, events))
        return replace(self, table=replace(self.table, steps=steps), states=(*self.states, state))

    def _with_computer_moves(self) -> Self:
        match = self
        while (turn := match.standing.turn) is not None:
            level = self.table.seats[turn].level
            if level is None:
                break
            if len(match.states) - len(self.states) >= MOST_COMPUTER_MOVES:
                match = match._with("give_up")
            else:
                match = match._with(self.game.advisor.choose(match.table, turn, level))
        return match
