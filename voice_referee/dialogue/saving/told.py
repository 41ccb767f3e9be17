"""The games whose secrets have been told. A mark is never taken off."""

from collections.abc import Mapping
from typing import Literal, Self

from voice_referee.dialogue.saving.card import Telling
from voice_referee.dialogue.saving.documents import Document
from voice_referee.games.contract import Frozen


class Told(Frozen):
    format: Literal[3] = 3
    games: Mapping[str, Telling] = {}  # the first telling, by the game's id
    boards: tuple[str, ...] = ()  # a seed can deal one of them again

    def allows(self, game: str, moves: str, at: int) -> bool:
        """Whether an ending counts. One from another device may have come before the telling."""
        telling = self.games.get(game)
        return telling is None or at < telling.at or moves == telling.ending

    def merged(self, other: Self) -> Self:
        both = [*self.games.items(), *other.games.items()]
        games = dict(sorted(both, key=lambda it: (it[1].at, it[1].ending, it[0]), reverse=True))
        boards = tuple(sorted({*self.boards, *other.boards}))
        return self.model_copy(update={"games": games, "boards": boards})


TOLD = Document("told", Told, "раскрытых игр", "Список раскрытых игр повреждён.", sealed=True)
