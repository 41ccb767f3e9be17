"""Lists the kept mazes, and writes one of them as a maze file."""

from pathlib import Path

from voice_referee.desktop.printing import print_line
from voice_referee.desktop.telling import print_only
from voice_referee.dialogue.evening.dictation import SHELF, WORKSHOP
from voice_referee.dialogue.handlers.hidden_mazes import SPOILS_A_GAME, board_of
from voice_referee.dialogue.handlers.kept_mazes import NONE_KEPT, entries
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices
from voice_referee.russian import sentences
from voice_referee.storage import folders
from voice_referee.storage.folder_store import FolderStore
from voice_referee.storage.user_files import check_free, new_file


def mazes(number: int | None, path: Path | None) -> None:
    """A drawing is secret, so it is printed only when asked for by its number."""
    with FolderStore(folders.home()).alongside() as store:
        saves = Saves(store)
    for trouble in saves.take_troubles():
        print_only(trouble)
    kept = saves.document(SHELF).mazes
    if troubles := saves.take_troubles():
        raise RefusalError(sentences(*troubles), str(folders.home() / f"{SHELF.name}.json"))
    if number is None and path is None:
        print_line("\n".join(entries(kept)) or NONE_KEPT)
        return
    if not kept:
        raise RefusalError(NONE_KEPT)
    if number is not None and not 1 <= number <= len(kept):
        raise RefusalError("В списке такого лабиринта нет.", f"есть номера от 1 до {len(kept)}")
    drawing = kept[(number or 0) - 1]
    sketch = WORKSHOP.traced(drawing)  # refuses a damaged one
    if path:
        check_free(path, None)
    if saves.uncover([board_of(sketch)]):
        print_only(SPOILS_A_GAME)
    if path is None:
        print_line(drawing.text.rstrip())
        return
    with new_file(path) as file:
        file.write(drawing.text.encode())
    goal = WORKSHOP.choices([drawing], Choices(), 1).options["goal"]
    flags = f"--maze {path}" + ("" if goal == "find" else f" --set goal={goal}")
    print_line(f"Записан лабиринт: {WORKSHOP.summary(sketch)}. Играть: voice-referee --new {flags}")
