"""Lists the kept mazes, and writes one of them as a maze file."""

from pathlib import Path

from voice_referee.desktop.printing import print_line
from voice_referee.dialogue.evening.dictation import SHELF, WORKSHOP
from voice_referee.dialogue.handlers.kept_mazes import NONE_KEPT, entries
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices
from voice_referee.russian import sentences
from voice_referee.storage import folders
from voice_referee.storage.folder_store import FolderStore
from voice_referee.storage.user_files import write_new


def mazes(number: int | None, path: Path | None) -> None:
    """A drawing is secret, so it is printed only when asked for by its number."""
    saves = Saves(FolderStore(folders.home()))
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
    if path is None:
        print_line(drawing.text.rstrip())
        return
    write_new(path, drawing.text)
    goal = WORKSHOP.choices([drawing], Choices(), 1).options["goal"]
    flags = f"--maze {path}" + ("" if goal == "find" else f" --set goal={goal}")
    print_line(f"Записан лабиринт: {WORKSHOP.summary(sketch)}. Играть: voice-referee --new {flags}")
