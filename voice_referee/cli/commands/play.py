import itertools
import time
from contextlib import nullcontext
from datetime import datetime

from voice_referee.audio.native import loading_library
from voice_referee.cli.draft_flags import draft_from
from voice_referee.cli.flags import Flags, manner_from
from voice_referee.desktop.last_words import failures_spoken
from voice_referee.desktop.play_typed import play_typed
from voice_referee.desktop.telling import print_only
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.session import Session
from voice_referee.errors import RefusalError
from voice_referee.storage import folders
from voice_referee.storage.folder_store import FolderStore
from voice_referee.storage.user_files import read_voyage


def run(flags: Flags) -> int:
    live = not flags.text and not flags.audio
    with (
        failures_spoken(flags.speaker) if live else nullcontext(),
        FolderStore(folders.home()).exclusively() as store,
    ):
        session, manner = _session(flags, Saves(store, datetime.now)), manner_from(flags)
        if flags.text or (live and not _has_portaudio()):
            play_typed(session, manner)
            return 0
        with loading_library():
            from voice_referee.desktop.given_voices import prints_of
            from voice_referee.desktop.play_aloud import play_live, play_recordings

        for name, prints in prints_of(flags.voice).items():
            session.learn_voice(name, prints)
        if live:
            play_live(session, manner)
        else:
            play_recordings(session, flags.audio, manner)
    return 0


def _session(flags: Flags, saves: Saves) -> Session:
    draft = draft_from(flags, saves)
    if not (flags.new or flags.code or flags.voyage) and draft != Draft():
        print_only("Выбранное во флагах ждёт новой игры.", "чтобы начать её сразу, добавьте --new")
    seeds = None if flags.seed is None else itertools.count(flags.seed)
    wake_word = False if flags.text or flags.push_to_talk else flags.wake_word or None
    voyage = read_voyage(flags.voyage) if flags.voyage else None
    return Session(saves, draft, seeds, wake_word, time.monotonic, voyage)


def _has_portaudio() -> bool:
    from voice_referee.audio.devices import portaudio

    try:
        portaudio()
    except RefusalError as refusal:
        print_only(f"{refusal.say} Пока играем текстом.", refusal.detail)
        return False
    return True
