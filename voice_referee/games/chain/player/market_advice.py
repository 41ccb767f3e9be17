"""Hints and computer moves in the game with a market."""

from voice_referee.games.chain import market
from voice_referee.games.chain.market import Move
from voice_referee.games.chain.player.foresight import best_move
from voice_referee.games.chain.player.ledger import Ledger
from voice_referee.games.chain.player.wording import END_NAMES
from voice_referee.games.contract import Command, Hint, Level
from voice_referee.games.dominoes import half_name, tile_name


def choose(ledger: Ledger, level: Level) -> Command:
    moves = _moves(ledger)
    if not moves or (level == "normal" and not ledger.choice):
        return "draw"
    return _command(ledger, moves[0] if level == "easy" else best_move(ledger, moves))


def hint(ledger: Ledger) -> Hint:
    if not (moves := _moves(ledger)):
        return Hint("draw", "На базаре ничего не подходит, остаётся тянуть из мешка.")
    tile, end = move = best_move(ledger, moves)
    if ledger.choice:
        advice = f"закрыть {END_NAMES[end]}: на концах будет {half_name(sum(tile) - end)}"
    else:
        advice = f"взять {tile_name(tile)}: {_reason(ledger, move)}"
    return Hint(_command(ledger, move), f"Советую {advice}.")


def _moves(ledger: Ledger) -> list[Move]:
    tiles = [ledger.choice.tile] if ledger.choice else ledger.on_offer_for(ledger.turn)
    return [(tile, end) for tile in tiles for end in ledger.ends(ledger.turn) if end in tile]


def _command(ledger: Ledger, move: Move) -> Command:
    (low, high), end = move
    return f"number {end}" if ledger.choice else f"take {low} {high}"


def _reason(ledger: Ledger, move: Move) -> str:
    tile, own, wanted = move[0], ledger.on_offer_for(ledger.turn), ledger.wanted_by_rival()
    if len(own) == 1:
        return "другие не подходят"
    if wanted == [tile]:
        return "сопернику на базаре подходит только она"
    if sum(tile) == sum(market.heaviest(own)):
        return "больше очков сейчас не взять"
    return "она нужна сопернику" if tile in wanted else "так выгоднее на следующих ходах"
