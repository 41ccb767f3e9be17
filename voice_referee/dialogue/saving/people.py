"""Who has ever played. A name is only a label, and people with one label count as one."""

from collections.abc import Iterable, Mapping
from typing import Literal, Self

from voice_referee.dialogue.saving.card import new_id
from voice_referee.dialogue.saving.documents import Document
from voice_referee.games.contract import Frozen
from voice_referee.russian import name_key


class Person(Frozen):
    name: str
    renamings: int = 0  # of two labels from two devices, the later one stands


class People(Frozen):
    format: Literal[3] = 3
    by_id: Mapping[str, Person] = {}

    def name_of(self, person: str, unknown: str) -> str:
        return self.by_id[person].name if person in self.by_id else unknown

    def called(self, name: str) -> list[str]:
        """More than one, if two devices each met somebody of that name."""
        return [id for id, it in self.by_id.items() if name_key(it.name) == name_key(name)]

    def meeting(self, names: Iterable[str]) -> Self:
        return self._with({new_id(): Person(name=it) for it in names if not self.called(it)})

    def renamed(self, old: str, new: str) -> Self:
        times = {id: self.by_id[id].renamings + 1 for id in self.called(old)}
        return self._with({id: Person(name=new, renamings=times[id]) for id in times})

    def merged(self, other: Self) -> Self:
        both = [*self.by_id.items(), *other.by_id.items()]
        return self._with(dict(sorted(both, key=lambda it: (it[1].renamings, it[1].name))))

    def _with(self, people: Mapping[str, Person]) -> Self:
        return self.model_copy(update={"by_id": {**self.by_id, **people}})


PEOPLE = Document(
    "people",
    People,
    "с именами",
    "Список игроков повреждён: в счёте могут вернуться прежние имена.",
    sealed=True,
)
