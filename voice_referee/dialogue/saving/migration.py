"""Brings a store of format 1 or 2 up to date.

Each game is replaced whole, and the old score and dates are never written to. So wherever this is
killed, the next start does the rest and comes to the same result.
"""

from collections.abc import Sequence
from contextlib import suppress

from voice_referee.dialogue.saving.card import Card, digest
from voice_referee.dialogue.saving.catalogue import UNREADABLE, Catalogue
from voice_referee.dialogue.saving.decoding import decode
from voice_referee.dialogue.saving.documents import Documents
from voice_referee.dialogue.saving.earlier import DATES, SCORE, History, Upgrader, people_in
from voice_referee.dialogue.saving.encoding import bare_record
from voice_referee.dialogue.saving.losses import MAY_BE_LOST, what_was_lost
from voice_referee.dialogue.saving.people import PEOPLE
from voice_referee.dialogue.saving.reckoning import RECKONING, Series
from voice_referee.dialogue.saving.store import GameRecord, StepRecord
from voice_referee.errors import RefusalError


def migrate(documents: Documents, catalogue: Catalogue) -> None:
    """On a disk that takes no writes, everything opens all the same."""
    has_old_score = documents.has(SCORE) and not documents.has(RECKONING)
    if catalogue.earlier or has_old_score:
        _Migration(documents, catalogue, has_old_score).run()


class _Migration:
    def __init__(self, documents: Documents, catalogue: Catalogue, has_old_score: bool) -> None:
        self._documents, self._catalogue = documents, catalogue
        self._score = documents.document(SCORE) if has_old_score else SCORE.model()
        self._series = digest(self._score.model_dump_json())
        self._upgrader = Upgrader(each.card.id for each in catalogue.entries.values())
        self._all_is_written = True

    def run(self) -> None:
        documents, catalogue = self._documents, self._catalogue
        for number, record in reversed(catalogue.earlier.items()):
            self._take_game(number, record)
        taken = {each.card.was for each in catalogue.entries.values()}
        for number in sorted(set(self._score.results) - taken):
            self._take_result(number)
        people, reckoning = documents.document(PEOPLE), documents.document(RECKONING)
        for entry in catalogue.entries.values():
            people = people.merged(people_in(entry)) if entry.card.was else people
        if self._score.series_goal:
            reckoning = reckoning.with_series(self._series, Series(goal=self._score.series_goal))
        documents.hold(PEOPLE, people)
        documents.hold(RECKONING, reckoning)
        with suppress(RefusalError):
            if self._all_is_written:
                documents.keep(PEOPLE, people)
                documents.keep(RECKONING, reckoning)  # from now on the old score is not read

    def _take_game(self, number: int, record: GameRecord) -> None:
        catalogue, played = self._catalogue, self._documents.document(DATES).played.get(number)
        result = self._score.results.get(number)
        past = History(catalogue.clock(played), played, result, self._series, number)
        try:
            game = decode(record, catalogue.steps(number))
            record, steps = self._upgrader.upgraded(game, past)
        except (*UNREADABLE, RefusalError) as error:
            catalogue.unreadable[number] = error
            return
        try:
            if not game.whole:
                self._documents.report(what_was_lost(game))
                catalogue.add(record, steps, instead_of=number)
            elif catalogue.write(number, record, 0, lambda _: steps) != number:
                self._documents.report(MAY_BE_LOST)
        except OSError:
            self._hold(number, record, steps)

    def _take_result(self, number: int) -> None:
        """Its game has been deleted, or cannot be read."""
        result, id = self._score.results[number], digest(f"{self._series} {number}")
        series = self._series if result.in_series else ""
        card = Card(id=id, head=id, series=series, result=result.upgraded(0), was=number)
        try:
            self._catalogue.add(bare_record(card, 0), ())
        except OSError:
            self._hold(-number, bare_record(card, 0), ())

    def _hold(self, number: int, record: GameRecord, steps: Sequence[StepRecord]) -> None:
        self._catalogue.hold(number, record, steps)
        self._all_is_written = False
