"""The story of a finished game, in a few sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from voice_referee.games.address import YOU, does, listed, owner, spoken_names, verb_for
from voice_referee.games.contract import Player
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.geometry import Cell, distance, neighbour
from voice_referee.games.labyrinth.player.trail import stretches
from voice_referee.games.labyrinth.player.wording import STEPS, TURNS, LabyrinthTable
from voice_referee.games.labyrinth.referee.state import State
from voice_referee.russian import ROUNDS, Noun, capitalized, count, listing, ordinal, sentences

_TIMES = Noun("раз", "раза", "раз")
_CELLS = Noun("клетка", "клетки", "клеток", "f")
_BLASTS = Noun("взрыв", "взрыва", "взрывов")
_HITS = Noun("попадание", "попадания", "попаданий", "n")
_FALLS = Noun("падение в яму", "падения в яму", "падений в яму", "n")
_FAKES = Noun("ложный клад за воротами", "ложных клада за воротами", "ложных кладов за воротами")
_CATCHES = Noun("встреча с Минотавром", "встречи с Минотавром", "встреч с Минотавром", "f")
_STUNS = Noun("меткий выстрел", "метких выстрела", "метких выстрелов")
# Twice is only a dead end and the way back.
_VISITS_IN_CIRCLES = 3


def story(table: LabyrinthTable, states: Sequence[State]) -> str:
    return sentences(
        _result(table),
        _hiding_places(table, states),
        _minotaur(table, states),
        _losers(table, states),
        afterword(table, states),
    )


def afterword(table: LabyrinthTable, states: Sequence[State]) -> str:
    """From the table alone: even a return to a cell is a secret, if a pit lay between."""
    return sentences(_circles(table), _adventures(table))


def place(cell: Cell) -> str:
    column, row = cell
    return f"{ordinal(row + 1)} ряд сверху, {ordinal(column + 1, 'f')} клетка слева"


def _result(table: LabyrinthTable) -> str:
    won = next((event for event in table.steps[-1].events if isinstance(event, ev.Won)), None)
    if won is None:
        return "Победителя в этой игре нет." if table.seats[1:] else "На этот раз без победы."
    names = [spoken_names(table.seats)[player] for player in sorted((won.player, *won.allies))]
    victory = capitalized(f"{listed(names)} {verb_for(names, 'побеждает', 'побеждают')}")
    if won.by == "time":
        return f"{victory}: время вышло."
    if won.by == "last":
        return f"{victory}: соперников не осталось."
    return f"{victory} за {count(won.turns, ROUNDS if won.allies else TURNS)}."


def _minotaur(table: LabyrinthTable, states: Sequence[State]) -> str:
    if (lair := states[0].mazes[0].lair) is None:
        return ""
    cells = [state.minotaur.cell for state in states if state.minotaur]
    walked = sum(distance(one, other) for one, other in pairwise(cells))
    way = f"Минотавр проходит за игру {count(walked, STEPS)}." if walked else ""
    return sentences(f"А вот где логово: {place(lair)}.", way)


def _hiding_places(table: LabyrinthTable, states: Sequence[State]) -> str:
    if len(states[-1].mazes) == 1:
        return f"Вот где лежал клад: {place(_hiding_place(states, 0))}."
    return sentences(
        "Вот где лежали клады.",
        *(
            f"{capitalized(owner(name)) or name}: {place(_hiding_place(states, player))}."
            for player, name in enumerate(spoken_names(table.seats))
        ),
    )


def _hiding_place(states: Sequence[State], player: Player) -> Cell:
    """Where the real treasure of that player's maze lay at first."""
    maze = next(state for state in states if player < len(state.walkers)).maze_of(player)
    return next(cell for cell, kind in maze.treasures if kind == "real")


def _losers(table: LabyrinthTable, states: Sequence[State]) -> str:
    """Who of those that did not win did best."""
    names, winner = spoken_names(table.seats), states[-1].winner
    losers = [
        player
        for player in range(len(states[-1].walkers))
        if player not in (winner, *states[-1].allies)
    ]
    held = {at for s in states for at, walker in enumerate(s.walkers) if walker.carrying == "real"}
    if holders := [names[player] for player in losers if player in held]:
        verb = verb_for(holders, "добирается", "добираются")
        return capitalized(f"{listed(holders)} {verb} до настоящего клада, но без победы.")
    gaps = {
        player: [distance(cell, _hiding_place(states, player)) for cell in cells]
        for player in losers
        if (cells := list(_cells_walked(table, states, player)))
    }
    if not gaps:
        return ""
    gap = min(map(min, gaps.values()))
    nearest = [player for player in gaps if min(gaps[player]) == gap]
    approached = [player for player in nearest if gaps[player][0] > gap]
    who = [names[player] for player in approached or nearest]
    way = f"{count(gap, _CELLS)}, если не считать стен"
    if not approached and all(len(gaps[player]) == 1 for player in nearest):
        verb = verb_for(who, "остаётся", "остаются")
        return capitalized(f"{listed(who)} {verb} на старте, а до тайника оттуда {way}.")
    if not approached:
        return f"Ближе всего к тайнику {listed(who)} на самом старте: {way}."
    if not gap:
        verb = verb_for(who, "доходит", "доходят")
        return capitalized(f"{listed(who)} {verb} до тайника, но без добычи.")
    verb = verb_for(who, "подходит", "подходят")
    if len(gaps) == 1:
        return f"{who[0]} {verb} к тайнику, но остаётся ещё {way}."
    among = "Ближе всех" if winner is None else "Из проигравших ближе всех"
    return f"{among} к тайнику {verb} {listed(who)}: остаётся {way}."


def _cells_walked(table: LabyrinthTable, states: Sequence[State], player: Player) -> Iterator[Cell]:
    """From his start on, with the cells that a pit or the current took him off at once."""
    cell = None
    for step, state in zip(table.steps, states, strict=True):
        if player >= len(state.walkers):
            continue
        river = state.maze_of(player).river
        for event in step.events:
            if cell and getattr(event, "player", None) == player:
                match event:
                    case ev.Moved() | ev.Blasted(entered=True):
                        yield (cell := neighbour(cell, event.direction))
                    case ev.Drifted():
                        yield (cell := river[river.index(cell) + 1])
        if cell != state.walkers[player].cell:
            yield (cell := state.walkers[player].cell)


def _circles(table: LabyrinthTable) -> str:
    names = spoken_names(table.seats)
    walks = [stretches(table, player) for player in range(len(names))]
    visits = [max(max(Counter(cells).values()) for cells in walk) for walk in walks]
    times = max(visits)
    if times < _VISITS_IN_CIRCLES or table.options.has_minotaur:  # to run from him is no mistake
        return ""
    player = visits.index(times)
    at_least = "по меньшей мере " if walks[player][1:] else ""
    # Synthesizers stress «ходите» as an order.
    circling = does(names[player], "петляет" if names[player] == YOU else "ходит кругами")
    return f"{circling}: {at_least}{count(times, _TIMES)} на одной клетке."


def _adventures(table: LabyrinthTable) -> str:
    kinds = Counter(event.kind for step in table.steps for event in step.events)
    totals = (
        (kinds["blasted"] + kinds["blast_failed"], _BLASTS),
        (kinds["pit"], _FALLS),
        (kinds["hit"], _HITS),
        (kinds["fake"], _FAKES),
        (kinds["caught"], _CATCHES),
        (kinds["stunned"], _STUNS),
    )
    told = listing(count(number, noun) for number, noun in totals if number)
    return f"За игру: {told}." if told else ""
