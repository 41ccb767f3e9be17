"""Whole sieges through the real recognizer. The speech is synthetic."""

import pytest

from tests.support.festival import clips

GATES = {"left": "левые", "main": "главные", "right": "правые"}
ORDERS = {
    "post strongest": "самого сильного",
    "post weakest": "самого слабого",
    "post any": "любого",
    "storm wedge": "клином",
    "storm boar": "свиньёй",
    "storm squads": "отрядами",
    "storm scatter": "россыпью",
    "scout": "разведка",
}
WORDS = {
    f"{order} {gate}": f"{words} на {name} ворота"
    for order, words in ORDERS.items()
    for gate, name in GATES.items()
}


def test_two_people_give_every_order_by_voice(talk, say):
    talk.open()
    clips(*WORDS.values())
    for phrase in ("рыцари", "играют Маша и папа", "начать", "самого сильного"):
        exchange = say(phrase)
    assert exchange.command == "post strongest"
    events = set()
    while not exchange.over:
        order = talk.type("подскажи").reply.suggest
        exchange = say(WORDS[order])
        assert exchange.command == order
        events.update(exchange.reply.events)
    assert events >= {"posted", "scouted", "breached", "repulsed", "won"}


@pytest.mark.parametrize("wishes", [["классические рыцари"], ["рыцари", "по старым правилам"]])
def test_the_classic_game_is_asked_for_by_voice(talk, say, wishes):
    talk.open()
    for phrase in (*wishes, "начать"):
        say(phrase)
    assert "duel" in say("в бой").reply.events
