"""Dictated mazes that are kept for another day. They go by their numbers in the list."""

from collections.abc import Iterator, Sequence

from voice_referee.dialogue.evening.dictation import DESK, SHELF, WHO_SEARCHES, WORKSHOP, Shelf
from voice_referee.dialogue.evening.pending import Awaiting, MazeChoice
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.dictation import sit_down, told
from voice_referee.dialogue.reply import Reply
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Drawing
from voice_referee.russian import cardinal, listing

MOST_KEPT = 10  # an answer is a number up to ten
NONE_KEPT = "Сохранённых лабиринтов нет. Скажите «я продиктую лабиринт», чтобы сделать свой."


def keep(state: DialogueState, request: Request) -> Reply:
    """The one being dictated, or else the last that were played."""
    mazes = state.saves.document(DESK).given
    if scene := state.dictation:
        WORKSHOP.check(scene.desk.sketch, scene.chosen)
        mazes = (scene.desk.drawing,)
    if not mazes:
        raise RefusalError("Сохранить можно только продиктованный лабиринт.")
    kept = {maze.text: maze for maze in (*state.saves.document(SHELF).mazes, *mazes)}
    if len(kept) > MOST_KEPT:
        raise RefusalError(
            f"Больше {cardinal(MOST_KEPT, case='genitive')} лабиринтов мне не запомнить. "
            "Скажите «мои лабиринты» и удалите ненужный."
        )
    state.saves.keep(SHELF, Shelf(mazes=tuple(kept.values())))
    numbers = listing(f"номер {cardinal(list(kept).index(maze.text) + 1)}" for maze in mazes)
    return told(
        state, f"Сохранено, в списке это {numbers}. Список откроет команда «мои лабиринты»."
    )


def list_mazes(state: DialogueState, request: Request) -> Reply | Awaiting:
    if not (mazes := state.saves.document(SHELF).mazes):
        return told(state, NONE_KEPT)
    closing = "Какой открыть? Назовите номер. Чтобы удалить, скажите «удалить» и номер."
    return Awaiting(told(state, *entries(mazes), closing), MazeChoice())


def entries(mazes: Sequence[Drawing]) -> Iterator[str]:
    for number, maze in enumerate(mazes, 1):
        try:
            summary = WORKSHOP.summary(WORKSHOP.traced(maze))
        except RefusalError:
            summary = "запись повреждена"
        author = f", автор {maze.author}" if maze.author else ""
        yield f"Номер {cardinal(number)}: {summary}{author}."


def reopen(state: DialogueState, request: Request) -> Reply:
    """It takes the place of the draft, which is one step back."""
    maze, desk = (
        state.saves.document(SHELF).mazes[_place(state, request)],
        state.saves.document(DESK),
    )
    try:
        sketch = WORKSHOP.traced(maze)
    except RefusalError:
        raise RefusalError("Эта запись повреждена, её можно только удалить.") from None
    sit_down(state, desk.showing(sketch).but(author=maze.author or None))
    onward = "Скажите «дуэль», и начнём." if desk.duel else WHO_SEARCHES
    return told(state, f"Открыт лабиринт: {WORKSHOP.summary(sketch)}.", onward)


def forget(state: DialogueState, request: Request) -> Reply:
    mazes, place = state.saves.document(SHELF).mazes, _place(state, request)
    state.saves.keep(SHELF, Shelf(mazes=mazes[:place] + mazes[place + 1 :]))
    return told(
        state, "Лабиринт удалён.", "Следующие в списке сдвинулись." * bool(mazes[place + 1 :])
    )


def _place(state: DialogueState, request: Request) -> int:
    mazes, number = state.saves.document(SHELF).mazes, int(request.arguments[0])
    if not 1 <= number <= len(mazes):
        missing = "В списке такого нет. Назовите другой номер." if mazes else NONE_KEPT
        raise RefusalError(missing)
    return number - 1
