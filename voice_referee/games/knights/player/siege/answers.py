"""Answers to questions about the siege so far."""

from voice_referee.games.contract import Command, Player
from voice_referee.games.knights import events as ev
from voice_referee.games.knights.options import BLACK, WHITE, enemy
from voice_referee.games.knights.player.ledger import KnightsTable
from voice_referee.games.knights.player.siege import glossary, wording
from voice_referee.games.knights.player.siege.ledger import castle_of
from voice_referee.games.knights.player.siege.narration import refusal
from voice_referee.games.knights.player.wording import OF_ARMY
from voice_referee.games.knights.siege.castle import Castle
from voice_referee.games.knights.siege.orders import Wish
from voice_referee.russian import count, sentences

_TURNS = "Сначала белые ставят стража, затем чёрные идут на штурм."
_REASONS: dict[ev.Reason, str] = {
    "classic_only": "Поединки и мир есть у классических рыцарей, их выбирают заранее.",
    "whites_move": _TURNS,
    "blacks_move": _TURNS,
    "resting": glossary.RESTING,
    "no_scouts": glossary.SCOUTING,
}


def answer(table: KnightsTable, player: Player, query: Command) -> str:
    castle, side = castle_of(table), table.options.side_of(player)
    sides = {"white": WHITE, "black": BLACK, "own": side, "enemy": enemy(side)}
    match query.split():
        case ["why"]:
            return _why(table)
        case ["army", whose] if sides.get(whose) == BLACK:
            return attackers(castle)
        case ["guards", _] if gate := Wish.parse(query).gate:
            return wording.at_gate(castle, gate)
        case ["army", _]:
            return defenders(castle)
        case ["knight", _, _]:
            return sentences("В осаде рыцари без номеров.", defenders(castle))
        case ["where"]:
            return sentences(f"Вы играете за {OF_ARMY[side]}.", progress(table))
    return progress(table)


def progress(table: KnightsTable) -> str:
    castle = castle_of(table)
    is_over = isinstance(table.steps[-1].events[-1], ev.Won | ev.Tie)
    return wording.tally(castle) if is_over else wording.tasks(table.options, castle)


def defenders(castle: Castle) -> str:
    return (
        sentences(*(wording.at_gate(castle, gate) for gate in castle.gates)) or "Все ворота взяты."
    )


def attackers(castle: Castle) -> str:
    scouts = f"У чёрных {count(castle.scouts, wording.SCOUTS)}."
    return sentences(wording.ready(castle), scouts if castle.scouts else "Разведчиков больше нет.")


def _why(table: KnightsTable) -> str:
    """Of a refusal just made, or else of the last assault."""
    if isinstance(last := table.steps[-1].events[0], ev.Refused):
        return _REASONS.get(last.reason) or refusal(last.reason, castle_of(table))
    for steps in reversed(range(len(table.steps))):
        if isinstance(assault := table.steps[steps].events[0], ev.Assault):
            edge = castle_of(table.until(steps)).edge(table.options)
            guards = wording.guards(tuple(map(sum, assault.guards)))
            stood = "стояли" if assault.guards[1:] else "стоял"
            return f"{wording.rule(assault.formation, edge)} У ворот {stood} {guards}."
    return f"Отказа не было. {_TURNS}"
