"""Every form of reply in «Цепочка», with 0, 1, 2, 5 and 21 of each thing that can have them."""

from itertools import chain

from tests.games.chain import market
from tests.games.chain.play import MIXES, drawn, finished, random_game, stacked, started
from tests.support.wording import endings
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.telling.retelling import retold
from voice_referee.errors import RefusalError
from voice_referee.games.chain.game import CHAIN
from voice_referee.games.chain.options import Options
from voice_referee.games.chain.player import storyteller
from voice_referee.games.contract import Change, Choices

AMOUNTS = (0, 1, 2, 5, 21)


def every_reply():
    yield from CHAIN.setup_help
    yield from _about_options()
    yield from _refusals()
    yield from _at_the_market()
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


def _at_the_market():
    yield from _during(started().play("pick 1"))
    rare = [drawn(market.laid_out("03 12", "34 25", turns=1), 2)]
    rare += [drawn(market.laid_out("01 33", "05 00 11 12 15 22", turns=1, score="pips"), 2)]
    rare += [drawn(market.laid_out("03 22", "34 24", turns=1), 2)]
    rare += [drawn(market.laid_out("12 00", "23 34", only=True), 2)]
    rare += [market.laid_out("25 11", "24 56 12", turns=1).changed(Change("skip", 1)).play("draw")]
    for match in (*map(market.random_game, range(20)), *rare):
        yield from _during(match)
        for steps in range(1, len(match.states)):
            yield from filter(None, [CHAIN.warning(match.rewound(steps).table)])
        for topic in ("pool", "sack", "rejects"):
            yield from filter(None, CHAIN.informant.explain(match.table.options, topic))


def _about_options():
    counted = [{"rounds": n or 1, "race": n, "bends": n} for n in AMOUNTS]
    with_market = [{"preset": "market", **mix} for mix in market.MIXES]
    for values in (*MIXES, *counted, *with_market, {"story": False, "undo": False}):
        options = Options(**values)
        yield CHAIN.narrator.describe(options)
        yield from (CHAIN.narrator.describe_option(options, name) for name in Options.model_fields)
        yield from CHAIN.narrator.help(options)
        yield from CHAIN.narrator.rules(options)


def _refusals():
    wrong = [{"size": 1}, {"rounds": 0}, {"bends": 1}, {"race": 1}, {"race": 21}]
    wrong += [{"race": 2, "score": "pips"}, {"race": 2, "bends": 2}]
    asked = [(Choices(options=options), 2) for options in wrong]
    asked += [(Choices(preset="market", options={"reserve": True}), 2)]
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
