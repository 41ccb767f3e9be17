"""Puts the phrases of one or more steps together into a reply."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from voice_referee.games.address import spoken_names
from voice_referee.games.contract import Player, Step
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.player.fates import Deed, fate, gathered, news
from voice_referee.games.labyrinth.player.ledger import holdings
from voice_referee.games.labyrinth.player.phrases import EMPTINESS, REFUSALS, Scene, phrase
from voice_referee.games.labyrinth.player.wording import (
    BULLETS,
    MINES,
    TOWARDS,
    LabyrinthTable,
    has_rivals,
)
from voice_referee.russian import capitalized, count, listing, sentences

Steps = Sequence[Step[ev.AnyEvent]]

# When only computers are left, more of their steps than this are not worth hearing.
_MOST_UNWATCHED_STEPS = 4
_SPENDINGS = (ev.Blasted, ev.BlastFailed, ev.Hit, ev.Missed, ev.Stunned)
_FINDS = (
    ev.Pit,
    ev.Arsenal,
    ev.Treasure,
    ev.River,
    ev.Den,
    ev.Hospital,
    ev.Lair,
    ev.Landmark,
    ev.Met,
)
# These are about somebody else or about all, so what the actor has left comes before them.
_AFTER_THE_STOCK = (ev.Skipped, ev.Caught, ev.Freed, ev.Torch, ev.TimeUp)


def narrate(table: LabyrinthTable, since: int, brief: bool) -> str:
    for index, step in enumerate(table.steps[since:], since):
        if step.player is None and step.events:  # a change at the table
            # That a team starts together is one of the rules, and has been told with them.
            events = [it for it in news(table, index) if index or not isinstance(it, ev.Met)]
            return sentences(
                _actions(replace(table, steps=table.steps[:index]), since, brief),
                _tell(events, scene_of(table, None, brief)),
                narrate(table, index + 1, brief),
            )
    return _actions(table, since, brief)


def _actions(table: LabyrinthTable, since: int, brief: bool) -> str:
    steps = [
        replace(step, events=tuple(news(table, index)))
        for index, step in enumerate(table.steps[since:], since)
        if step.player is not None
    ]
    watched = _watched(table, steps)
    parts = []
    for index, (player, run) in enumerate(_runs(table, steps[:watched])):
        seat = table.seats[player]
        scene = scene_of(table, player, brief or seat.level is not None)
        if index == 0 and not scene.brief:
            stock, alike = _ammunition_left(table, since), _alike_before(table, since)
            scene = replace(scene, stock=stock, told_before=alike)
        text, name = _tell_run(run, scene), scene.names[player]
        if not scene.brief and len(steps) == 1:
            text = sentences(text, _ways_left(table))
        is_clear = (index == 0 and seat.level is None) or text.startswith(f"{name} ")
        parts.append(text if is_clear else f"{name}: {text}")
    if watched < len(steps):
        ending = [event for event in steps[-1].events if isinstance(event, ev.Won | ev.NobodyWon)]
        parts += ["Дальше компьютер играет сам.", _tell(ending, scene_of(table, None, brief))]
    return sentences(*parts)


def likely_replies(table: LabyrinthTable, brief: bool) -> list[str]:
    """To a step or a blast, each way."""
    kinds, scene = (ev.Moved, ev.Blocked, ev.Blasted), scene_of(table, 0, brief)
    scenes = [replace(scene, told_before=times) for times in range(len(REFUSALS))]
    events = [kind(player=0, direction=way) for kind in kinds for way in TOWARDS]
    return list(dict.fromkeys(_tell([event], each) for each in scenes for event in events))


def _alike_before(table: LabyrinthTable, index: int) -> int:
    kind = table.steps[index].events[0].kind
    return sum(step.events[0].kind == kind for step in table.steps[1:index])


def _ways_left(table: LabyrinthTable) -> str:
    """For those who play with no pencil: what has not been refused in this turn."""
    last = table.steps[-1]
    run = takewhile(lambda it: it.player == last.player and _refused_way(it), reversed(table.steps))
    refused = set(map(_refused_way, run))
    left = [way for way in TOWARDS.values() if way not in refused]
    if not table.options.landmarks or table.options.wall_ends_turn or not 0 < len(left) <= 2:
        return ""
    return f"Остаются {listing(left)}." if left[1:] else f"Остаётся только {left[0]}."


def scene_of(table: LabyrinthTable, actor: int | None, brief: bool) -> Scene:
    options = table.options.for_player(actor or 0)
    return Scene(options, spoken_names(table.seats), actor, has_rivals(table), brief)


def _runs(table: LabyrinthTable, steps: Steps) -> list[tuple[Player, Steps]]:
    """Each player's steps in a row, until somebody else is named: then he needs naming again."""
    runs: list[tuple[Player, Steps]] = []
    unbroken = None
    for step in steps:
        player = step.player or 0
        earlier: Steps = runs.pop()[1] if player == unbroken else []
        runs.append((player, [*earlier, step]))
        named = {who for event in step.events for who, _ in fate(event, table.options, player)}
        unbroken = None if named - {player} else player
    return runs


