"""What players have decided about the score: matches to so many wins, and fresh starts."""

from collections.abc import Iterable, Mapping
from typing import Literal, Self

from pydantic import Field

from voice_referee.dialogue.saving.documents import Document
from voice_referee.games.contract import Frozen


class Series(Frozen):
    """What players call a match. Its games name it in their cards."""

    goal: int = Field(ge=0, le=99)  # the wins that take it; 0 once it is called off
    begun: int = 0  # by the clock that orders games
    changes: int = 0  # of two goals from two devices, the later one stands


class Reckoning(Frozen):
    format: Literal[3] = 3
    series: Mapping[str, Series] = {}
    # The endings of games whose wins, or whose records, were reset.
    no_wins: tuple[str, ...] = ()
    no_records: tuple[str, ...] = ()

    def with_series(self, id: str, series: Series) -> Self:
        return self.model_copy(update={"series": {**self.series, id: series}})

    def with_goal(self, id: str, goal: int) -> Self:
        old = self.series[id]
        return self.with_series(id, Series(goal=goal, begun=old.begun, changes=old.changes + 1))

    def without(self, wins: Iterable[str] = (), records: Iterable[str] = ()) -> Self:
        no_wins, no_records = sorted({*self.no_wins, *wins}), sorted({*self.no_records, *records})
        return self.model_copy(update={"no_wins": tuple(no_wins), "no_records": tuple(no_records)})

    def merged(self, other: Self) -> Self:
        both = [*self.series.items(), *other.series.items()]
        series = dict(sorted(both, key=lambda it: (it[1].changes, it[1].goal, it[1].begun)))
        return self.without(other.no_wins, other.no_records).model_copy(update={"series": series})


RECKONING = Document(
    "matches",
    Reckoning,
    "со счётом",
    "Запись о матчах повреждена: начатый матч забыт, а сброшенные победы могут вернуться.",
    sealed=True,
)
