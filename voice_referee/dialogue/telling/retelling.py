"""Puts a stretch of steps into words. The words are the same however fast computers think."""

from collections.abc import Iterator
from itertools import groupby

from voice_referee.dialogue.settings import Manner
from voice_referee.games.contract import Player
from voice_referee.games.match import Match
from voice_referee.russian import sentences

_IN_FULL = "Чтобы услышать все ходы, спросите «как ходили роботы»."
_MOST_RETOLD_ALONE = 5  # with no person between them, their round would be the whole game


def retold(match: Match, since: int, manner: Manner) -> str:
    """The steps from `since` on. Those of a computer that is still moving wait for its last."""
    start = _settled(match, since)
    end = len(match.states) if match.over else _settled(match, len(match.states))
    storyteller = match.game.storyteller if manner == "storyteller" else None
    stretches = list(_stretches(match, start, end))
    if not storyteller and not any(_is_summed_up(match, first) for first, _ in stretches):
        return _narrated(match, start, end, manner) if stretches else ""
    parts = [storyteller.prologue(match.table)] if storyteller and since == 0 else []
    for first, after in stretches:
        summed_up = _is_summed_up(match, first)
        parts += [
            _highlights(match, first, after)
            if summed_up
            else _narrated(match, first, after, manner),
            storyteller.flourish(match.table.until(after)) if storyteller else "",
            _after_the_last_computer(match, after, manner) if summed_up else "",
        ]
    return sentences(*parts)


def computers_in_full(match: Match) -> str:
    """Every step of the computers' latest round of moves. Empty if they have made none."""
    moves = [index for index in range(len(match.states)) if _computer(match, index) is not None]
    if not moves:
        return ""
    first = moves[-_MOST_RETOLD_ALONE:][0] if match.watched else _round_start(match, moves[-1])
    return _narrated(match, first, moves[-1] + 1, "full")


def _narrated(match: Match, first: int, after: int, manner: Manner) -> str:
    return match.game.narrator.narrate(match.table.until(after), first, manner == "brief")


def _highlights(match: Match, first: int, after: int) -> str:
    assert match.game.digest
    return match.game.digest.highlights(match.table.until(after), first)


def _after_the_last_computer(match: Match, after: int, manner: Manner) -> str:
    """Says so if none of them did anything of note and, once in a game, how to hear more."""
    turn = match.game.rules.standing(match.states[after - 1]).turn
    if turn is None or match.table.seats[turn].level or not match.game.digest:
        return ""
    start = _round_start(match, after - 1)
    eventful = any(_highlights(match, *stretch) for stretch in _stretches(match, start, after))
    first_time = all(_computer(match, index) is None for index in range(start))
    return sentences(
        "" if eventful or len(set(match.sides)) == 1 else match.game.digest.nothing,
        _IN_FULL if first_time and manner != "brief" else "",
    )


def _is_summed_up(match: Match, index: int) -> bool:
    """Whether the step is one of several computers' that a person is waiting through."""
    if match.game.digest is None or _computer(match, index) is None:
        return False
    people, computers = _company(match, _round_start(match, index))
    return people > 0 and computers > 1


def _settled(match: Match, steps: int) -> int:
    """That many steps, less those of a computer that was to move again while a person waited."""
    if steps == 0 or not _company(match, steps)[0]:
        return steps
    turn = match.game.rules.standing(match.states[steps - 1]).turn
    while turn is not None and _computer(match, steps - 1) == turn:
        steps -= 1
    return steps


def _company(match: Match, steps: int) -> tuple[int, int]:
    """How many people and how many computers were in the game after that many steps."""
    playing = match.game.rules.standing(match.states[steps - 1]).playing
    people = sum(match.table.seats[player].level is None for player in playing)
    return people, len(playing) - people


def _stretches(match: Match, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The bounds of each computer's steps in a row, and of the steps between."""
    for _, run in groupby(range(start, end), lambda index: _computer(match, index)):
        indices = list(run)
        yield indices[0], indices[-1] + 1


def _round_start(match: Match, index: int) -> int:
    """The first of the computers' steps that run unbroken up to this one."""
    while _computer(match, index - 1) is not None:
        index -= 1
    return index


def _computer(match: Match, index: int) -> Player | None:
    """Which computer made that step, if any did."""
    player = match.table.steps[index].player
    return player if player is not None and match.table.seats[player].level else None
