"""Looks back on a finished siege. Meets `Chronicler`."""

from collections import Counter
from collections.abc import Sequence
from html import escape

from voice_referee.games.dominoes import slides, tile_html, tile_name
from voice_referee.games.knights import events as ev
from voice_referee.games.knights.options import BLACK, GATES, WHITE, Gate, Side
from voice_referee.games.knights.player.ledger import KnightsTable
from voice_referee.games.knights.player.siege import answers, wording
from voice_referee.games.knights.player.siege.ledger import assaults_of
from voice_referee.games.knights.player.siege.wording import ASSAULTS, GATE, OF_GATE
from voice_referee.games.knights.player.wording import ARMY, OF_ARMY
from voice_referee.games.knights.referee.siege.state import SiegeState
from voice_referee.russian import count, listing, sentences


def story(table: KnightsTable, states: Sequence[SiegeState]) -> str:
    last = states[-1]
    result = "без победителя" if last.winner is None else f"победой {OF_ARMY[last.winner]}"
    return sentences(
        f"Осада окончилась {result}.",
        wording.tally(last.castle) if last.castle.assaults else "До штурма дело не дошло.",
        afterword(table, states),
        _best_kept_secret(last),
    )


def afterword(table: KnightsTable, states: Sequence[SiegeState]) -> str:
    assaults = assaults_of(table)
    victors = dict.fromkeys(it.formation for it in assaults if isinstance(it, ev.Breached))
    if not states[-1].castle.gates:
        return f"В крепость прорвались {wording.formations(victors)}."
    held = Counter(it.gate for it in assaults if isinstance(it, ev.Repulsed))
    if not held:
        return ""
    most = max(held.values())
    gates, withstood = [GATE[it] for it in GATES if held[it] == most], count(most, ASSAULTS)
    if gates[1:]:
        withstood = "по одному штурму" if most == 1 else f"по {withstood}"
    return f"{listing(gates).capitalize()} ворота выдержали {withstood}."


def picture(table: KnightsTable, states: Sequence[SiegeState]) -> str:
    return slides(
        _heading(table, state, WHITE)
        + f"<ol>{''.join(_gate(state, gate) for gate in GATES)}</ol>"
        + _heading(table, state, BLACK)
        + f"<p>{answers.attackers(state.castle)}</p><p>{wording.tally(state.castle)}</p>"
        for state in states
    )


def _best_kept_secret(last: SiegeState) -> str:
    unseen = [
        (sum(tile), tile, gate)
        for gate, tiles in last.guards.items()
        for tile, known in zip(tiles, last.castle.gates[gate], strict=True)
        if isinstance(known, str)
    ]
    if not unseen:
        return ""
    _, tile, gate = max(unseen)
    return f"У {OF_GATE[gate]} ворот так и не вступил в бой страж {tile_name(tile)}."


def _heading(table: KnightsTable, state: SiegeState, side: Side) -> str:
    seats = enumerate(table.seats[: state.seats])
    names = listing(seat.name for player, seat in seats if table.options.side_of(player) == side)
    return f"<h3>{ARMY[side].title()}: {escape(names)}</h3>"


def _gate(state: SiegeState, gate: Gate) -> str:
    guards = zip(state.guards.get(gate, ()), state.castle.gates.get(gate, ()), strict=True)
    shown = "".join(
        f"<br>{tile_html(tile)} {'скрыт' if isinstance(known, str) else 'открыт'}"
        for tile, known in guards
    )
    return f"<li>{GATE[gate].title()} ворота{shown or '<br>взяты'}</li>"
