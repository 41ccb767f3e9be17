"""What a game is known by, and what came of it. It is written along with every step."""

import hashlib
import json
import uuid
from datetime import date, datetime

from voice_referee.games.contract import Frozen
from voice_referee.games.match import Match


class Named(Frozen):
    person: str
    name: str  # as it was then


class SoloWin(Frozen):
    game: str
    options: str  # JSON. Wins are compared only under the very same rules
    by: Named
    turns: int


class Result(Frozen):
    at: int  # the record's `written` when the game ended
    moves: str = ""  # their digest. The same ending on two devices counts once
    winners: tuple[Named, ...] = ()  # over somebody else
    solo: SoloWin | None = None
    won_alone: bool = False  # whether or not it can stand as a record
    rounds: int = 0  # that it took, with what undoing cost

    @property
    def named(self) -> tuple[Named, ...]:
        return (*self.winners, self.solo.by) if self.solo else self.winners


class Quest(Frozen):
    """What makes a game an island of a voyage, or the maze of a day."""

    par: int  # rounds
    voyage: str = ""
    island: str = ""
    eased: bool = False
    day: date | None = None

    def stars(self, rounds: int) -> int:
        """For a win."""
        return 1 if self.eased else 1 + (rounds <= 2 * self.par) + (rounds <= self.par)


class Wager(Frozen):
    words: str  # the players' own
    is_prize: bool = True  # or else a forfeit


class Telling(Frozen):
    """Of a game's secrets."""

    at: int  # by the clock that orders games
    ending: str = ""  # the moves of the result that the game had then, which still counts


class Card(Frozen):
    id: str  # the same on every device
    head: str = ""  # the stamp of its last step
    undone: tuple[str, ...] = ()  # stamps. A copy that ends with one of them is out of date
    redone: int = 0  # how many of those were put back
    forgotten: int = 0  # steps that damage has taken out of its middle
    played: datetime | None = None
    people: tuple[str, ...] = ()  # by seat
    boards: tuple[str, ...] = ()  # games that share one share their secrets
    series: str = ""
    seed: int | None = None
    quest: Quest | None = None
    wager: Wager | None = None
    last_round: int | None = None  # after which it is judged as it stands
    result: Result | None = None
    told: Telling | None = None
    deleted: bool = False
    was: int | None = None  # its number in format 1 or 2

    @property
    def undos(self) -> int:
        return len(self.undone) - self.redone

    @property
    def ending(self) -> str:
        """The same for the same moves, on any device and after any undo."""
        return f"{self.id} {self.result.moves if self.result else ''}"


def new_id() -> str:
    return uuid.uuid4().hex[-15:]  # the random digits at its end


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:15]


def moves_of(match: Match) -> str:
    return digest(" ".join(step.command for step in match.table.steps))


def deal_of(match: Match, fields: set[str] | None = None) -> str:
    """The same in every run, and when a later release gives the state another field."""
    state = match.states[0].model_dump(mode="json", exclude_defaults=True, include=fields)
    return digest(json.dumps([match.game.name, _with_sets_in_order(state)]))


def boards_of(match: Match) -> tuple[str, ...]:
    drawings, workshop = match.choices.drawings, match.game.workshop
    if not (drawings and workshop):
        return (deal_of(match, set(match.game.board_fields) or None),)
    return tuple(digest(workshop.layout(workshop.traced(each))) for each in drawings)


def _with_sets_in_order(value: object) -> object:
    """JSON does not tell a set from a list. A cell, such as [2, 1], is neither."""
    if isinstance(value, dict):
        return {key: _with_sets_in_order(each) for key, each in sorted(value.items())}
    if isinstance(value, list) and not all(isinstance(each, int) for each in value):
        return sorted(map(_with_sets_in_order, value), key=json.dumps)
    return value
