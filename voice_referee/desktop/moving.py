"""Carries saves to and from another device, in one file."""

from pathlib import Path

from voice_referee.dialogue.moving.receiving import receive
from voice_referee.dialogue.moving.sending import send
from voice_referee.dialogue.saving.documents import writing
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.storage.folder_store import FolderStore
from voice_referee.storage.user_files import new_file, unopened


def export_saves(home: Path, path: Path) -> str:
    """Says what was left out, if anything was."""
    with new_file(path) as file, FolderStore(home).alongside() as store:
        return send(Saves(store), file.write)


def import_saves(home: Path, path: Path) -> str:
    """Says what came of it."""
    try:
        file = path.open("rb")
    except (OSError, ValueError) as error:
        raise unopened(path, error) from None
    with file, FolderStore(home).exclusively() as store:
        saves = Saves(store)
        with writing("Не могу добавить игры, поэтому ничего не изменилось"), store.all_or_nothing():
            return receive(saves, file)
