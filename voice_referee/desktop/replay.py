"""Looks back on the last finished game."""

from pathlib import Path

from voice_referee.desktop.printing import print_line
from voice_referee.desktop.telling import print_only
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.errors import RefusalError
from voice_referee.replay import is_a_page, page
from voice_referee.storage import folders
from voice_referee.storage.folder_store import FolderStore
from voice_referee.storage.user_files import check_free, new_file


def replay(page_path: Path | None) -> None:
    if page_path:
        check_free(page_path, is_a_page)
    with FolderStore(folders.home()).alongside() as store:
        saves = Saves(store)
        # A game whose last step is lost is no longer over, and still has its secrets.
        saved = next((each for each in saves.games(over=True) if each.match.over), None)
        for trouble in saves.take_troubles():
            print_only(trouble)
        if saved is None:
            raise RefusalError("Законченных игр пока нет.")
        saves.uncover(saved.card.boards)
    match = saved.match
    print_line(match.game.chronicler.story(match.table, match.states))
    if page_path:
        with new_file(page_path, is_a_page) as file:
            file.write(page(match).encode())
