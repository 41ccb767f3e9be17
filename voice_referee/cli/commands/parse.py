from voice_referee.cli.flags import Flags
from voice_referee.desktop.keyboard import TypedSource
from voice_referee.desktop.printing import print_decision
from voice_referee.dialogue.rehearsal import Rehearsal, named_in


def run(flags: Flags) -> int:
    for line in TypedSource():
        session = Rehearsal(flags.context, named_in(line.text))
        print_decision(session.read(line.text), flags.explain)
    return 0
