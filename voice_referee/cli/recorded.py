"""Play from recordings, heard in place of the microphone."""

from collections.abc import Iterator
from contextlib import ExitStack, closing

from voice_referee.audio.files import check_recording, read_recording
from voice_referee.cli.engines import load_recognizer
from voice_referee.cli.flags import Flags
from voice_referee.cli.mouth import Mouth
from voice_referee.cli.output import show
from voice_referee.dialogue.conversation import Conversation
from voice_referee.dialogue.reply import Exchange
from voice_referee.hearing.listener import Listener
from voice_referee.language.grammar import Grammar

_MOST_MINUTES = 180
_PIECE = 2048  # samples; small enough to put each reply on the record right after its command


def play_recordings(conversation: Conversation, flags: Flags, mouth: Mouth | None = None) -> None:
    for path in flags.audio:
        check_recording(path, _MOST_MINUTES)
    with ExitStack() as stack:
        if flags.record and not mouth:
            mouth = stack.enter_context(closing(Mouth.recording(flags.record)))
        for exchange in _exchanges(conversation, flags, mouth):
            show(exchange, flags.json)
            if mouth:
                mouth.finish()
                mouth.say_through(exchange.reply, conversation.host.archive.settings)
            if conversation.host.leaving:
                return


def _exchanges(conversation: Conversation, flags: Flags, mouth: Mouth | None) -> Iterator[Exchange]:
    def grammar() -> Grammar:
        return conversation.grammar(listener.seconds)

    listener = Listener(load_recognizer(flags, conversation.grammar()))
    yield conversation.open(flags.new)
    for path in flags.audio:
        for block in read_recording(path):
            for start in range(0, len(block), _PIECE):
                if mouth:
                    mouth.play(block[start : start + _PIECE])
                for heard in listener.feed(block[start : start + _PIECE], grammar):
                    yield conversation.hear(heard, listener.seconds)
        for heard in listener.finish(grammar):
            yield conversation.hear(heard, listener.seconds)
