"""Looks back on a finished battle. Meets `Chronicler`."""

from collections import Counter
from collections.abc import Sequence
from html import escape

from voice_referee.games.dominoes import slides, tile_html, tile_name
from voice_referee.games.knights import events as ev
from voice_referee.games.knights.options import BLACK, SIDES, Place, Side
from voice_referee.games.knights.player import wording
from voice_referee.games.knights.player.ledger import KnightsTable
from voice_referee.games.knights.referee.state import Army, State
from voice_referee.russian import capitalized, count, listing, sentences


def story(table: KnightsTable, states: Sequence[State]) -> str:
    winner, duels = states[-1].winner, _duels(table)
    result = "победителя в этой битве нет" if winner is None else wording.FEATS[winner]
    if winner is not None and ev.Peace() in table.steps[-1].events:
        result = f"заключён мир, побеждают {wording.ARMY[winner]}"
    if not duels:
        return f"{capitalized(result)}. До поединков дело не дошло."
    rounds = sum(isinstance(event, ev.RoundOver) for step in table.steps for event in step.events)
    totals = ((rounds, wording.ROUNDS), (len(duels), wording.DUELS))
    return sentences(
        f"{capitalized(result)}.",
        f"Позади {listing(count(number, noun) for number, noun in totals if number)}.",
        afterword(table, states),
    )


def afterword(table: KnightsTable, states: Sequence[State]) -> str:
    last, duels = states[-1], _duels(table)
    return sentences(_hero(last, duels), _greatest_loss(last, duels)) if duels else ""


def _duels(table: KnightsTable) -> list[ev.Duel]:
    return [duel for step in table.steps for event in step.events for duel in ev.duels_in(event)]


def picture(table: KnightsTable, states: Sequence[State]) -> str:
    return slides(
        f"<p>Раунд {state.round}</p>" + "".join(_army(table, state, side) for side in SIDES)
        for state in states
    )


def _introduced(state: State, side: Side, place: Place) -> str:
    return f"{wording.knight(side, place)}, {tile_name(state.armies[side].tiles[place - 1])}"


def _hero(last: State, duels: Sequence[ev.Duel]) -> str:
    wins = Counter(
        (duel.winner, duel.fighters[duel.winner].place) for duel in duels if duel.winner is not None
    )
    if not wins:
        return ""
    side, place = max(wins, key=lambda who: (wins[who], last.armies[who[0]].strength(who[1])))
    if wins[side, place] == 1:
        return f"Сильнейший из победителей — {_introduced(last, side, place)}."
    won = count(wins[side, place], wording.DUELS)
    return f"Герой битвы — {_introduced(last, side, place)}: он выиграл {won}."


def _greatest_loss(last: State, duels: Sequence[ev.Duel]) -> str:
    _, side, place = max(
        (sum(fighter.tile), side, fighter.place)
        for duel in duels
        for side, fighter in enumerate(duel.fighters)
        if duel.winner != side
    )
    return f"Самая тяжёлая потеря — {_introduced(last, side, place)}."


def _army(table: KnightsTable, state: State, side: Side) -> str:
    army, name = state.armies[side], table.seats[side % len(table.seats)].name
    knights = "".join(
        f"<li>№ {place}<br>{tile_html(tile, black=side == BLACK)}<br>{_fate(army, place)}</li>"
        for place, tile in enumerate(army.tiles, 1)
    )
    return f"<h3>{wording.ARMY[side].title()}: {escape(name)}</h3><ol>{knights}</ol>"


def _fate(army: Army, place: Place) -> str:
    if place not in army.line + army.reserve:
        return "выбыл"
    return f"{'в строю' if place in army.line else 'резерв'}<br>сила {army.strength(place)}"
