import time

from voice_referee.audio.recordings import check_recording, whole_recording
from voice_referee.audio.silero import Silero
from voice_referee.cli.flags import Flags
from voice_referee.desktop import engines
from voice_referee.desktop.printing import print_decision
from voice_referee.desktop.telling import print_only
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.judging.verdict import Verdict
from voice_referee.dialogue.rehearsal import Rehearsal
from voice_referee.hearing.listener import Listener
from voice_referee.hearing.news import NO_SPEECH
from voice_referee.hearing.recognizer import at_once
from voice_referee.hearing.recordings import answers, gravest

_MOST_MINUTES = 1


def run(flags: Flags) -> int:
    for path in flags.files:
        check_recording(path, _MOST_MINUTES)
    grammar = Rehearsal(flags.context).grammar()
    recognizer = engines.ready_recognizer(flags.engine, flags.model, grammar, print_only)
    listener = Listener(recognizer, Silero())
    for path in flags.files:
        session, began = Rehearsal(flags.context), time.perf_counter()
        if not (exchange := gravest(at_once(answers(whole_recording(path), listener, session)))):
            print_only(NO_SPEECH, str(path))
            exchange = session.hear(Heard(""))
        reading = exchange.verdict.reading if isinstance(exchange.verdict, Verdict) else None
        print_decision(
            exchange,
            flags.explain,
            confidence=round(reading.confidence, 3) if reading and reading.order else None,
            ms=round((time.perf_counter() - began) * 1000),
        )
    return 0
