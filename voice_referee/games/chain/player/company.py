"""Words for a change at the table."""

from voice_referee.games import company
from voice_referee.games.chain import events as ev
from voice_referee.games.chain.chains import HANDICAP_PIPS
from voice_referee.games.chain.options import Options
from voice_referee.games.chain.player import wording
from voice_referee.games.chain.player.ledger import Ledger
from voice_referee.games.company import CompanyEvent, Handicap, Seated, Slept
from voice_referee.games.dominoes import PIPS, TILES
from voice_referee.russian import count


def tell(options: Options, ledger: Ledger, event: CompanyEvent | ev.Handed) -> str:
    """`ledger` has heard the event."""
    if isinstance(event, ev.Handed):
        ends = wording.ends(options, event.chain)
        return f"Для начала {count(len(event.chain), TILES)} в цепочке, {ends}."
    terms = ""
    match event:
        case Seated(again=False) if event.player in ledger.chains:
            terms = f"цепочка второго халифа, {wording.ends(options, ledger.chains[event.player])}"
        case Slept():
            terms = "выбирать буду я" if options.has_market else "тянуть буду я"
        case Handicap(given=True) if options.has_market:
            terms = f"за каждую костяшку на {count(HANDICAP_PIPS, PIPS)} больше"
        case Handicap(given=True):
            terms = "если костяшка не подойдёт, я молча заменю её следующей"
    return company.tell(event, ledger.names, terms)
