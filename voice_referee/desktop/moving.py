"""Carries saves to and from another device, in one file."""

from pathlib import Path

from voice_referee.desktop.printing import print_line
from voice_referee.desktop.telling import print_only
from voice_referee.dialogue.bundle import MOST_MEGABYTES, exported, take_in
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.storage import folders
from voice_referee.storage.folder_store import FolderStore
from voice_referee.storage.user_files import read_at_most, write_new


def export_saves(path: Path) -> None:
    saves = Saves(FolderStore(folders.home()))
    write_new(path, exported(saves))
    for trouble in saves.take_troubles():
        print_only(trouble)
    print_line(f"Игры, счёт и лабиринты записаны в файл {path}.")


def import_saves(path: Path) -> None:
    data = read_at_most(path, MOST_MEGABYTES * 2**20 + 1)
    with FolderStore(folders.home()).exclusively() as store:
        print_line(take_in(Saves(store), data))
