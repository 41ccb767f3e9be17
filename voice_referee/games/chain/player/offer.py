"""The market in words. A tile's place is the same in each of them: those that fit come first."""

from collections.abc import Sequence

from voice_referee.games.chain.options import FEWEST_SIDES, Side
from voice_referee.games.chain.player.ledger import (
    ChainTable,
    Ledger,
    is_alone,
    ledger_of,
    turns_taken,
)
from voice_referee.games.dominoes import Tile, tile_name
from voice_referee.russian import capitalized, listing, ordinal, sentences

MOST_LISTED = 4

_HOW_TO_CHOOSE = "Назовите костяшку или скажите «тяну»."


def for_the_turn(table: ChainTable) -> str:
    """What follows «Ходит Маша»."""
    if not table.options.has_market or (ledger := ledger_of(table)).choice:
        return ""
    own, choices = ledger.on_offer_for(ledger.turn), what_fits(ledger)
    if is_alone(table):
        choices = f"{ledger.names[ledger.turn]}: {choices[0].lower()}{choices[1:]}"
    contested = [tile for tile in own if tile in ledger.wanted_by_rival()]
    is_first = not any(table.seats[it.player or 0].level is None for it in turns_taken(table))
    return sentences(
        "Это последний ход." if ledger.turns_left == 1 else "",
        choices,
        # Only when it sets one tile apart: more would be said on nearly every turn.
        f"{capitalized(_places(ledger, contested))} нужна и {_rival(ledger)}."
        if len(contested) == 1 < len(own)
        else "",
        _HOW_TO_CHOOSE if is_first and own else "",
    )


def what_fits(ledger: Ledger) -> str:
    """For the side to move."""
    match [tile_name(tile) for tile in ledger.on_offer_for(ledger.turn)]:
        case []:
            return "На базаре ничего не подходит, нужно тянуть из мешка."
        case [only]:
            return f"Подходит только {only}."
        case names:
            return f"На выбор {listing(names, 'или')}."


def in_full(ledger: Ledger, asker: Side) -> str:
    if not ledger.market:
        return "Базар пуст."
    tiles = f"На базаре {listing(map(tile_name, ledger.market))}."
    if asker not in ledger.chains:
        return tiles
    wanted = ledger.wanted_by_rival() if asker == ledger.turn else []
    return sentences(
        tiles,
        _suits(ledger, "вам", ledger.on_offer_for(asker)),
        _suits(ledger, _rival(ledger), wanted) if wanted else "",
    )


def _suits(ledger: Ledger, whom: str, tiles: Sequence[Tile]) -> str:
    if not tiles:
        return f"{capitalized(whom)} ничего не подходит."
    places = "все" if 1 < len(tiles) == len(ledger.market) else _places(ledger, tiles)
    return f"{capitalized(whom)} {'подходят' if tiles[1:] else 'подходит'} {places}."


def _places(ledger: Ledger, tiles: Sequence[Tile]) -> str:
    return listing(ordinal(ledger.market.index(tile) + 1, "f") for tile in tiles)


def _rival(ledger: Ledger) -> str:
    return "сопернику" if len(ledger.chains) == FEWEST_SIDES else "следующему игроку"
