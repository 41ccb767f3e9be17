"""The saved games, numbered for choosing one aloud."""

from dataclasses import dataclass, replace
from typing import Self

from voice_referee.dialogue.saving.catalogue import Entry
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.saving.store import DamagedError

PAGE = 5
LARGEST_NUMBER = 99  # that the grammar hears. A longer list counts from one again


@dataclass(frozen=True)
class GameList:
    games: tuple[int, ...]  # their numbers in the store
    page: range = range(0)  # the places that were read out last

    @classmethod
    def of(cls, saves: Saves, which: str = "") -> Self:
        """The unfinished games, then the finished, then those that cannot be read."""
        entries = [each for each in saves.catalogue.latest_first() if each.is_present]
        if which in ("finished", "unfinished"):
            entries = [each for each in entries if each.record["over"] == (which == "finished")]
        else:
            entries = entries[::-1] if which == "oldest" else sorted(entries, key=_is_over)
        unreadable = saves.catalogue.unreadable.items()
        damaged = [n for n, error in unreadable if type(error) is DamagedError and not which]
        return cls((*(each.number for each in entries), *damaged))

    @property
    def goes_on(self) -> bool:
        return self.page.stop < len(self.games)

    def turned(self) -> Self:
        return replace(self, page=range(len(self.games))[self.page.stop :][:PAGE])

    def game_called(self, number: int) -> int | None:
        """The last that was read out with this number, or else the first that has it."""
        places = range(number - 1, len(self.games), LARGEST_NUMBER) if number > 0 else range(0)
        heard = [place for place in places if place < self.page.stop]
        return self.games[heard[-1] if heard else places[0]] if places else None


def called(place: int) -> int:
    return place % LARGEST_NUMBER + 1


def _is_over(entry: Entry) -> bool:
    return entry.record["over"]
