"""Every form of reply in «Цепочка», with 0, 1, 2, 5 and 21 of each thing that can have them."""

from itertools import chain

from tests.games.chain.play import MIXES, drawn, finished, random_game, stacked, started
from tests.support.wording import endings
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.telling.retelling import retold
from voice_referee.errors import RefusalError
from voice_referee.games.chain.game import CHAIN
from voice_referee.games.chain.options import Options
from voice_referee.games.chain.player import storyteller
from voice_referee.games.contract import Choices

AMOUNTS = (0, 1, 2, 5, 21)


def every_reply():
    yield from CHAIN.setup_help
    yield from _about_options()
    yield from _refusals()
    choosing = drawn(stacked("35 00", "13 66 15"), 3)
    for match in (*map(random_game, range(28)), choosing.play("draw").play("number 0")):
        yield from _during(match)
    long_match = finished(started(rounds=21))
    yield CHAIN.narrator.narrate(long_match.table, 0, brief=False)
    left_to_computers = started(1, bots=("easy", "hard")).play("give_up")
    yield CHAIN.narrator.narrate(left_to_computers.table, 1, brief=False)
    yield from endings(started().play("give_up"))
    yield from chain(storyteller.PROLOGUES, *storyteller.MOMENTS.values())
    yield CHAIN.digest.nothing
    robots = finished(Draft(CHAIN, bots=3).with_choices(options={"rounds": 2}).start(0))
    yield from (CHAIN.narrator.narrate(robots.table, 0, False), retold(robots, 0, "full"))


def _about_options():
    counted = [{"rounds": n or 1, "race": n, "bends": n} for n in AMOUNTS]
    for values in (*MIXES, *counted, {"story": False, "undo": False}):
        options = Options(**values)
        yield CHAIN.narrator.describe(options)
        yield from (CHAIN.narrator.describe_option(options, name) for name in Options.model_fields)
        yield from CHAIN.narrator.help(options)
        yield from CHAIN.narrator.rules(options)


def _refusals():
    wrong = [{"size": 1}, {"rounds": 0}, {"bends": 1}, {"race": 1}, {"race": 21}]
    wrong += [{"race": 2, "score": "pips"}, {"race": 2, "bends": 2}]
    asked = [(Choices(options=options), 2) for options in wrong]
    for choices, players in (*asked, (Choices(preset="duel"), 2), (Choices(), 5)):
        try:
            CHAIN.rules.configure(choices, players)
        except RefusalError as refusal:
            yield refusal.say


def _during(match):
    for steps in range(1, len(match.states) + 1):
        now = match.rewound(steps)
        yield from (CHAIN.narrator.narrate(now.table, steps - 1, brief) for brief in (False, True))
        for query in ("status", "where", "why", *sorted(CHAIN.queries)):
            yield CHAIN.narrator.answer(now.table, 0, query)
        if question := CHAIN.narrator.question(now.table):
            yield question.text
        if not now.over:
            yield CHAIN.advisor.hint(now.table, now.standing.turn).text
    if match.over:
        yield from endings(match)
