"""Words for a move that was refused."""

from voice_referee.games.chain import events as ev
from voice_referee.games.chain.player import offer, wording
from voice_referee.games.chain.player.ledger import Ledger
from voice_referee.games.dominoes import TILES, tile_name
from voice_referee.russian import capitalized, count, sentences

# The answers to «почему».
REASONS = {
    "choose_first": "Костяшка подходит с обеих сторон. Пока она не легла, новую тянуть нельзя.",
    "no_such_end": "Выбрать можно только то число, которое есть на конце.",
    "nothing_to_choose": "Конец выбирают, только когда костяшка подходит с обеих сторон.",
    "not_on_offer": "Взять можно только ту костяшку, которая лежит на базаре.",
    "does_not_fit": "На костяшке нужно число, которое есть на конце вашей цепочки.",
    "no_such_place": "На базаре меньше костяшек. Их считают в том порядке, в каком я их называю.",
    "no_market": "В классической цепочке все костяшки лежат точками вниз.",
}
_PLAIN = {
    "choose_first": "Сначала выберите конец.",
    "no_such_end": "Такого конца нет.",
    "nothing_to_choose": "Выбирать пока нечего, нужно тянуть.",
    "no_market": "В классической цепочке костяшки не выбирают, нужно тянуть.",
}


def tell(ledger: Ledger, event: ev.Refused) -> str:
    """At the market, with what can be taken instead."""
    if ledger.choice or not ledger.options.has_market:
        return _PLAIN[event.reason]
    tile = tile_name(event.tile) if event.tile else ""
    ends = wording.ends(ledger.options, ledger.chains[ledger.turn])
    causes = {
        "not_on_offer": f"Костяшки {tile} на базаре нет.",
        "does_not_fit": f"{capitalized(tile)} не подходит: {ends}.",
        "no_such_place": f"На базаре только {count(len(ledger.market), TILES)}.",
        "nothing_to_choose": "Назовите оба числа на костяшке.",
    }
    return sentences(causes[event.reason], offer.what_fits(ledger))
