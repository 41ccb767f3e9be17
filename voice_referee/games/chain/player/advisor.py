"""Hints and computer moves. Meets `Advisor`.

`market_advice` has those for the game with a market. In the classic game, the only decision is
the choice of end. Laying the tile against one of its numbers leaves the other one at both ends,
so the number to keep is the one with more tiles still to come.
"""

from collections.abc import Iterable

from voice_referee.games.chain.chains import worth
from voice_referee.games.chain.options import Options
from voice_referee.games.chain.player import market_advice
from voice_referee.games.chain.player.ledger import ChainTable, Ledger, ledger_of
from voice_referee.games.chain.player.wording import END_NAMES
from voice_referee.games.contract import Command, Hint, Level, Player
from voice_referee.games.dominoes import FULL_SET, Tile, half_name


def choose(table: ChainTable, player: Player, level: Level) -> Command:
    ledger = ledger_of(table)
    if table.options.has_market:
        return market_advice.choose(ledger, level)
    if ledger.choice is None:
        return "draw"
    tile = ledger.choice.tile
    if level == "easy":
        return f"number {tile[len(table.steps) % 2]}"
    expected = _to_come(table.options, ledger) if level == "hard" else _not_in_chains(ledger)
    return f"number {min(tile, key=lambda end: _promise(table.options, expected, end))}"


def hint(table: ChainTable, player: Player) -> Hint:
    ledger = ledger_of(table)
    if table.options.has_market:
        return market_advice.hint(ledger)
    if ledger.choice is None:
        return Hint("draw", "Выбора сейчас нет, остаётся тянуть.")
    expected = _to_come(table.options, ledger)
    promise = {end: _promise(table.options, expected, end) for end in ledger.choice.tile}
    closed, kept = sorted(promise, key=promise.__getitem__)
    if promise[closed] == promise[kept]:
        reason = "шансы у обоих концов равны"
    else:
        more = "очков" if table.options.score == "pips" else "костяшек"
        reason = f"на концах будет {half_name(kept)}, а для такого конца осталось больше {more}"
    return Hint(f"number {closed}", f"Советую закрыть {END_NAMES[closed]}: {reason}.")


def _to_come(options: Options, ledger: Ledger) -> set[Tile]:
    return ledger.face_down | set(ledger.rejects if ledger.lap < options.laps else ())


def _not_in_chains(ledger: Ledger) -> set[Tile]:
    """What seems left to somebody who does not remember the rejects."""
    laid = {tile for chain in ledger.chains.values() for tile in chain}
    return {tile for tile in FULL_SET if tile not in laid and tile[::-1] not in laid}


def _promise(options: Options, tiles: Iterable[Tile], end: int) -> int:
    return worth(options, tuple(tile for tile in tiles if end in tile))
