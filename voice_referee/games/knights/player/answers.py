"""Answers to questions about the battle so far."""

from voice_referee.games.contract import Command, Player
from voice_referee.games.dominoes import tile_name
from voice_referee.games.knights import events as ev
from voice_referee.games.knights.options import BLACK, SIDES, WHITE, Place, Side, enemy
from voice_referee.games.knights.player import wording
from voice_referee.games.knights.player.ledger import KnightsTable, Ledger, Roster, ledger_of
from voice_referee.games.knights.player.narration import refusal
from voice_referee.games.knights.player.wording import DUELS, KNIGHTS, MOST_LISTED, OF_ARMY
from voice_referee.russian import capitalized, cardinal, count, ordinal, sentences

QUERIES = frozenset({"army", "knight", "guards"})

_REASONS: dict[ev.Reason, str] = {
    "answer_first": "Раунд окончен. Теперь нужно решить, воевать или мириться.",
    "not_between_rounds": "О мире договариваются только после раунда.",
    "no_such_knight": "В армии нет столько рыцарей.",
    "fallen": "Кто выбыл, тот больше не сражается.",
    "in_reserve": "За раунд каждый сражается один раз.",
    "siege_only": "В классической игре нет ни ворот, ни разведки. Осаду выбирают заранее.",
}


def answer(table: KnightsTable, player: Player, query: Command) -> str:
    ledger = ledger_of(table)
    sides = {"white": WHITE, "black": BLACK, "own": player, "enemy": enemy(player)}
    match query.split():
        case ["why"]:
            return _why(table)
        case ["army", "both"]:
            fits = sum(map(_length_told, ledger.armies)) <= MOST_LISTED
            most = MOST_LISTED if fits else MOST_LISTED // len(SIDES)
            return sentences(*(_army(ledger, side, most) for side in SIDES))
        case ["army", whose]:
            return _army(ledger, sides[whose], MOST_LISTED)
        case ["guards", _]:
            return _REASONS["siege_only"]
        case ["knight", whose, place]:
            return _knight(ledger, sides[whose], int(place))
        case ["where"]:
            whose = "обе армии" if len(table.seats) == 1 else OF_ARMY[player]
            return sentences(f"Вы играете за {whose}.", _progress(ledger), _next_pair(ledger))
    alive = wording.head_count([len(army.alive) for army in ledger.armies])
    return f"{_progress(ledger)} Всего {alive}."


def _progress(ledger: Ledger) -> str:
    title = f"{capitalized(ordinal(ledger.round))} раунд"
    duels = min(len(army.line) for army in ledger.armies)
    return f"{title}, впереди {count(duels, DUELS)}." if duels else f"{title} окончен."


def _next_pair(ledger: Ledger) -> str:
    if not ledger.armies[WHITE].line:
        return ""
    white, black = (wording.knight(side, ledger.armies[side].line[0]) for side in SIDES)
    return f"На очереди {white} и {black}."


def _length_told(army: Roster) -> int:
    ranks = (army.line, army.reserve)
    unknown = [sorted(set(rank) - set(army.strengths)) for rank in ranks]
    return len(army.alive) - sum(len(places) - wording.length_told(places) for places in unknown)


def _army_in_short(army: Roster, side: Side, most: int) -> str:
    seen = [place for place in army.alive if place in army.strengths]
    best = sorted(seen, key=army.strengths.__getitem__, reverse=True)[:most]
    ready = f", наготове {cardinal(len(army.line))}" if army.line and army.reserve else ""
    title = "Из известных сильнее всех" if seen != sorted(best) else "Сила известна не у всех"
    return sentences(
        f"У {OF_ARMY[side]} {count(len(army.alive), KNIGHTS)}{ready}.",
        f"{title}: {wording.roll_call(army, best)}." if best else "Их сила неизвестна.",
    )


def _army(ledger: Ledger, side: Side, most: int) -> str:
    army = ledger.armies[side]
    if _length_told(army) > most:
        return _army_in_short(army, side, most)
    groups = [
        f"{title}: {wording.roll_call(army, places)}."
        for title, places in (("наготове", army.line), ("в резерве", army.reserve))
        if places
    ]
    first, *rest = groups or ["никого не осталось."]
    return sentences(f"У {OF_ARMY[side]} {first}", *map(capitalized, rest))


def _knight(ledger: Ledger, side: Side, place: Place) -> str:
    if not 1 <= place <= ledger.options.sizes[side]:
        return refusal(ev.Refused(reason="no_such_knight"))
    army, name = ledger.armies[side], capitalized(wording.knight(side, place))
    if place not in army.tiles:
        return f"{name} ещё не сражался, его сила неизвестна."
    tile = tile_name(army.tiles[place])
    if place not in army.alive:
        return f"{name}, {tile}, выбыл."
    stands = "наготове" if place in army.line else "в резерве"
    return f"{name} — {tile}, сила {cardinal(army.strengths[place])}. Он {stands}."


def _why(table: KnightsTable) -> str:
    match table.steps[-1].events[0]:
        case ev.Refused() as event if event.knight:
            return f"{refusal(event)} {_REASONS[event.reason]}"
        case ev.Refused(reason=reason):
            return _REASONS[reason]
    return "Отказа не было. В поединке побеждает тот, у кого больше очков."
