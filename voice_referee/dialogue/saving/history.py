"""What people have done: their games, islands and days. It is all counted from the games' cards."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from voice_referee.dialogue.saving.card import Card, Quest, Result
from voice_referee.dialogue.saving.catalogue import Entry
from voice_referee.dialogue.saving.people import PEOPLE
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.saving.score import Score
from voice_referee.russian import name_key


class Played(NamedTuple):
    """One finished game of one person's."""

    quest: Quest | None
    result: Result
    won: bool

    @property
    def stars(self) -> int:
        return self.quest.stars(self.result.rounds) if self.quest and self.won else 0


class History:
    def __init__(self, saves: Saves) -> None:
        self._saves, self._score = saves, Score(saves)
        self._results = list(self._score.results())

    def of(self, name: str) -> list[Played]:
        """The earliest first."""
        ids = set(self._saves.document(PEOPLE).called(name))
        own = (
            (card, result) for card, result in self._results if self._has(card, result, name, ids)
        )
        return [Played(card.quest, result, self._won(result, name)) for card, result in own]

    def stars(self, name: str, voyage: str) -> dict[str, int]:
        """The most that he has had on each island that he has won."""
        won = (it for it in self.of(name) if it.quest and it.quest.voyage == voyage and it.won)
        return {
            it.quest.island: it.stars for it in sorted(won, key=lambda it: it.stars) if it.quest
        }

    def streak(self, name: str, today: date) -> int:
        """Days in a row whose maze he won at the first try. Today's may be still to come."""
        first_tries: dict[date, bool] = {}
        for played in self.of(name):
            if played.quest and played.quest.day:
                first_tries.setdefault(played.quest.day, played.won)
        last, days = today if today in first_tries else today - timedelta(1), 0
        while first_tries.get(last - timedelta(days)):
            days += 1
        return days

    def quests(self, names: Iterable[str]) -> list[tuple[Entry, Quest]]:
        """Those that any of them has begun, finished or not, the latest first."""
        people = self._saves.document(PEOPLE)
        ids = {id for name in names for id in people.called(name)}
        entries = (
            it for it in self._saves.catalogue.entries.values() if '"par"' in it.record["card"]
        )
        own = sorted(
            (it for it in entries if ids & {*it.card.people}), key=lambda it: -it.record["written"]
        )
        return [(entry, entry.card.quest) for entry in own if entry.card.quest]

    def _has(self, card: Card, result: Result, name: str, ids: set[str]) -> bool:
        return not ids.isdisjoint(card.people) or self._is_named(result, name)

    def _won(self, result: Result, name: str) -> bool:
        return result.won_alone or self._is_named(result, name)

    def _is_named(self, result: Result, name: str) -> bool:
        return name_key(name) in (name_key(self._score.name_of(each)) for each in result.named)
