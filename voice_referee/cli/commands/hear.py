import time

from voice_referee.audio.files import check_recording, read_recording
from voice_referee.cli.contexts import grammar_in
from voice_referee.cli.engines import load_recognizer
from voice_referee.cli.flags import Flags
from voice_referee.cli.output import print_json
from voice_referee.dialogue.decision import Heard, decide
from voice_referee.hearing.listener import Listener

_MOST_MINUTES = 1
_WEIGHT = {"ignore": 0, "ask": 1, "act": 2}


def run(flags: Flags) -> int:
    for path in flags.files:
        check_recording(path, _MOST_MINUTES)
    grammar = grammar_in(flags.context)
    listener = Listener(load_recognizer(flags, grammar))
    for path in flags.files:
        began = time.perf_counter()
        utterances = [
            heard
            for block in read_recording(path)
            for heard in listener.feed(block, lambda: grammar)
        ]
        utterances += listener.finish(lambda: grammar)
        # One line for the file: the first utterance with the gravest consequence.
        heard = max(utterances, key=lambda each: _WEIGHT[decide(each)[0]], default=Heard(""))
        decision, command = decide(heard)
        print_json(
            heard=heard.text,
            decision=decision,
            command=command,
            confidence=round(heard.confidence, 3) if heard.meaning else None,
            ms=round((time.perf_counter() - began) * 1000),
        )
    return 0
