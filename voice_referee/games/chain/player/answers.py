"""Answers to questions about the game so far."""

from voice_referee.games.address import does, owner
from voice_referee.games.chain import events as ev
from voice_referee.games.chain.chains import points
from voice_referee.games.chain.options import Options, Side
from voice_referee.games.chain.player import offer, refusals, wording
from voice_referee.games.chain.player.ledger import ChainTable, Ledger, is_alone, ledger_of
from voice_referee.games.contract import Command, Player
from voice_referee.games.dominoes import PIPS, TILES, tile_name
from voice_referee.russian import ROUNDS, capitalized, count, ordinal, sentences

QUERIES = frozenset({"chain", "ends", "all_ends", "tiles_left", "market"})


def answer(table: ChainTable, player: Player, query: Command) -> str:
    ledger = ledger_of(table)
    if query == "status":
        return _status(table.options, ledger)
    if query == "market" and table.options.has_market and not ledger.over:
        return offer.in_full(ledger, ledger.turn if is_alone(table) else player)
    if query in ("tiles_left", "market"):
        return _tiles_left(table.options, ledger)
    if query == "why":
        return _why(table)
    if is_alone(table) or query == "all_ends":
        return sentences(*(about_chain(table, side, query) for side in ledger.chains))
    if player not in ledger.chains:
        return "Вашей цепочки в игре больше нет."
    return capitalized(_about(ledger, player, query))


def about_chain(table: ChainTable, side: Side, query: Command) -> str:
    """With its owner's name."""
    ledger = ledger_of(table)
    name = ledger.names[side]
    if side not in ledger.chains:
        return f"{does(name, 'больше не играет')}."
    whose = capitalized(owner(name)) or f"{name}:"
    return f"{whose} {_about(ledger, side, query)}"


def _about(ledger: Ledger, side: Side, query: Command) -> str:
    options, chain = ledger.options, ledger.chains[side]
    ends = f"{wording.ends(options, chain)}."
    if query in ("ends", "all_ends"):
        return ends
    is_read_out = query == "chain" and (len(chain) <= offer.MOST_LISTED or not options.has_market)
    tiles = f": {', '.join(map(tile_name, chain))}" if is_read_out else ""
    pips = count(points(chain, side in ledger.handicapped), PIPS)
    return sentences(
        f"в цепочке {count(len(chain), TILES)}{tiles}.",
        f"Всего {pips}." if options.has_market else "",
        capitalized(ends),
        "Впереди препятствие." if len(chain) in options.obstacles else "",
        wording.to_finish(options, chain),
    )


def _status(options: Options, ledger: Ledger) -> str:
    return sentences(
        f"{capitalized(ordinal(ledger.round))} раунд." if options.rounds > 1 else "",
        wording.scores(options, ledger, ledger.scores),
        wording.pips_so_far(ledger) if options.has_market and options.score == "length" else "",
        wording.match_score(options, ledger) if ledger.round > 1 else "",
        "" if ledger.over else _time_left(options, ledger),
    )


def _time_left(options: Options, ledger: Ledger) -> str:
    if not options.has_market:
        return _tiles_left(options, ledger)
    if ledger.turns_left == 1:
        return "Идёт последний круг."
    return f"До конца {'раунда ' * (options.rounds > 1)}{count(ledger.turns_left, ROUNDS)}."


def _tiles_left(options: Options, ledger: Ledger) -> str:
    if options.has_market:
        sack = f"В мешке {count(ledger.left, TILES)}." if ledger.left else "Мешок пуст."
        return sentences(sack, "" if ledger.over else _time_left(options, ledger))
    pool = f"На базаре {count(ledger.left, TILES)}." if ledger.left else "Базар пуст."
    if ledger.lap == options.laps or ledger.over or not ledger.rejects:
        return pool
    return f"{pool} В сбросе для второго круга {count(len(ledger.rejects), TILES)}."


def _why(table: ChainTable) -> str:
    """About a person's last action, though computers may have moved since."""
    people = [player for player, seat in enumerate(table.seats) if seat.level is None]
    last = max((at for at, step in enumerate(table.steps) if step.player in people), default=0)
    match table.steps[last].events[0]:
        case ev.Refused(reason=reason):
            return refusals.REASONS[reason]
        case ev.Rejected(side=side, tile=tile):
            ends = wording.ends(table.options, ledger_of(table, last).chains[side])
            return f"{capitalized(tile_name(tile))} не подходит: {ends}."
    return "Отказа не было."
