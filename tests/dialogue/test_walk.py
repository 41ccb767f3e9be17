from collections import Counter

from tests.support.walk import Walk
from voice_referee.dialogue.handlers.commands import COMMANDS


def test_random_conversations_keep_the_invariants():
    seen = sum((Walk(seed).run(500) for seed in range(20)), Counter())
    assert {"go_on", "restart", "reached", "confirmed", "replaced"} <= set(seen)
    assert sum(not seen["act", verb] for verb in COMMANDS) < len(COMMANDS) / 10
