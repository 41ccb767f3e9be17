import itertools
import secrets
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing

from voice_referee.cli.flags import Flags
from voice_referee.cli.output import notice, show
from voice_referee.cli.wishes import draft_from
from voice_referee.dialogue.conversation import Conversation
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.host import Host
from voice_referee.dialogue.reply import Exchange
from voice_referee.errors import RefusalError
from voice_referee.storage import folders
from voice_referee.storage.archive import FolderArchive


def run(flags: Flags) -> int:
    with FolderArchive(folders.home()).exclusively() as archive:
        draft = draft_from(flags, archive)
        if not flags.new and draft != Draft():
            notice("Выбранное во флагах ждёт новой игры (чтобы начать её сразу, добавьте --new).")
        seeds = itertools.count(secrets.randbits(48) if flags.seed is None else flags.seed)
        wake_word = False if flags.text or flags.push_to_talk else flags.wake_word or None
        conversation = Conversation(Host(archive, draft, seeds), wake_word)
        if flags.text:
            _play_typed(conversation, flags)
        elif flags.audio:
            from voice_referee.cli.recorded import play_recordings

            play_recordings(conversation, flags)
        else:
            _play_live(conversation, flags)
    return 0


def _play_live(conversation: Conversation, flags: Flags) -> None:
    from voice_referee.audio.streams import portaudio
    from voice_referee.cli.live import play_live

    try:
        portaudio()
    except RefusalError as refusal:
        notice(f"{refusal} Пока играем текстом.")
        _play_typed(conversation, flags)
    else:
        play_live(conversation, flags)


def _play_typed(conversation: Conversation, flags: Flags) -> None:
    with ExitStack() as stack:
        mouth = None
        if flags.record:
            from voice_referee.cli.mouth import Mouth

            mouth = stack.enter_context(closing(Mouth.recording(flags.record)))
        for exchange in _typed_exchanges(conversation, flags.new):
            show(exchange, flags.json, typed=True)
            if mouth:
                mouth.say_through(exchange.reply, conversation.host.archive.settings)


def _typed_exchanges(conversation: Conversation, start_at_once: bool) -> Iterator[Exchange]:
    yield conversation.open(start_at_once)
    while not conversation.host.leaving and (line := sys.stdin.readline()):
        yield conversation.read(line.strip())
