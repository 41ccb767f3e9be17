"""Typed play. It loads nothing for sound unless it is to be recorded."""

from contextlib import ExitStack

from voice_referee.desktop.keyboard import TypedSource
from voice_referee.desktop.loop import Loop
from voice_referee.desktop.manner import Manner
from voice_referee.desktop.output import Output
from voice_referee.desktop.printing import printer
from voice_referee.dialogue.session import Session


def play_typed(session: Session, manner: Manner) -> None:
    source = TypedSource()
    with ExitStack() as stack:
        speech = None
        if manner.record:
            from voice_referee.desktop.play_aloud import open_speech

            speech = open_speech(stack, None, manner.record)
        output = Output(
            printer(manner.as_json, manner.explain), lambda: session.settings, speech, in_turns=True
        )
        Loop(session, source, output).run(manner.start_at_once, manner.code)
