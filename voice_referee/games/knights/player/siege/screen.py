"""Meets `Screen` in a siege."""

from voice_referee.games.contract import Player
from voice_referee.games.knights.options import GATES, MOST_SIEGE_ROUNDS, WHITE, Options
from voice_referee.games.knights.player.ledger import KnightsTable
from voice_referee.games.knights.player.siege.ledger import castle_of
from voice_referee.games.knights.player.siege.wording import FORMATION, GATE, PICKED
from voice_referee.games.knights.siege.tactics import Tactics
from voice_referee.games.screen import YES_NO, Button, Controls, Field, field, numbers, option
from voice_referee.russian import capitalized


def controls(table: KnightsTable, player: Player) -> Controls:
    castle = castle_of(table)
    tactics = Tactics(table.options, castle)
    if castle.mover == WHITE:
        orders = {it.command: f"{PICKED[it.pick]} на {GATE[it.gate]}" for it in tactics.posts()}
    else:
        orders = {
            it.command: f"{FORMATION[it.formation]} на {GATE[it.gate]}" for it in tactics.storms()
        }
        orders |= {
            f"scout {gate}": f"разведать {GATE[gate]}"
            for gate in castle.gates
            if castle.scouts and castle.face_down(gate) is not None
        }
    others = [Button(capitalized(label), command) for command, label in orders.items()]
    return Controls([Button("В бой", "fight")], others=others)


def questions(options: Options) -> list[Button]:
    return [
        Button("Кто у ворот", "army white"),
        Button("Какой строй наготове", "army black"),
        Button("Какой счёт", "status"),
    ]


def preset_field(options: Options) -> Field:
    return field("Вариант", "preset", options.preset, {"siege": "осада", "classic": "классический"})


def fields(options: Options) -> tuple[list[Field], list[Field]]:
    return [preset_field(options)], [
        option(options, "rounds", "Раундов", numbers(range(len(GATES), MOST_SIEGE_ROUNDS + 1))),
        option(options, "undo", "Отмена ходов", YES_NO),
    ]


def chart(table: KnightsTable, player: Player) -> None:
    return None
