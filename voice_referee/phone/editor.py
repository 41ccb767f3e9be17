"""The maze editor. It has a draft of its own, because all that dictation does is said aloud."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from voice_referee.dialogue.evening.dictation import DESK, WORKSHOP, Desk
from voice_referee.dialogue.handlers.hidden_mazes import SPOILS_A_GAME, board_of
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices, Drawing
from voice_referee.games.screen import Button, Chart
from voice_referee.russian import sentences, split_sentences

_DRAFT = DESK._replace(name="drawn-draft")
_FIRST_SIZE = "size 4 4"
_HOW = "Коснитесь клетки и выберите, что в ней. Край клетки ставит и убирает стену."


@dataclass(frozen=True)
class Workbench:
    chart: Chart
    tools: Sequence[Button]
    sides: Sequence[int]
    say: str
    can_undo: bool


def _by_touch(words: str) -> str:
    """Without dictation's advice on what to say: here, speech would go to the game."""
    return " ".join(
        it for it in split_sentences(words) if not re.search("(?i)скажите|назовите", it)
    )


@contextmanager
def _refusing_by_touch() -> Iterator[None]:
    try:
        yield
    except RefusalError as refusal:
        raise RefusalError(_by_touch(refusal.say), refusal.detail) from None


class Editor:
    def __init__(self, saves: Saves, seed: int) -> None:
        self._saves, self._seed = saves, seed

    @_refusing_by_touch()
    def use(self, tool: str, column: int, row: int) -> Workbench:
        desk = self._desk()
        match tool:
            case "look":
                return self._shown(desk, _HOW)
            case "check":
                self.finished()
                return self._shown(desk, "Лабиринт можно пройти.")
            case "undo":
                return self._keep(desk.but(sketches=desk.sketches[:-1]), "Последний шаг отменён.")
            case "wipe":
                return self._keep(desk.showing(_blank()), "Всё стёрто.")
            case "invent":
                sketch = WORKSHOP.completed(desk.sketch, Choices(), self._seed)
                return self._keep(desk.showing(sketch), f"Придумано: {WORKSHOP.summary(sketch)}.")
        sketch, said = WORKSHOP.touched(desk.sketch, tool, column, row)
        return self._keep(desk.showing(sketch), said)

    def open(self, maze: Drawing) -> Workbench:
        sketch = WORKSHOP.traced(maze)
        return self._keep(self._desk().showing(sketch), f"Открыт: {WORKSHOP.summary(sketch)}.")

    @_refusing_by_touch()
    def finished(self) -> Drawing:
        """Raises `RefusalError`, with the cause, unless it can be played and won."""
        WORKSHOP.check(sketch := self._desk().sketch, Choices())
        return WORKSHOP.drawn(sketch)

    def _desk(self) -> Desk[Any]:
        desk = self._saves.document(_DRAFT)
        return desk if desk.sketches else Desk(sketches=(_blank(),))

    def _keep(self, desk: Desk[Any], say: str) -> Workbench:
        self._saves.keep(_DRAFT, _DRAFT.model(**dict(desk)))
        return self._shown(self._desk(), say)

    def _shown(self, desk: Desk[Any], say: str) -> Workbench:
        spoils = SPOILS_A_GAME if self._saves.uncover([board_of(desk.sketch)]) else ""
        chart, words = WORKSHOP.chart(desk.sketch), sentences(spoils, _by_touch(say))
        return Workbench(
            chart, WORKSHOP.tools, list(WORKSHOP.sides), words, bool(desk.sketches[1:])
        )


def _blank() -> Any:
    return WORKSHOP.touched(WORKSHOP.sketch_type(), _FIRST_SIZE, 0, 0)[0]
