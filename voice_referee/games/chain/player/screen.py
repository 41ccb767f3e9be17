"""Meets `Screen`."""

from voice_referee.games.chain.options import Options
from voice_referee.games.chain.player.ledger import ChainTable, ledger_of
from voice_referee.games.contract import Player
from voice_referee.games.dominoes import tile_name
from voice_referee.games.screen import YES_NO, Button, Controls, Field, field, numbers, option
from voice_referee.russian import capitalized

_PRESETS = {"market": "с открытым базаром", "classic": "классическая"}


def controls(table: ChainTable, player: Player) -> Controls:
    ledger, draw = ledger_of(table), Button("Тяну", "draw")
    if choice := ledger.choice:
        return Controls([Button(f"Конец {end}", f"number {end}") for end in choice.tile])
    offer = ledger.on_offer_for(ledger.turn) if ledger.turn in ledger.chains else []
    tiles = [Button(capitalized(tile_name(it)), f"take {it[0]} {it[1]}") for it in offer]
    return Controls([*tiles, draw])


def questions(options: Options) -> list[Button]:
    return [
        *([Button("Что на базаре", "market")] if options.has_market else []),
        Button("Моя цепочка", "chain"),
        Button("Все концы", "all_ends"),
        Button("Сколько осталось", "tiles_left"),
    ]


def fields(options: Options) -> tuple[list[Field], list[Field]]:
    main = [
        field("Вариант", "preset", options.preset, _PRESETS),
        option(options, "rounds", "Раундов", numbers(range(1, 8))),
    ]
    return main, [
        option(options, "score", "Счёт", {"length": "по длине", "pips": "по очкам"}),
        option(options, "reserve", "Второй круг", YES_NO),
        option(options, "race", "Гонка до", numbers((0, *range(2, 11)))),
        option(options, "bends", "Препятствий", numbers(range(5))),
        option(options, "story", "Со сказкой", YES_NO),
        option(options, "undo", "Отмена ходов", YES_NO),
    ]


def chart(table: ChainTable, player: Player) -> None:
    return None
