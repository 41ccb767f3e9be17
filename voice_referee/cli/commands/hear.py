import time
from collections.abc import Mapping, Sequence

from voice_referee.audio.recordings import check_recording, whole_recording
from voice_referee.cli.flags import Flags
from voice_referee.desktop import engines
from voice_referee.desktop.given_voices import prints_of
from voice_referee.desktop.printing import print_decision
from voice_referee.desktop.telling import print_only
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.rehearsal import Rehearsal
from voice_referee.dialogue.voiceprint import Voiceprint
from voice_referee.hearing.native import native_listener
from voice_referee.hearing.news import NO_SPEECH
from voice_referee.hearing.recognizer import at_once
from voice_referee.hearing.recordings import answers, gravest

_MOST_MINUTES = 1


def run(flags: Flags) -> int:
    for path in flags.files:
        check_recording(path, _MOST_MINUTES)
    voices = prints_of(flags.voice)
    grammar = _rehearsal(flags.context, voices).grammar()
    recognizer = engines.ready_recognizer(flags.engine, flags.model, grammar, print_only)
    listener = native_listener(recognizer)
    for path in flags.files:
        session, began = _rehearsal(flags.context, voices), time.perf_counter()
        if not (exchange := gravest(at_once(answers(whole_recording(path), listener, session)))):
            print_only(NO_SPEECH, str(path))
            exchange = session.hear(Heard(""))
        confidence = exchange.verdict.confidence if exchange.verdict else None
        print_decision(
            exchange,
            flags.explain,
            speaker=exchange.speaker,
            confidence=confidence and round(confidence, 3),
            ms=round((time.perf_counter() - began) * 1000),
        )
    return 0


def _rehearsal(context: str, voices: Mapping[str, Sequence[Voiceprint]]) -> Rehearsal:
    session = Rehearsal(context, voices, alone=bool(voices))
    for name, prints in voices.items():
        session.learn_voice(name, prints)
    return session
