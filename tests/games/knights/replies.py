"""Every form of reply in «Рыцари», with 0, 1, 2, 5 and 21 of each thing that can have them."""

from itertools import chain

from tests.games.knights import sieges
from tests.games.knights.play import MIXES, lined_up, random_game, started
from tests.support.wording import endings, unnamed
from voice_referee.games.knights.game import KNIGHTS
from voice_referee.games.knights.options import Options
from voice_referee.games.knights.player import storyteller
from voice_referee.games.knights.player.siege import storyteller as siege_storyteller
from voice_referee.games.knights.referee.configuration import SETTABLE

QUERIES = ("status", "where", "why", "army both", "knight own 1", "knight black 21")
SIEGE_QUERIES = ("army black", "guards left")


def every_reply():
    yield from KNIGHTS.setup_help
    yield from _about_options()
    yield from chain(*siege_storyteller.MOMENTS.values())
    yield KNIGHTS.narrator.narrate(unnamed(sieges.started(), 1).table, 0, False)
    yield from chain(storyteller.PROLOGUES, *storyteller.MOMENTS.values())
    yield KNIGHTS.narrator.narrate(unnamed(started(), 0).table, 0, False)
    rare = (
        lined_up("55 00", "46 00", "fight all"),
        lined_up("55 00", "01 46", "fight all", "no", "no"),
        started().play("give_up"),
        started(1).play("give_up"),
        started(1, bot="easy").play("fight"),
        started().play("scout"),
        started(army=21).play("fight all"),
        started(army=28).play("fight").play("pair 28 28"),
    )
    for match in (*map(random_game, range(42)), *rare, *map(sieges.random_game, range(60))):
        yield from _during(match)


def _about_options():
    counted = [{"army": amount, "rounds": amount} for amount in (1, 2, 5, 21)]
    for values in (*MIXES, *counted, {"undo": False}, *sieges.MIXES):
        options = Options(**values)
        yield KNIGHTS.narrator.describe(options)
        yield from (
            KNIGHTS.narrator.describe_option(options, name)
            for name in (*SETTABLE, "preset", "teams")
        )
        yield from KNIGHTS.narrator.help(options)
        yield from KNIGHTS.narrator.rules(options)


def _during(match):
    narrator = KNIGHTS.narrator
    for steps in range(1, len(match.states) + 1):
        now = match.rewound(steps)
        yield from (narrator.narrate(now.table, steps - 1, brief) for brief in (False, True))
        yield from (narrator.answer(now.table, 0, query) for query in QUERIES + SIEGE_QUERIES)
        if question := narrator.question(now.table):
            yield question.text
        if not now.over:
            yield from filter(None, [KNIGHTS.warning(now.table)])
            yield KNIGHTS.advisor.hint(now.table, now.standing.turn).text
    if match.over:
        yield from endings(match)
