"""The story of a finished game, in a few sentences."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.geometry import Cell, distance
from voice_referee.games.labyrinth.player.wording import TURNS, LabyrinthTable
from voice_referee.games.labyrinth.referee.state import State
from voice_referee.russian import Noun, count, listing, ordinal, sentences

_TIMES = Noun("раз", "раза", "раз")
_CELLS = Noun("клетка", "клетки", "клеток", "f")
_BLASTS = Noun("взрыв", "взрыва", "взрывов")
_HITS = Noun("попадание", "попадания", "попаданий", "n")
_FALLS = Noun("полёт через яму", "полёта через яму", "полётов через яму")
_FAKES = Noun("ложный клад за воротами", "ложных клада за воротами", "ложных кладов за воротами")
# Twice is only a dead end and the way back.
_VISITS_IN_CIRCLES = 3


def story(table: LabyrinthTable, states: Sequence[State]) -> str:
    return sentences(
        _result(table, states[-1]),
        _hiding_places(table, states[0]),
        _closest(table, states),
        afterword(table, states),
    )


def afterword(table: LabyrinthTable, states: Sequence[State]) -> str:
    return sentences(_circles(table, states), _adventures(table))


def place(cell: Cell) -> str:
    column, row = cell
    return f"{ordinal(row + 1)} ряд сверху, {ordinal(column + 1, 'f')} клетка слева"


def _result(table: LabyrinthTable, last: State) -> str:
    if last.winner is None:
        return "Клад никому не достался."
    name, turns = table.seats[last.winner].name, last.walkers[last.winner].turns
    if last.walkers[last.winner].carrying == "real" and not _by_default(table):
        return f"{name} побеждает за {count(turns, TURNS)}."
    return f"{name} побеждает: соперников не осталось."


def _by_default(table: LabyrinthTable) -> bool:
    return any(isinstance(event, ev.Won) and event.by == "last" for event in table.steps[-1].events)


def _hiding_places(table: LabyrinthTable, first: State) -> str:
    if len(first.mazes) == 1:
        return f"Вот где лежал клад: {place(_treasure(first, 0))}."
    return sentences(
        *(
            f"Клад, который ищет {seat.name}: {place(_treasure(first, player))}."
            for player, seat in enumerate(table.seats)
        )
    )


def _treasure(state: State, player: Player) -> Cell:
    """Where the real treasure of that player's maze is, lying or carried."""
    walkers = state.walkers if len(state.mazes) == 1 else [state.walkers[player]]
    places = [*state.maze_of(player).treasures, *((each.cell, each.carrying) for each in walkers)]
    return next(cell for cell, kind in places if kind == "real")


def _closest(table: LabyrinthTable, states: Sequence[State]) -> str:
    gaps = {
        player: min(
            distance(state.walkers[player].cell, _treasure(state, player))
            for state in states
            if not state.walkers[player].out
        )
        for player in range(len(table.seats))
        if player != states[-1].winner
    }
    if not gaps:
        return ""
    gap = min(gaps.values())
    names = [table.seats[player].name for player in gaps if gaps[player] == gap]
    if not gap:
        verb = "добираются" if names[1:] else "добирается"
        return f"{listing(names)} {verb} до настоящего клада, но без победы."
    verb = "подходят" if names[1:] else "подходит"
    if len(gaps) == 1:
        return f"{names[0]} проходит мимо клада: до него по прямой {count(gap, _CELLS)}."
    who = "всех" if states[-1].winner is None else "других соперников"
    return f"Ближе {who} к кладу {verb} {listing(names)}: по прямой {count(gap, _CELLS)}."


def _circles(table: LabyrinthTable, states: Sequence[State]) -> str:
    visits = Counter(
        (player, cell)
        for player in range(len(table.seats))
        for cell, _ in groupby(state.walkers[player].cell for state in states)
    )
    (player, _), times = visits.most_common(1)[0]
    if times < _VISITS_IN_CIRCLES:
        return ""
    return f"{table.seats[player].name} ходит кругами: {count(times, _TIMES)} на одной клетке."


def _adventures(table: LabyrinthTable) -> str:
    kinds = Counter(event.kind for step in table.steps for event in step.events)
    totals = (
        (kinds["blasted"] + kinds["blast_failed"], _BLASTS),
        (kinds["pit"], _FALLS),
        (kinds["hit"], _HITS),
        (kinds["fake"], _FAKES),
    )
    told = listing(count(number, noun) for number, noun in totals if number)
    return f"За игру: {told}." if told else ""
