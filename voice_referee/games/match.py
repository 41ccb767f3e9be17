"""One game in progress, whichever game it is: its history, who plays, computer turns and undo."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self, get_args

from pydantic import BaseModel

from voice_referee.errors import RefusalError
from voice_referee.games import teams
from voice_referee.games.changes import check_change
from voice_referee.games.company import Company
from voice_referee.games.contract import (
    TIME_UP,
    Aside,
    Change,
    Choices,
    Command,
    Level,
    Player,
    Seat,
    Standing,
    Step,
    Table,
)
from voice_referee.games.game import Game

AnyGame = Game[Any, Any, Any]

# After this many moves with none by a person, computers give up, so that every game ends.
MOST_COMPUTER_MOVES = 1000
_FOR_A_SLEEPER: Level = "normal"


@dataclass(frozen=True)
class Match:
    game: AnyGame
    choices: Choices  # kept for a rematch
    table: Table[Any, Any]
    states: tuple[BaseModel, ...]  # the secret state after each of the table's steps

    @classmethod
    def start(cls, game: AnyGame, choices: Choices, seats: Sequence[Seat], seed: int) -> Self:
        """A new match, played on to a person's turn."""
        return cls.dealt(game, choices, seats, seed)._played_on()

    @classmethod
    def dealt(
        cls, game: AnyGame, choices: Choices, seats: Sequence[Seat], seed: int, options: Any = None
    ) -> Self:
        """A new match with no move made. A handicap or sleep that makes no sense is left out.

        A saved game gives its own `options`: the same choices may since have come to mean others.
        """
        choices = teams.seated(choices, [seat.name for seat in seats])
        options = options or game.rules.configure(choices, len(seats))
        state, events = game.rules.start(options, choices, len(seats), seed)
        table = Table(options, tuple(seats), (Step(None, "", events),))
        match = cls(game, choices.without_paths(), table, (state,))
        wishes = [Change("handicap", player) for player, seat in enumerate(seats) if seat.handicap]
        wishes += [Change("skip", player) for player, seat in enumerate(seats) if seat.asleep]
        for wish in wishes:
            with suppress(RefusalError):
                match = match.changed(wish)._as_one_step()
        return match

    @property
    def standing(self) -> Standing:
        return self._by_the_rules._replace(turn=None) if self.deserted else self._by_the_rules

    @property
    def rounds(self) -> int:
        return self.game.rounds(self.table, self.states[-1])

    @property
    def sides(self) -> list[int]:
        """Each seat's team. One who plays for himself is a team of his own."""
        team_of, players = self.game.team_of, range(len(self.table.seats))
        return [team_of(self.table.options, each) if team_of else each for each in players]

    @property
    def over(self) -> bool:
        return self.standing.turn is None

    @property
    def deserted(self) -> bool:
        """Every person has left. That ends the match: nobody waits for computers to finish."""
        turn, playing, _ = self._by_the_rules
        people = {player for player, seat in enumerate(self.table.seats) if seat.level is None}
        return turn is not None and bool(people) and people.isdisjoint(playing)

    @property
    def watched(self) -> bool:
        """No person has a seat: computers play, and people listen."""
        return all(seat.level for seat in self.table.seats)

    @property
    def computer_to_move(self) -> bool:
        """For itself, or for a sleeper."""
        turn = self.standing.turn
        return turn is not None and self._level(turn) is not None

    @cached_property
    def present(self) -> Company:
        """Who has left, who sleeps, and who has a handicap."""
        return Company.after(self.table.steps)

    @property
    def company(self) -> tuple[Seat, ...]:
        """The seats for a rematch. Those who lost or gave up keep theirs; those who left do not.

        The last person to leave only ended the game, so he keeps his too.
        """
        seats, present = self.table.seats, self.present
        gone = [player for player in present.gone if seats[player].level is None]
        last = gone[-1] if gone and len(gone) == sum(seat.level is None for seat in seats) else None
        return tuple(
            seat.model_copy(
                update={
                    "handicap": player in present.handicapped,
                    "asleep": player in present.asleep,
                }
            )
            for player, seat in enumerate(seats)
            if player not in present.gone or player == last
        )

    def after(self, command: Command) -> Self:
        """The match after one action of whoever has the turn."""
        state, events = self.game.rules.apply(self.table.options, self.states[-1], command)
        return self._with(Step(self._by_the_rules.turn, command, events), state)

    def called_off(self) -> Self:
        """Ended as it stands, as a part of its last step."""
        return self.after(TIME_UP)._as_one_step()

    def joined(self, seat: Seat) -> Self:
        """With a newcomer. Raises `RefusalError` if there is no room for him."""
        seats = self.table.seats
        if seat.name in (drawing.author for drawing in self.choices.drawings):
            raise RefusalError(f"{seat.name} — автор, а автор в своём лабиринте не ходит.")
        if self.watched:
            raise RefusalError("Сейчас клад ищет робот. Добавить игрока можно в следующую партию.")
        widened = replace(self, table=replace(self.table, seats=(*seats, seat)))
        return widened.changed(Change("join", len(seats)))

    def changed(self, change: Change) -> Self:
        """After a change at the table. Raises `RefusalError` if it cannot be made."""
        if self.game.host is None:
            raise RefusalError("В этой игре состав игроков не меняется.")
        if change.verb in get_args(Aside) and change.verb not in self.game.asides:
            raise RefusalError("В этой игре так нельзя.")
        check_change(change, self.table.seats, self.standing, self.present)
        state, events = self.game.host.apply(self.table.options, self.choices, self.states, change)
        changed = self._with(Step(None, change.command, events), state)
        if change.verb == "join":
            changed._check_room_at_the_table()
        return changed

    def _check_room_at_the_table(self) -> None:
        """Whoever is out of this game keeps his seat for the next, which must hold them all."""
        try:
            self.game.rules.configure(Choices(), len(self.company))
        except RefusalError:
            raise RefusalError(
                "Все места за столом заняты. Поменять состав можно перед следующей партией."
            ) from None

    def after_computer_move(self) -> Self:
        turn = self._by_the_rules.turn
        if turn is None or (level := self._level(turn)) is None:
            raise ValueError("no computer has the turn")
        if len(self.states) - (self.last_human_step() or 0) > MOST_COMPUTER_MOVES:
            return self.after("give_up")
        return self.after(self.game.advisor.choose(self.table, turn, level))

    def play(self, command: Command) -> Self:
        """A person's action and all computer moves after it, however long they take.

        For simulations. A session takes one move at a time, so that it can answer in between.
        """
        return self.after(command)._played_on()

    def last_human_step(self) -> int | None:
        """Where the last person's action or change at the table stands among the steps."""
        company, last = Company(), None
        for index, step in enumerate(self.table.steps):
            if step.player is None:
                last = index or None
            elif self.table.seats[step.player].level is None and step.player not in company.asleep:
                last = index
            company.hear(step)
        return last

    def rewound(self, steps: int) -> Self:
        """The match as it was when it had that many steps."""
        states, seats = self.states[:steps], self.table.seats
        if self.game.host and states:
            seats = seats[: self.game.host.seats(states[-1])]
        table = replace(self.table, seats=seats, steps=self.table.steps[:steps])
        return replace(self, table=table, states=states)

    @property
    def _by_the_rules(self) -> Standing:
        return self.game.rules.standing(self.states[-1])

    def _level(self, player: Player) -> Level | None:
        asleep = player in self.present.asleep
        return self.table.seats[player].level or (_FOR_A_SLEEPER if asleep else None)

    def _with(self, step: Step[Any], state: BaseModel) -> Self:
        """One step longer. If that leaves no person awake, the game waits for the sleepers."""
        table = replace(self.table, steps=(*self.table.steps, step))
        match = replace(self, table=table, states=(*self.states, state))
        playing = match._by_the_rules.playing
        if playing == self._by_the_rules.playing or match.over:
            return match
        if all(match._level(player) for player in playing):
            for sleeper in sorted(match.present.asleep.intersection(playing)):
                match = match.changed(Change("wake", sleeper))._as_one_step()
        return match

    def _as_one_step(self) -> Self:
        """With the last step made a part of the one before, so that undo cannot part them."""
        *steps, before, last = self.table.steps
        merged = replace(before, events=before.events + last.events)
        table = replace(self.table, steps=(*steps, merged))
        return replace(self, table=table, states=(*self.states[:-2], self.states[-1]))

    def _played_on(self) -> Self:
        match = self
        while (turn := match._by_the_rules.turn) is not None and match._level(turn):
            match = match.after_computer_move()
        return match
