"""A maze that is being dictated, and those that have been kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, Self

from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.saving.documents import Document
from voice_referee.games.contract import Choices, Drawing, Frozen
from voice_referee.games.match import AnyGame
from voice_referee.games.registry import GAMES
from voice_referee.games.workshop import SketchT, Workshop
from voice_referee.russian import sentences

GAME: AnyGame
WORKSHOP: Workshop[Any]
GAME, WORKSHOP = next((game, game.workshop) for game in GAMES.values() if game.workshop)

MOST_STEPS_BACK = 50
WHO_SEARCHES = "Кто будет искать клад? Скажите «отдай остальным», «отдай компьютеру» или «дуэль»."
_FREE_HAND = (
    "Диктуйте стены, ямы и прочее или скажите «остальное придумай сам». В конце скажите «готово»."
)


class Shelf(Frozen):
    format: Literal[1] = 1
    mazes: tuple[Drawing, ...] = ()


class Duel(Frozen):
    """The first of its two mazes is ready, and the opponent is dictating the second."""

    first: Drawing
    names: tuple[str, ...]  # the first author and the opponent, if they have names


class Desk(Frozen, Generic[SketchT]):
    format: Literal[1] = 1
    sketches: tuple[SketchT, ...] = ()  # after each step; the last is the present one
    author: str | None = None  # "" for none of the company
    duel: Duel | None = None
    # The game that was interrupted. If no other has been played since, a restart returns here.
    interrupted: str | None = None
    given: tuple[Drawing, ...] = ()  # last played; they can still be kept
    hidden: str = ""  # the board that was put away for a duel
    exposed: bool = False  # that board has been looked at since
    read: bool = False  # aloud, so that it is no test for one who plays alone

    @property
    def sketch(self) -> Any:
        return self.sketches[-1] if self.sketches else WORKSHOP.sketch_type()

    @property
    def has_draft(self) -> bool:
        return self.duel is not None or self.sketch != WORKSHOP.sketch_type()

    @property
    def drawing(self) -> Drawing:
        return self.signed(self.sketch)

    def signed(self, sketch: SketchT) -> Drawing:
        return WORKSHOP.drawn(sketch).model_copy(update={"author": self.author})

    def showing(self, sketch: SketchT) -> Self:
        sketch = WORKSHOP.paired(sketch, self.duel.first if self.duel else None)
        earlier = self.sketches[-MOST_STEPS_BACK:] or (self.sketch,)
        return self if sketch == self.sketch else self.but(sketches=(*earlier, sketch))

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


DESK: Document[Desk[Any]] = Document(
    "maze-draft",
    Desk[WORKSHOP.sketch_type],  # type: ignore[name-defined]
    "черновика",
    "Черновик лабиринта повреждён или сохранён более новой версией.",
)
SHELF = Document(
    "mazes",
    Shelf,
    "лабиринтов",
    "Сохранённые лабиринты повреждены или записаны более новой версией.",
)


@dataclass(frozen=True)
class DictationScene:
    """The players may be listening at any time, so nothing here tells where things are."""

    desk: Desk[Any]
    chosen: Choices  # the rules that the maze will be played by
    stage: ClassVar[Stage] = Stage.DICTATION
    match: ClassVar[None] = None
    scopes: ClassVar[tuple[str, ...]] = tuple(
        f"dictation.{scope}" for scope in ("sketch", "cell", "giving", "shelf")
    )

    def recap(self) -> str:
        which = "второго лабиринта для дуэли" if self.desk.duel else "лабиринта"
        return sentences(f"Идёт диктовка {which}. Остальным слушать нельзя.", self.reminder())

    def reminder(self) -> str:
        return WORKSHOP.wanted(self.desk.sketch) or _FREE_HAND

    def not_now(self) -> str:
        return sentences("Сейчас идёт диктовка.", self.reminder())

    def help(self) -> Sequence[str]:
        first, *rest = WORKSHOP.help()
        return (
            sentences(first, WORKSHOP.wanted(self.desk.sketch)),
            *rest,
            "Готовый лабиринт отдают словами «отдай остальным», «отдай компьютеру», «дуэль» "
            "или «дуэль с компьютером». Чтобы он не пропал, скажите «сохрани». "
            "Команда «сотри всё» очистит черновик, а «отложи диктовку» прервёт её.",
        )

    def rules(self) -> Sequence[str]:
        return self.help()
