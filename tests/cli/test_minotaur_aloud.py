"""Whole games against the Minotaur, through the real recognizer. The speech is synthetic."""

from tests.support.quests import win_aloud

SET_UP = ("играют Маша и папа", "мы хотим играть все вместе", "давай сыграем против Минотавра")


def test_a_crew_is_set_up_and_wins_by_voice(talk, say):
    talk.open()
    for phrase in (
        *SET_UP,
        "пусть Минотавр будет добрый",
        "начать",
        "прислушаться",
        "сходи за меня",
    ):
        exchange = say(phrase)
    assert (talk.match.table.options.minotaur, talk.commands[0]) == ("easy", "sense")
    exchange = win_aloud(talk, say)
    assert exchange.winners == ("Маша", "Папа")


def test_a_crew_that_stands_still_is_caught_and_loses(talk, say):
    talk.open()
    for phrase in (*SET_UP, "свирепый Минотавр", "начать"):
        exchange = say(phrase)
    events = set()
    while not exchange.over:
        events.update((exchange := say("пропускаю ход")).reply.events)
    assert events >= {"growl", "caught", "freed", "torch", "nobody_won"}
    assert exchange.winners == ()
