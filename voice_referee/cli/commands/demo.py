import itertools
import tempfile
from contextlib import ExitStack, closing, suppress
from importlib.resources import as_file, files
from pathlib import Path

from voice_referee.audio.files import Tape
from voice_referee.audio.sound_card import SoundCard
from voice_referee.cli.flags import Flags
from voice_referee.cli.mouth import Mouth
from voice_referee.cli.output import notice
from voice_referee.cli.recorded import play_recordings
from voice_referee.dialogue.conversation import Conversation
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.host import Host
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Drawing
from voice_referee.storage.archive import FolderArchive

_FILES = files("voice_referee") / "demo"


def run(flags: Flags) -> int:
    notice("Игрока озвучивает синтезатор Festival. Ваши сохранённые игры не затрагиваются.")
    drawing = Drawing(source="demo", text=(_FILES / "maze.txt").read_text(encoding="utf-8"))
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        archive = stack.enter_context(FolderArchive(home).exclusively())
        card = None
        with suppress(RefusalError):
            card = stack.enter_context(closing(SoundCard(None, None, listening=False)))
        tape = Tape(flags.record) if flags.record else None
        mouth = stack.enter_context(closing(Mouth(card, tape)))
        flags.audio, flags.new = [stack.enter_context(as_file(_FILES / "player.flac"))], True
        host = Host(archive, Draft().with_choices(drawings=(drawing,)), itertools.count())
        play_recordings(Conversation(host), flags, mouth)
    return 0
