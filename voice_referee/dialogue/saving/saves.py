"""Saved games and settings, as the dialogue needs them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from voice_referee.dialogue.saving.card import Card, Telling, boards_of, moves_of, new_id
from voice_referee.dialogue.saving.catalogue import UNREADABLE, Catalogue, Entry
from voice_referee.dialogue.saving.decoding import decode
from voice_referee.dialogue.saving.documents import Document, Documents, writing
from voice_referee.dialogue.saving.encoding import bare_record, game_record, step_records
from voice_referee.dialogue.saving.losses import MENDED, what_was_lost, why_unreadable
from voice_referee.dialogue.saving.migration import migrate
from voice_referee.dialogue.saving.people import PEOPLE
from voice_referee.dialogue.saving.results import result_of
from voice_referee.dialogue.saving.store import Store
from voice_referee.dialogue.saving.told import TOLD, Told
from voice_referee.dialogue.settings import Settings
from voice_referee.games.contract import Seat
from voice_referee.games.match import Match
from voice_referee.russian import name_key

_SETTINGS = Document(
    "settings",
    Settings,
    "настроек",
    "Настройки повреждены или сохранены более новой версией, беру обычные.",
)


class Saved(NamedTuple):
    number: int
    match: Match
    card: Card
    stamps: tuple[str, ...]  # of its steps
    damaged: bool = False  # it goes on in a copy, made at its next move


class Saves(Documents):
    """Each write is kept when it returns, or raises `RefusalError` and changes nothing.

    What cannot be read in full is reported and never written to.
    """

    def __init__(self, store: Store, calendar: Callable[[], datetime] | None = None) -> None:
        """With a `calendar` that gives the local time, it remembers when each game was played."""
        super().__init__(store)
        self._calendar, self.catalogue = calendar, Catalogue(store)
        self.settings = self.document(_SETTINGS)
        migrate(self, self.catalogue)

    def keep_settings(self, settings: Settings) -> None:
        self.keep(_SETTINGS, settings)
        self.settings = settings

    def now(self) -> datetime | None:
        return self._calendar() if self._calendar else None

    def games(self, over: bool) -> Iterator[Saved]:
        """The finished or the unfinished games that can be read, latest first."""
        for error in self.catalogue.unreadable.values():
            self.report(why_unreadable(error))
        entries = (each for each in self.catalogue.latest_first() if each.record["over"] == over)
        return filter(None, (self.load(each) for each in entries if each.is_present))

    def load(self, entry: Entry) -> Saved | None:
        """With its players under the names that they have now. A failure is reported."""
        try:
            game = decode(entry.record, self.catalogue.steps(entry.number))
        except UNREADABLE as error:
            self.report(why_unreadable(error))
            return None
        if not game.whole:
            self.report(what_was_lost(game))
        card = entry.card.model_copy(update={"forgotten": entry.card.forgotten + game.forgotten})
        table = replace(game.match.table, seats=self.seats(entry)[: len(game.match.table.seats)])
        match = replace(game.match, table=table)
        return Saved(entry.number, match, card, game.stamps, not game.whole)

    def seats(self, entry: Entry) -> tuple[Seat, ...]:
        seats, people = entry.seats, self.document(PEOPLE)
        names = list(map(people.name_of, entry.card.people, (seat.name for seat in seats)))
        if len(set(map(name_key, names))) < len(seats):
            return seats
        return tuple(
            seat
            if name_key(name) == name_key(seat.name)
            else seat.model_copy(update={"name": name})
            for seat, name in zip(seats, names, strict=True)
        )

    def add(self, match: Match, series: str = "", **notes: object) -> Saved:
        """`notes` are further fields of its card."""
        card = Card(id=new_id(), boards=boards_of(match), series=series).model_copy(update=notes)
        with writing("Не могу сохранить игру"):
            return self._write(Saved(0, match, card, ()), match, first=0)

    def update(self, saved: Saved, match: Match | None = None) -> Saved:
        """Stores the game as `match` has it, and makes it the latest. A copy gets a new number."""
        match = match or saved.match
        with writing("Не могу сохранить ход, поэтому он не сделан"):
            return self._write(saved, match, _steps_in_common(saved.match, match))

    def forget(self, number: int) -> None:
        """Its result stays in the score."""
        entry = self.catalogue.entries.get(number)
        card, written = (entry.card, entry.record["written"]) if entry else (Card(id=new_id()), 0)
        with writing("Не могу удалить игру"):
            self.catalogue.write(number, bare_record(card, written), 0, lambda _: ())

    def is_open(self, saved: Saved) -> bool:
        """Whether its secrets have been told, so that no other ending of it can count."""
        return saved.match.choices.known or self._telling_of(saved.card) is not None

    def has_told(self, boards: Iterable[str]) -> bool:
        return not set(boards).isdisjoint(self.document(TOLD, anew=True).boards)

    def games_on(self, boards: Iterable[str]) -> list[Entry]:
        # Looking for a board in the text spares reading thousands of other cards.
        boards, entries = set(boards), self.catalogue.entries.values()
        return [it for it in entries if any(board in it.record["card"] for board in boards)]

    def secret_games(self, boards: Iterable[str]) -> list[Entry]:
        """Those on any of these boards that are not yet marked open."""
        told = self.document(TOLD, anew=True).games
        return [it for it in self.games_on(boards) if it.card.id not in told]

    def uncover(self, boards: Sequence[str]) -> bool:
        """Call it before telling a board's secrets. True if that spoils an unfinished game."""
        games, now = self.secret_games(boards), self.catalogue.clock(self.now())
        tellings = {
            it.card.id: Telling(at=now, ending=it.card.result.moves if it.card.result else "")
            for it in games
        }
        if tellings:
            self.keep(TOLD, self.document(TOLD).merged(Told(games=tellings, boards=tuple(boards))))
        return any(not each.record["over"] for each in games)

    def _write(self, saved: Saved, match: Match, first: int) -> Saved:
        """The result goes into the same write as the step that brings it."""
        if first and saved.stamps[first - 1] in saved.card.undone:
            first -= 1  # undone on another device, but played on from here: it stands anew
        stamps = (*saved.stamps[:first], *(new_id() for _ in match.states[first:]))
        now, undone = self.now(), (*saved.card.undone, *saved.stamps[first:])
        written, people = self.catalogue.clock(now), self._people_at(match, saved)
        news = {"head": stamps[-1], "undone": undone, "played": now, "people": people}
        card = saved.card.model_copy(update={**news, "told": self._telling_of(saved.card)})
        if card.head != saved.card.head:
            result = result_of(match, card, written) if _counts(match, card) else None
            card = card.model_copy(update={"result": result})
        record, steps_from = game_record(match, card, written), partial(step_records, match, stamps)
        if saved.damaged or not saved.number:
            number = self.catalogue.add(record, steps_from(0), saved.number or None)
        else:
            number = self.catalogue.write(saved.number, record, first, steps_from)
            if number != saved.number:
                self.report(MENDED)
        return Saved(number, match, card, stamps)

    def _telling_of(self, card: Card) -> Telling | None:
        """Another command, which may not write to the game, may have told it just now."""
        return self.document(TOLD, anew=True).games.get(card.id) or card.told

    def _people_at(self, match: Match, saved: Saved) -> tuple[str, ...]:
        seats = match.table.seats
        if seats == saved.match.table.seats and len(saved.card.people) == len(seats):
            return saved.card.people
        people = self.document(PEOPLE).meeting(seat.name for seat in seats)
        if people != self.document(PEOPLE):
            self.keep(PEOPLE, people)
        return tuple(min(people.called(seat.name)) for seat in seats)


def _counts(match: Match, card: Card) -> bool:
    if not match.over or match.choices.known:
        return False
    return card.told is None or card.told.ending == moves_of(match)


def _steps_in_common(stored: Match, match: Match) -> int:
    pairs = zip(stored.table.steps, match.table.steps, strict=False)
    return next(
        (place for place, (old, new) in enumerate(pairs) if old is not new and old != new),
        min(len(stored.states), len(match.states)),
    )
