"""Meets `Informant`."""

from voice_referee.games.chain.chains import open_ends
from voice_referee.games.chain.options import Options
from voice_referee.games.chain.player import answers, offer
from voice_referee.games.chain.player.guide import CALIPHS, describe_option
from voice_referee.games.chain.player.ledger import ChainTable, is_alone, ledger_of, turns_taken
from voice_referee.games.contract import Player, Term
from voice_referee.games.dominoes import DOMINO_TERMS, TILES, tile_name
from voice_referee.russian import cardinal, count, in_parts, listing, sentences

# With more tiles face down, they are told by their numbers and not one by one.
_MOST_NAMED = 6


def explain(options: Options, topic: str) -> Term | None:
    goal = describe_option(options, "race" if options.race else "score")
    second_lap = Term(
        "Второй круг бывает, когда базар пуст: сброс перемешивают и проходят ещё раз.",
        "" if options.laps > 1 else "В этой игре его нет.",
    )
    terms = {
        **{name: Term(meaning) for name, meaning in DOMINO_TERMS.items()},
        "chain": Term(f"Цепочка — это ряд костяшек, где соседние числа совпадают. {goal}"),
        "pool": Term(
            "Базар — это открытые костяшки, из которых выбирают. Я пополняю его из мешка."
            if options.has_market
            else "Базар — это костяшки, которые лежат точками вниз. Из них тянут по очереди."
        ),
        "sack": Term(
            "В мешке лежат закрытые костяшки. Из него пополняют базар и тянут наугад, "
            "когда ничего не подходит.",
            "" if options.has_market else "В классической цепочке мешка нет.",
        ),
        "blocked": Term("Рыба — это когда ни одна костяшка больше никому не подходит."),
        "classic_chain": Term(
            "В классической цепочке костяшки не выбирают, а тянут наугад, пока базар не опустеет."
        ),
        "end": Term(
            "Конец — это крайнее число цепочки: подходит только костяшка с таким же числом. "
            + ("В гонке открыт один конец." if options.race else "Открыты оба конца.")
        ),
        "rejects": Term(
            "В сброс уходят костяшки, которые не подошли.",
            "В этой игре его нет: они возвращаются в мешок."
            if options.has_market
            else describe_option(options, "reserve"),
        ),
        "second_lap": second_lap,
        "reserve": second_lap,
        "race": Term(
            sentences(
                "В гонке «Кто быстрее» побеждает тот, чья цепочка первой дорастёт до финиша.",
                f"Для этого нужна длина {count(options.finish, TILES)}." if options.race else "",
            ),
            "" if options.race else "В этой игре гонки нет.",
        ),
        "obstacle": Term(
            "Препятствия делают из гонки змейку: на обход каждого нужна ещё одна костяшка.",
            "" if options.bends else "В этой игре препятствий нет.",
        ),
        "round": Term(
            "Раунд — это одна партия, от раздачи до подсчёта. " + describe_option(options, "rounds")
        ),
        "caliph": Term(f"{CALIPHS} Кто играет один, ходит за обоих халифов."),
    }
    return terms.get(topic)


def turns(table: ChainTable) -> list[int]:
    draws = [step.player for step in turns_taken(table)]
    return [draws.count(player) for player in range(len(table.seats))]


def whereabouts(table: ChainTable, player: Player, asker: Player) -> str:
    return answers.about_chain(table, player, "where")


def holdings(table: ChainTable, player: Player) -> str:
    return answers.about_chain(table, player, "chain")


def known(table: ChainTable, player: Player) -> list[str]:
    sides = sorted(ledger_of(table).chains, key=lambda side: side != player or is_alone(table))
    return in_parts(answers.about_chain(table, side, "chain") for side in sides)


def unexplored(table: ChainTable, player: Player) -> str:
    ledger = ledger_of(table)
    hidden = sorted(ledger.face_down)
    if not hidden:
        return "Все костяшки открыты."
    if len(hidden) <= (offer.MOST_LISTED if table.options.has_market else _MOST_NAMED):
        return f"Точками вниз лежит вот что: {listing(map(tile_name, hidden))}."
    ends = {
        half
        for side, chain in ledger.chains.items()
        if side == player or is_alone(table)
        for half in open_ends(table.options, chain)
    }
    fitting = sum(not ends.isdisjoint(tile) for tile in hidden)
    return (
        f"Закрытых костяшек — {cardinal(len(hidden), 'f')}. "
        f"Подходящих для вас среди них {cardinal(fitting, 'f') if fitting else 'нет'}."
    )
