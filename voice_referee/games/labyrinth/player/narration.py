"""Puts the phrases of one or more steps together into a reply."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from voice_referee.games.address import spoken_names
from voice_referee.games.contract import Player, Step
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.player.fates import Deed, fate, gathered, news
from voice_referee.games.labyrinth.player.ledger import holdings
from voice_referee.games.labyrinth.player.phrases import Scene, phrase
from voice_referee.games.labyrinth.player.wording import (
    BULLETS,
    MINES,
    TOWARDS,
    LabyrinthTable,
    is_shared,
)
from voice_referee.russian import capitalized, count, listing, sentences

Steps = Sequence[Step[ev.AnyEvent]]

# When only computers are left, more of their steps than this are not worth hearing.
_MOST_UNWATCHED_STEPS = 4
_SPENDINGS = (ev.Blasted, ev.BlastFailed, ev.Hit, ev.Missed)
_FINDS = (ev.Pit, ev.Arsenal, ev.Treasure, ev.River, ev.Den, ev.Hospital)


def narrate(table: LabyrinthTable, since: int, brief: bool) -> str:
    for index, step in enumerate(table.steps[since:], since):
        if step.player is None and step.events:  # a change at the table
            return sentences(
                _actions(replace(table, steps=table.steps[:index]), since, brief),
                _tell(step.events, scene_of(table, None, brief)),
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
            scene = replace(scene, stock=_ammunition_left(table, since))
        text, name = _tell_run(run, scene), scene.names[player]
        is_clear = (index == 0 and seat.level is None) or text.startswith(f"{name} ")
        parts.append(text if is_clear else f"{name}: {text}")
    if watched < len(steps):
        ending = [event for event in steps[-1].events if isinstance(event, ev.Won | ev.NobodyWon)]
        parts += ["Дальше компьютер играет сам.", _tell(ending, scene_of(table, None, brief))]
    return sentences(*parts)


def likely_replies(table: LabyrinthTable, brief: bool) -> list[str]:
    """To a step or a blast, each way."""
    kinds, scene = (ev.Moved, ev.Blocked, ev.Blasted), scene_of(table, 0, brief)
    return [_tell([kind(player=0, direction=way)], scene) for kind in kinds for way in TOWARDS]


def scene_of(table: LabyrinthTable, actor: int | None, brief: bool) -> Scene:
    options = table.options.for_player(actor or 0)
    return Scene(options, spoken_names(table.seats), actor, is_shared(table), brief)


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
            parts.append(f"{capitalized(listing(dict.fromkeys(map(_refused_way, run))))} нельзя.")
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
        if isinstance(event, ev.Skipped):  # about somebody else, so the stock comes before it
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
        return [f"{way} пусто." if scene.brief else f"{way}, пусто.", *rest]  # a comma is a pause
    if finds[0] is not events[1]:
        return [f"{way}, проход есть.", *rest]
    return [f"{way}, {rest[0][0].lower()}{rest[0][1:]}", *rest[1:]]


def _merged(events: Sequence[ev.AnyEvent]) -> Iterator[tuple[ev.AnyEvent, int]]:
    """Each event and how many times it came. Skips come last, so they may be put in order."""
    skips = [event for event in events if isinstance(event, ev.Skipped)]
    others = [event for event in events if not isinstance(event, ev.Skipped)]
    for event, repeats in groupby([*others, *sorted(skips, key=skips.index)]):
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
    left, noun = (has.bullets, BULLETS) if kinds & {"hit", "missed"} else (has.mines, MINES)
    return f"В запасе {count(left, noun)}." if left else f"{capitalized(noun.many)} больше нет."
