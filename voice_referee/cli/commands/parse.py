import sys

from voice_referee.cli.contexts import grammar_in
from voice_referee.cli.flags import Flags
from voice_referee.cli.output import print_json
from voice_referee.dialogue.decision import Heard, decide


def run(flags: Flags) -> int:
    grammar = grammar_in(flags.context, typed=True)
    for line in sys.stdin:
        phrase = line.strip()
        decision, command = decide(Heard(phrase, grammar.parse(phrase)))
        print_json(heard=phrase, decision=decision, command=command)
    return 0
