"""Everything that the Labyrinth's narrator, lesson and story can say, with 0, 1, 2, 5 and 21."""

from collections.abc import Iterator
from itertools import chain, product
from typing import get_args

from tests.games.labyrinth.play import NAMES, Game, drawn, recorded_game
from tests.support.crews import dealt, moves
from tests.support.random_games import checked_game
from tests.support.wording import endings
from voice_referee.games.address import UNNAMED
from voice_referee.games.contract import Seat, Step, Table
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.labyrinth.options import LANDMARKS, Features, Options
from voice_referee.games.labyrinth.player import storyteller
from voice_referee.games.labyrinth.referee.option_values import SETTABLE
from voice_referee.games.labyrinth.tempers import EARSHOT, TEMPERS

AMOUNTS = (0, 1, 2, 5, 21)
NARRATOR = LABYRINTH.narrator
_AFTER_A_STEP = {"pit", "river", "den", "hospital", "displaced", "landmark", "lair"}
PEOPLE = tuple(Seat(name=name) for name in NAMES[:3])
WITH_YOU = (PEOPLE[0], Seat(name=UNNAMED), PEOPLE[2])


def every_reply() -> Iterator[str]:
    """Each distinct text once, always in the same order."""
    texts = [*_about_options(), *_about_events(), *_about_games(), *_lesson(), *_colour()]
    texts += LABYRINTH.setup_help
    return iter(dict.fromkeys(filter(None, texts)))


def every_event() -> Iterator[ev.AnyEvent]:
    """Each kind of event with every mix of values."""
    for event_type in get_args(ev.AnyEvent):
        fields = event_type.model_fields
        for values in product(*(_values(name, field.annotation) for name, field in fields.items())):
            event = event_type(**dict(zip(fields, values, strict=True)))
            if isinstance(event, ev.Growl) and event.steps > EARSHOT:
                continue
            if not isinstance(event, ev.Blocked) or bool(event.direction) == (
                event.action == "move"
            ):
                yield event


def _values(name, annotation):
    if annotation is bool:
        return (True, False)
    if annotation is int:
        signed, others = (*AMOUNTS, -2), dict.fromkeys(("victim", "by", "receiver"), (1,))
        return {"player": (0,), "right": signed, "down": signed, **others}.get(name, AMOUNTS)
    if annotation == int | None:
        return (None, 1) if name == "by" else (None, *range(LANDMARKS))
    if annotation == tuple[int, ...]:
        return [(1,), (1, 2), *[()] * (name == "allies")]
    return [
        value
        for part in get_args(annotation)
        for value in get_args(part) or [None if part is type(None) else part]
    ]


def every_options() -> Iterator[Options]:
    fields = Options.model_fields
    counted = [name for name in SETTABLE if name in fields and fields[name].annotation is int]
    for amount in AMOUNTS:
        values = dict.fromkeys(counted, amount)
        values |= {
            "river_drift": min(amount, 3),
            "infection_turns": max(amount, 1),
            "torch_rounds": max(amount, 1),
        }
        yield Options(**values, hospitals=amount, preset="pirate", goal="carry", river="line")
    for name in ("preset", *SETTABLE):
        if name in fields and name not in counted:
            for value in _values(name, fields[name].annotation):
                yield Options(**{"bullets": 3 * (name in ("hit", "shot_range")), name: value})
    for level in TEMPERS:
        yield dealt(2, 0, minotaur=level).table.options
    yield Options(preset="party", bullets=3, hit="out", shot_range="adjacent")
    yield Options(preset="duel", second_maze=Features(width=12, height=11, pits=0, arsenals=0))


def _about_options():
    for options in every_options():
        yield NARRATOR.describe(options)
        yield from (NARRATOR.describe_option(options, name) for name in ("preset", *SETTABLE))
        yield from (*NARRATOR.help(options), *NARRATOR.rules(options))


def _about_events():
    events = list(every_event())
    runs = [(event,) for event in events]
    runs += [(ev.Moved(player=0, direction="down"), e) for e in events if e.kind in _AFTER_A_STEP]
    runs += [
        (kind(player=0),) * times for kind in (ev.Skipped, ev.Drifted) for times in AMOUNTS[1:]
    ]
    runs += [(ev.Treasure(player=1, taken=taken),) for taken in (True, False)]
    runs += [(ev.Treasure(player=0), ev.Treasure(player=1), ev.Treasure(player=2))]
    runs += [(ev.Treasure(player=0), ev.Treasure(player=1))]
    games = [(Options(mines=1), PEOPLE[:1]), (Options(mines=1, bullets=1, hit="out"), PEOPLE)]
    for level, seats in product(("easy", "normal"), (PEOPLE[:1], PEOPLE, WITH_YOU)):
        games += [(Options(minotaur=level, teams="together", torches=3, bullets=1), seats)]
    games += [(Options(bullets=1, skip_turns=n), WITH_YOU) for n in (0, 1)]
    games += [
        (Options(mines=n + 1, bullets=n + 1, skip_turns=n, goal="carry", fakes=n), PEOPLE)
        for n in AMOUNTS
    ]
    for options, seats in games:
        yield NARRATOR.answer(Table(options, seats, ()), 0, "why")
        for run in runs:
            needs = {"stunned": options.bullets, "torch": options.torches}
            if not needs.get(run[0].kind, True):
                continue
            if len(seats) > 1 or all(map(_possible_alone, run)):
                table = Table(options, seats, (Step(None, "", ()), Step(0, "", run)))
                yield from (NARRATOR.narrate(table, 1, brief) for brief in (False, True))
                queries = ("status", "why", "torches", "where_minotaur")
                yield from (NARRATOR.answer(table, 0, query) for query in queries)
                yield from (LABYRINTH.warning(table), LABYRINTH.stakes(table))
                if len(seats) > 1:
                    yield LABYRINTH.digest.highlights(table, 1)


def _possible_alone(event):
    needs_others = event.kind in ("hit", "missed", "displaced", "met", "handed")
    names_others = getattr(event, "allies", ()) or getattr(event, "by", None) == 1
    return not (needs_others or names_others) and getattr(event, "player", 0) == 0


def _about_games():
    for name, settings in (("sample", {}), ("pirate", {"players": 3, "preset": "pirate"})):
        game = Game(drawn(name), **settings)
        for command, _ in recorded_game(name):
            yield game.play(command).said()
        yield game.story()
    for players, level in ((1, "easy"), (3, "normal")):
        for match in moves(dealt(players, 3, minotaur=level)):
            yield NARRATOR.narrate(match.table, len(match.states) - 1, False)
        yield from endings(match)
    for seed in range(20):
        yield from endings(checked_game(seed))
    computers = (PEOPLE[0], Seat(name="Робот", level="easy"), Seat(name="Пират", level="easy"))
    left = Step(0, "give_up", (ev.Out(player=0, reason="gave_up"),))
    passes = [Step(1, "pass", (ev.Passed(player=1),))] * 9
    won = Step(2, "move up", (ev.Won(player=2, turns=5),))
    yield NARRATOR.narrate(Table(Options(), computers, (left, *passes, won)), 0, False)


def _colour():
    for wordings in (storyteller.PROLOGUES, storyteller.MOMENTS):
        yield from chain(*wordings.values())
    yield LABYRINTH.digest.nothing


def _lesson():
    for lesson in LABYRINTH.lessons.values():
        yield from (text for text, _ in lesson.tasks)
        yield lesson.farewell
