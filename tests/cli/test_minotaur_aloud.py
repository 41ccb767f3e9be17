"""Whole games against the Minotaur, through the real recognizer. The speech is synthetic."""

import numpy as np
import pytest

from tests.support.festival import clips
from tests.support.hearing import exchanges
from voice_referee.audio.samples import silence

SET_UP = ("играют Маша и папа", "мы хотим играть все вместе", "давай сыграем против Минотавра")
SIDES = {"up": "вверх", "down": "вниз", "left": "влево", "right": "вправо"}
WORDS = {
    **{f"move {way}": f"шагаю {word}" for way, word in SIDES.items()},
    **{f"blast {way}": f"взрываю стену {word}" for way, word in SIDES.items()},
    **{f"shoot {way}": f"стреляю {word}" for way, word in SIDES.items()},
    "pass": "пропускаю ход",
}


@pytest.fixture
def say(talk, whisper):
    """A question is answered, as a player would. Anything else that goes amiss fails."""
    clips(*SET_UP, *WORDS.values(), "да", "начать", "сходи за меня", "прислушаться")
    talk.open()

    def answer_to(phrase):
        sound = np.concatenate([silence(0.5), *clips(phrase)])
        [exchange] = exchanges(whisper, sound, talk.session)
        exchange = answer_to("да") if exchange.decision == "ask" and phrase != "да" else exchange
        assert exchange.decision == "act", (phrase, exchange)
        return exchange

    return answer_to


def test_a_crew_is_set_up_and_wins_by_voice(talk, say):
    for phrase in (
        *SET_UP,
        "пусть Минотавр будет добрый",
        "начать",
        "прислушаться",
        "сходи за меня",
    ):
        exchange = say(phrase)
    assert (talk.match.table.options.minotaur, talk.commands[0]) == ("easy", "sense")
    while not exchange.over:
        move = talk.type("подскажи").reply.suggest
        exchange = say(WORDS.get(move, "сходи за меня"))
        assert exchange.command in (move, "play_for_me")
    assert exchange.winners == ("Маша", "Папа")


def test_a_crew_that_stands_still_is_caught_and_loses(talk, say):
    for phrase in (*SET_UP, "свирепый Минотавр", "начать"):
        exchange = say(phrase)
    events = set()
    while not exchange.over:
        events.update((exchange := say("пропускаю ход")).reply.events)
    assert events >= {"growl", "caught", "freed", "torch", "nobody_won"}
    assert exchange.winners == ()
