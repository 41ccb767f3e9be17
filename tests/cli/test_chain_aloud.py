"""Whole games of «Цепочка», through the real recognizer. The speech is synthetic."""

from itertools import cycle

import numpy as np
import pytest

from tests.support.festival import clips
from tests.support.hearing import exchanges
from voice_referee.audio.samples import silence
from voice_referee.games.dominoes import half_name, tile_name

PLACES = ("первую", "вторую", "третью", "четвёртую")


@pytest.fixture
def say(talk, whisper):
    """A question is answered, as a player would. Anything else that goes amiss fails."""
    talk.open(seed=3)

    def answer_to(phrase):
        sound = np.concatenate([silence(0.5), *clips(phrase)])
        [exchange] = exchanges(whisper, sound, talk.session)
        exchange = answer_to("да") if exchange.decision == "ask" and phrase != "да" else exchange
        assert exchange.decision == "act", (phrase, exchange)
        return exchange

    return answer_to


def test_two_people_choose_their_tiles_by_name_and_by_place(talk, say):
    for phrase in ("играют Маша и папа", "цепочка", "начать"):
        say(phrase)
    assert say("что на базаре").command == "market"
    assert say("беру дубль шесть").reply.events == ("refused",)
    wordings = cycle(("беру {tile}", "{turned}", "беру {place}", "{tile}", "{place}"))
    while not talk.match.over:
        verb, *numbers = talk.type("подскажи").reply.suggest.split()
        tile, step = tuple(map(int, numbers)), len(talk.match.states)
        if verb == "take":
            place = PLACES[talk.match.states[-1].market.index(tile)]
            names = {"tile": tile_name(tile), "turned": tile_name(tile[::-1]), "place": place}
            say(phrase := next(wordings).format(**names))
            assert getattr(talk.match.table.steps[step].events[0], "tile", None) == tile, phrase
        else:
            say(half_name(tile[0]) if tile else "тяну")
    assert talk.match.standing.winners


@pytest.mark.parametrize(
    ("wishes", "preset", "race"),
    [
        (["классическая цепочка"], "classic", 0),
        (["цепочка", "по старым правилам"], "classic", 0),
        (["цепочка", "кто быстрее"], "market", 5),
    ],
)
def test_a_variant_is_asked_for(talk, say, wishes, preset, race):
    for phrase in (*wishes, "начать", "тяну"):
        say(phrase)
    assert (talk.match.table.options.preset, talk.match.table.options.race) == (preset, race)
