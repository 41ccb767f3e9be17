"""A seeded property: whatever is played, undone and carried between two homes, they end alike."""

import itertools
import random
from collections import Counter
from datetime import datetime, timedelta

import pytest

from tests.support.moving import contents, exported, take_in
from tests.support.quests import to_the_end
from tests.support.talk import FAMILY
from voice_referee import Session
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.saving.score import Score
from voice_referee.phone.row_store import RowStore
from voice_referee.storage.folder_store import FolderStore

MAY = datetime(2026, 5, 1)
ALONE = Draft(names=("Оля",)).with_choices(preset="kids")
LINES = [["вниз"], ["вверх"], ["пас"], ["сдаюсь", "да"], ["отмени ход"], ["отмени ход"]]


class Home:
    def __init__(self, store, calendar=None, seeds=None):
        self._store, self._calendar, self._seeds = store, calendar, seeds
        self.restart()

    def restart(self, draft=None):
        self.saves = Saves(self._store, self._calendar)
        self.session = Session(self.saves, draft, self._seeds)
        self.session.open(start_at_once=draft is not None)

    @property
    def game(self):
        return self.session._state.game

    def take(self, file):
        said = take_in(self.saves, file)
        self.restart()
        return said


def lived_in(seed, folder):
    """Two homes, and the wins and records that were announced in either and undone in neither."""
    chance, minutes, seeds = random.Random(seed), itertools.count(), itertools.count(seed * 100)
    homes = [
        Home(store, lambda late=late: MAY + timedelta(minutes=next(minutes) - late), seeds)
        for store, late in ((FolderStore(folder), 0), (RowStore({}), chance.choice((0, 25))))
    ]
    announced, undone, files = {}, set(), []
    for _ in range(45):
        home, luck = chance.choice(homes), chance.random()
        if luck < 0.1 or not home.game:
            home.restart(chance.choice((FAMILY, ALONE)))
        elif luck < 0.25:
            files.append(exported(home.saves))
        elif luck < 0.45 and files:
            home.take(chance.choice(files[-3:]))
        elif luck < 0.5:
            home.session.read("мои игры")
            home.session.read(str(chance.randint(1, 3)))
        else:
            before = home.game
            if luck > 0.9 and not before.match.over:
                exchange = to_the_end(home.session)
            else:
                exchange = [home.session.read(line) for line in chance.choice(LINES)][-1]
            if exchange.winners and not before.match.over:
                card, steps = home.game.card, home.game.match.table.steps
                moves = tuple(step.command for step in steps)
                announced[card.head] = (card.id, moves, card.result.solo, *exchange.winners)
            elif before.match.over and "undone" in exchange.reply.events:
                undone.add(before.card.head)
    standing = {ending for head, ending in announced.items() if head not in undone}
    wins = Counter(winner for *_, alone, winner in standing if not alone)
    return homes, wins, sorted(alone.turns for *_, alone, _ in standing if alone)[:1]


@pytest.mark.parametrize("seed", range(25))
def test_no_win_is_lost_or_counted_twice_and_the_order_of_imports_is_nothing(seed, tmp_path):
    homes, wins, record = lived_in(seed, tmp_path)
    files = [exported(home.saves) for home in homes]
    for home, file in zip(homes, reversed(files), strict=True):
        home.take(file)
    for order in (files, files[::-1]):
        homes.append(Home(RowStore({})))
        for file in order:
            homes[-1].take(file)
    expected = unordered(contents(homes[0].saves))
    assert Score(homes[0].saves).wins() == wins
    assert expected["records"] == [("Оля", turns) for turns in record]
    for home in homes:
        assert unordered(contents(home.saves)) == expected
        for file in files:
            assert "Добавляю" not in home.take(file)
            once = exported(home.saves)
            home.take(file)
            assert exported(home.saves) == once
        assert unordered(contents(home.saves)) == expected


def unordered(held):
    """A game that was only opened on one device is the latest there alone."""
    return held | {"games": sorted(map(repr, held["games"]))}
