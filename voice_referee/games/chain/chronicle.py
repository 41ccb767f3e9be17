"""Looks back on a finished game. Meets `Chronicler`."""

from collections import Counter
from collections.abc import Sequence
from html import escape
from itertools import groupby

from voice_referee.games.chain import events as ev
from voice_referee.games.chain.player.ledger import ChainTable, Ledger, events_of, ledger_of
from voice_referee.games.chain.referee.state import State
from voice_referee.games.dominoes import TILES, Tile, pips, slides, tile_html, tile_name
from voice_referee.russian import Noun, count, listing, sentences

_MISSES = Noun("промах", "промаха", "промахов")
_SHORTEST_STREAK_TOLD = 3


def story(table: ChainTable, states: Sequence[State]) -> str:
    ledger, last = ledger_of(table), states[-1]
    if last.winner is not None:
        result = f"Лучшим строителем становится {ledger.names[last.winner]}."
    else:
        result = "Спор строителей так и не решён."
    unseen = listing(map(tile_name, last.aside))
    return sentences(
        result,
        _longest_chain(ledger, events_of(table.steps)),
        afterword(table, states),
        f"В стороне осталось: {unseen}." if unseen else "",
    )


def afterword(table: ChainTable, states: Sequence[State]) -> str:
    ledger, events = ledger_of(table), events_of(table.steps)
    return sentences(
        _streak(ledger, events, ev.Joined, "Самая удачная серия", TILES),
        _streak(ledger, events, ev.Rejected, "Самое долгое невезение", _MISSES),
    )


def picture(table: ChainTable, states: Sequence[State]) -> str:
    names = ledger_of(table).names
    return slides(_frame(names, state) for state in states)


def _longest_chain(ledger: Ledger, events: Sequence[ev.AnyEvent]) -> str:
    joined: Counter[tuple[int, int]] = Counter()
    round_number = 0
    for event in events:
        if isinstance(event, ev.Dealt):
            round_number = event.round
        elif isinstance(event, ev.Joined):
            joined[round_number, event.side] += 1
    if not joined:
        return "Ни одна цепочка не выросла."
    most = max(joined.values())
    owners = sorted({side for (_, side), number in joined.items() if number == most})
    names = listing(ledger.names[side] for side in owners)
    return f"Рекорд — {count(most + 1, TILES)} в цепочке: {names}."


def _streak(
    ledger: Ledger, events: Sequence[ev.AnyEvent], kind: type[ev.AnyEvent], title: str, noun: Noun
) -> str:
    draws = [event for event in events if isinstance(event, ev.Joined | ev.Rejected)]
    by_side = sorted(draws, key=lambda draw: draw.side)
    runs = [
        (len(list(run)), side)
        for (side, outcome), run in groupby(by_side, lambda draw: (draw.side, type(draw)))
        if outcome is kind
    ]
    length, side = max(runs, default=(0, 0))
    if length < _SHORTEST_STREAK_TOLD:
        return ""
    return f"{title}: {ledger.names[side]}, {count(length, noun)} подряд."


def _frame(names: Sequence[str], state: State) -> str:
    rows = [
        _row(f"{name} — костяшек: {len(chain)}, очков: {pips(chain)}", chain)
        for name, chain in zip(names, state.chains, strict=True)
    ]
    rows += [
        _row("Ждёт выбора", [state.held] if state.held else []),
        _row("Базар, по порядку", state.pool),
        _row("Сброс", state.rejects),
        _row("Отложено", state.aside),
    ]
    return f"<p>Раунд {state.round}, круг {state.lap}</p>{''.join(rows)}"


def _row(title: str, tiles: Sequence[Tile]) -> str:
    items = "".join(f"<li>{tile_html(tile)}</li>" for tile in tiles)
    return f"<h3>{escape(title)}</h3><ol>{items}</ol>" if tiles else ""
