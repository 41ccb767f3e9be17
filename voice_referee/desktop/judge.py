"""What the referee makes of single recordings, outside any game."""

import time
from collections.abc import Sequence
from pathlib import Path

from voice_referee.audio.recordings import check_recording, read_recording
from voice_referee.desktop import engines
from voice_referee.desktop.manner import Manner
from voice_referee.desktop.printing import print_json
from voice_referee.desktop.telling import print_only
from voice_referee.dialogue.contexts import context_named, grammar_in
from voice_referee.dialogue.verdict import gravest_verdict
from voice_referee.hearing.listener import Listener
from voice_referee.hearing.news import NO_SPEECH

_MOST_MINUTES = 1


def judge_recordings(paths: Sequence[Path], context: str, manner: Manner) -> None:
    """Prints a JSON line for each."""
    for path in paths:
        check_recording(path, _MOST_MINUTES)
    grammar = grammar_in(context)
    listener = Listener(engines.ready_recognizer(manner.engine, manner.model, grammar, print_only))
    for path in paths:
        began = time.perf_counter()
        utterances = [
            heard
            for block in read_recording(path)
            for heard in listener.feed(block, lambda: grammar)
        ]
        utterances += listener.finish(lambda: grammar)
        if not utterances:
            print_only(NO_SPEECH, str(path))
        gravest = gravest_verdict(utterances, context_named(context))
        heard = gravest.heard
        print_json(
            **gravest.fields(),
            confidence=round(heard.confidence, 3) if heard.meaning else None,
            ms=round((time.perf_counter() - began) * 1000),
        )
