"""Puts the loop together for live play and for recordings."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from voice_referee.audio.devices import full_name
from voice_referee.audio.echo import EchoGuard
from voice_referee.audio.recordings import WaveWriter, is_a_record
from voice_referee.audio.sound_card import SoundCard
from voice_referee.desktop import engines
from voice_referee.desktop.loop import Loop
from voice_referee.desktop.manner import Manner
from voice_referee.desktop.microphone import LiveSource
from voice_referee.desktop.output import Output
from voice_referee.desktop.printing import printer
from voice_referee.desktop.recorded import RecordedSource
from voice_referee.desktop.speech import Speech
from voice_referee.desktop.telling import Tell, print_only
from voice_referee.dialogue.session import Session
from voice_referee.hearing.listener import Listener
from voice_referee.hearing.native import native_listener
from voice_referee.hearing.sound import Notice
from voice_referee.storage.user_files import check_free

_KEY_ADVICE = Notice("Нажимайте клавишу ввода и затем говорите.")


def play_live(session: Session, manner: Manner) -> None:
    with ExitStack() as stack:
        recording = _open_recording(stack, manner.record)
        card = stack.enter_context(closing(open_sound_card(manner)))
        output = Output(
            printer(manner.as_json, manner.explain),
            lambda: session.settings,
            open_speech(stack, card),
        )
        source = LiveSource(card, recording)
        load = _loader(session, manner, source.now, output.notify_and_wait)
        loop = Loop(session, source, output, load)
        source.someone_speaking = lambda: loop.someone_speaking
        if manner.push_to_talk:
            source.first_notices.append(_KEY_ADVICE)
        if card.can_hear:
            loop.start_listening()
            card.read()  # nobody was listening yet
        loop.run(manner.start_at_once, manner.code)


def play_recordings(
    session: Session, paths: Sequence[Path], manner: Manner, speech: Speech | None = None
) -> None:
    """`speech`, if there is any, gets the recordings as well as the replies."""
    source = RecordedSource(paths)
    with ExitStack() as stack:
        if manner.record and not speech:
            speech = open_speech(stack, None, manner.record)
        source.monitor = speech.play if speech else None
        output = Output(
            printer(manner.as_json, manner.explain), lambda: session.settings, speech, in_turns=True
        )
        loop = Loop(session, source, output, _loader(session, manner, source.now, print_only))
        loop.start_listening()
        loop.run(manner.start_at_once, manner.code)


def open_sound_card(manner: Manner) -> SoundCard:
    return SoundCard(full_name(manner.microphone, "input"), full_name(manner.speaker, "output"))


def open_speech(stack: ExitStack, card: SoundCard | None, record: Path | None = None) -> Speech:
    return Speech(engines.load_voice(print_only), card, _open_recording(stack, record))


def _open_recording(stack: ExitStack, path: Path | None) -> WaveWriter | None:
    if path is None:
        return None
    check_free(path, is_a_record)
    return stack.enter_context(closing(WaveWriter(path)))


def _loader(
    session: Session, manner: Manner, clock: Callable[[], float], tell: Tell
) -> Callable[[], Listener]:
    def load() -> Listener:
        with ThreadPoolExecutor(1) as other_core:
            grammar = other_core.submit(session.grammar)
            recognizer = engines.load_recognizer(manner.engine, manner.model, tell)
        engines.prepared(recognizer, grammar.result())
        listener = native_listener(recognizer, clock, EchoGuard())
        listener.button.needed = manner.push_to_talk
        return listener

    return load