def _watched(table: LabyrinthTable, steps: Steps) -> int:
    """How many of the steps to tell in full."""
    if len(steps) <= _MOST_UNWATCHED_STEPS:
        return len(steps)
    ledger = holdings(table.options, len(table.seats), table.steps)
    people = [player for player, seat in enumerate(table.seats) if seat.level is None]
    if not people or not all(ledger[player].out for player in people):
        return len(steps)
    watched = 0
    for number, step in enumerate(steps, 1):
        if any(isinstance(event, ev.Out) and event.player in people for event in step.events):
            watched = number
    return watched if len(steps) - watched > _MOST_UNWATCHED_STEPS else len(steps)


def _tell_run(steps: Steps, scene: Scene) -> str:
    """One player's steps in a row, with refused steps merged: «Влево и вверх нельзя»."""
    parts = []
    for refused, run in groupby(steps, lambda step: bool(_refused_way(step))):
        if refused:
            ways = listing(dict.fromkeys(map(_refused_way, run)))
            parts.append(f"{capitalized(ways)} {scene.varied(REFUSALS)}.")
        else:
            parts += [_tell(step.events, scene) for step in run]
    return sentences(*parts)


def _refused_way(step: Step[ev.AnyEvent]) -> str:
    match step.events:
        case (ev.Blocked(direction=direction),) if direction:
            return TOWARDS[direction]
    return ""


def _tell(events: Sequence[ev.AnyEvent], scene: Scene) -> str:
    parts: list[str | Deed] = []
    stock = scene.stock if events and isinstance(events[0], _SPENDINGS) else ""
    for event, times in _merged(events):
        if isinstance(event, _AFTER_THE_STOCK):
            parts.append(stock)
            stock = ""
        deeds = fate(event, scene.options, scene.actor, times)
        if not deeds or isinstance(event, ev.Hit):
            parts.append(phrase(event, replace(scene, times=times)))
        parts += deeds
    told = gathered([*parts, stock], scene.names)
    stepped = events and isinstance(events[0], ev.Moved)
    return sentences(*(_run_on(told, events, scene) if stepped else told))


def _run_on(parts: list[str], events: Sequence[ev.AnyEvent], scene: Scene) -> list[str]:
    """A bare «Влево.» would sound like a command, so it runs on into what was found."""
    way, *rest = parts
    finds = [event for event in events if isinstance(event, _FINDS) and event.player == scene.actor]
    if not finds:
        pause = "" if scene.brief else ","
        return [f"{way}{pause} {scene.varied(EMPTINESS)}.", *rest]
    if finds[0] is not events[1]:
        return [f"{way}, проход есть.", *rest]
    return [f"{way}, {rest[0][0].lower()}{rest[0][1:]}", *rest[1:]]


def _merged(events: Sequence[ev.AnyEvent]) -> Iterator[tuple[ev.AnyEvent, int]]:
    """Each event and how many times it came. A player's skips are gathered at the first."""
    order: dict[ev.AnyEvent, int] = {
        event: events.index(event) for event in events if isinstance(event, ev.Skipped)
    }
    placed = sorted(enumerate(events), key=lambda it: order.get(it[1], it[0]))
    for event, repeats in groupby(event for _, event in placed):
        yield event, len(list(repeats))


def _ammunition_left(table: LabyrinthTable, index: int) -> str:
    """After a blast or a shot, unless the game is over or more has been said about the stock."""
    step = table.steps[index]
    kinds = {event.kind for event in step.events}
    if step.player is None or kinds & {"won", "nobody_won", "stranded"}:
        return ""
    if not isinstance(step.events[0], _SPENDINGS):
        return ""
    has = holdings(table.options, len(table.seats), table.steps[: index + 1])[step.player]
    left, noun = (
        (has.bullets, BULLETS) if kinds & {"hit", "missed", "stunned"} else (has.mines, MINES)
    )
    return f"В запасе {count(left, noun)}." if left else f"{capitalized(noun.many)} больше нет."
