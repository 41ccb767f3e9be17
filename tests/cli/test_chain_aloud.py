"""Whole games of «Цепочка», through the real recognizer. The speech is synthetic."""

from itertools import cycle

import pytest

from voice_referee.games.dominoes import half_name, tile_name

PLACES = ("первую", "вторую", "третью", "четвёртую")


def test_two_people_choose_their_tiles_by_name_and_by_place(talk, say):
    talk.open(seed=3)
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
    talk.open(seed=3)
    for phrase in (*wishes, "начать", "тяну"):
        say(phrase)
    assert (talk.match.table.options.preset, talk.match.table.options.race) == (preset, race)
