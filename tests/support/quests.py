"""Short ways to win and to lose, and a calendar that a test can turn."""

from datetime import datetime, timedelta

from voice_referee import Session
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.storage.folder_store import FolderStore

SIDES = {"up": "вверх", "down": "вниз", "left": "влево", "right": "вправо"}
WORDS = {
    **{f"move {way}": f"шагаю {word}" for way, word in SIDES.items()},
    **{f"blast {way}": f"взрываю стену {word}" for way, word in SIDES.items()},
    **{f"shoot {way}": f"стреляю {word}" for way, word in SIDES.items()},
    "pass": "пропускаю ход",
}
MONDAY = datetime(2027, 1, 4, 12)


def to_the_end(session):
    """Every move is the hinted one."""
    while not (exchange := session.read("сходи за меня")).over:
        pass
    return exchange


def win(talk):
    exchange = to_the_end(talk.session)
    assert exchange.winners
    return exchange.reply.say


def lose(talk):
    while not (exchange := talk.type("сдаюсь", "да")).over:
        pass
    return exchange.reply.say


def win_aloud(talk, say):
    """Each hinted move is spoken."""
    while not talk.match.over:
        move = talk.type("подскажи").reply.suggest
        exchange = say(WORDS.get(move, "сходи за меня"))
        assert exchange.command in (move, "play_for_me")
    return exchange


def open_on(talk, days_after_monday, draft=None):
    now = MONDAY + timedelta(days_after_monday)
    talk.session = Session(Saves(FolderStore(talk.home), lambda: now), draft)
    return talk.session.open()
