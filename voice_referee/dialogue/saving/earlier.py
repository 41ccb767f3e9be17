"""Formats 1 and 2. A game's identity follows from its moves, so two devices agree on it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import accumulate
from typing import Literal, NamedTuple

from voice_referee.dialogue.saving.card import (
    Card,
    Named,
    Result,
    SoloWin,
    boards_of,
    deal_of,
    digest,
    moves_of,
)
from voice_referee.dialogue.saving.catalogue import Entry
from voice_referee.dialogue.saving.decoding import Decoded
from voice_referee.dialogue.saving.documents import Document
from voice_referee.dialogue.saving.encoding import game_record, step_records
from voice_referee.dialogue.saving.people import People, Person
from voice_referee.dialogue.saving.results import result_of
from voice_referee.dialogue.saving.store import GameRecord, StepRecord
from voice_referee.games.contract import Frozen
from voice_referee.russian import name_key


class _SoloWin(Frozen):
    game: str
    options: str
    name: str
    turns: int


class EarlierResult(Frozen):
    winners: tuple[str, ...] = ()
    in_series: bool = False
    solo: _SoloWin | None = None

    def upgraded(self, at: int, moves: str = "") -> Result:
        old = self.solo
        solo = SoloWin(by=_named(old.name), **old.model_dump(exclude={"name"})) if old else None
        return Result(at=at, moves=moves, winners=tuple(map(_named, self.winners)), solo=solo)


class _Score(Frozen):
    format: Literal[2] = 2
    results: Mapping[int, EarlierResult] = {}  # by the game's number
    series_goal: int = 0


class _Dates(Frozen):
    format: Literal[2] = 2
    played: Mapping[int, datetime] = {}


SCORE = Document("score", _Score, "со счётом", "Прежний счёт повреждён, считаю его по играм.")
DATES = Document("dates", _Dates, "с датами", "Не могу прочитать, когда шли прошлые игры.")


class History(NamedTuple):
    """What those formats kept apart from the game."""

    written: int
    played: datetime | None
    result: EarlierResult | None
    series: str = ""
    number: int | None = None


class Upgrader:
    """For the games of one device or one file, the oldest first."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._alike = Counter(id.partition("-")[0] for id in taken)

    def upgraded(self, game: Decoded, past: History) -> tuple[GameRecord, list[StepRecord]]:
        match, seats = game.match, game.match.table.seats
        opening = digest(deal_of(match) + name_key(seats[0].name))
        self._alike[opening] += 1  # one drawn maze may have been played several times
        id, commands = f"{opening}-{self._alike[opening]}", (it.command for it in match.table.steps)
        stamps = list(accumulate(commands, lambda stamp, it: digest(stamp + it), initial=id))[1:]
        card = Card(
            id=id,
            head=stamps[-1],
            forgotten=game.forgotten,
            played=past.played,
            people=tuple(_named(seat.name).person for seat in seats),
            boards=boards_of(match),
            series=past.series if past.result and past.result.in_series else "",
            was=past.number,
        )
        result: Result | None
        if past.result and (match.over or not game.whole):
            result = past.result.upgraded(past.written, moves_of(match))
        else:
            result = result_of(match, card, past.written) if match.over else None
        record = game_record(match, card.model_copy(update={"result": result}), past.written)
        return record, step_records(match, stamps)


def people_in(entry: Entry) -> People:
    seats, result = entry.seats, entry.card.result
    named = [*(_named(seat.name) for seat in seats), *(result.named if result else ())]
    return People(by_id={each.person: Person(name=each.name) for each in named})


def _named(name: str) -> Named:
    return Named(person=digest(name_key(name)), name=name)
