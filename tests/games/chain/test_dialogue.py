"""«Цепочка» in a whole conversation."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.talk import saves_in
from voice_referee.dialogue.draft import Draft
from voice_referee.games.chain.game import CHAIN

OLD_SAVES = Path(__file__).parents[2] / "storage/format-1"


@pytest.mark.parametrize(
    ("wishes", "preset", "race"),
    [
        (["цепочка"], "market", 0),
        (["классическая цепочка"], "classic", 0),
        (["цепочка", "по старым правилам"], "classic", 0),
        (["цепочка", "со вторым кругом"], "classic", 0),
        (["цепочка", "со вторым кругом", "с открытым базаром"], "market", 0),
        (["кто быстрее"], "market", 5),
        (["классическая цепочка", "кто быстрее"], "classic", 5),
    ],
)
def test_the_variant_is_chosen_by_its_name(talk, wishes, preset, race):
    talk.open()
    talk.type(*wishes, "начать")
    assert (talk.match.table.options.preset, talk.match.table.options.race) == (preset, race)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("кто такой мудрец", "Два халифа поспорили"),
        ("что такое кто быстрее", "дорастёт до финиша"),
        ("что такое мешок", "закрытые костяшки"),
        ("что такое базар", "открытые костяшки"),
        ("правила", "Мудрец дал им костяшки"),
        ("что на базаре", "Вам подход"),
    ],
)
def test_its_words_are_explained(talk, question, words):
    talk.open(Draft(CHAIN, bots=1))
    assert words in talk.type(question).reply.say


def test_a_game_named_with_its_variant_is_described_once(talk):
    talk.open()
    said = talk.type("классическая цепочка").reply.say
    assert said == "Это классическая «Цепочка». Побеждает самая длинная цепочка."


def test_a_choice_is_corrected_and_undo_repeats_the_offer(talk):
    opening = talk.open(Draft(CHAIN, bots=1), seed=3).reply.say
    first, second, _ = talk.match.states[0].market
    talk.type("первую", "нет, вторую", "да")
    assert talk.match.table.steps[1].events[0].tile == second != first
    assert talk.type("отмени ход").reply.say.endswith(opening[opening.index("Ваш ход") :])


@pytest.mark.parametrize("loses_its_deal", [False, True])
def test_a_game_saved_before_there_was_a_market_goes_on_as_the_classic_one(home, loses_its_deal):
    shutil.copytree(OLD_SAVES, home, dirs_exist_ok=True)
    if loses_its_deal:
        with closing(sqlite3.connect(home / "games/3.sqlite3")) as database, database:
            database.execute("UPDATE steps SET events = 'x' WHERE number = 0")
    [match] = (it.match for it in saves_in(home).games(over=False) if it.match.game is CHAIN)
    while not match.over:
        match = match.play(CHAIN.advisor.hint(match.table, match.standing.turn).command)
    kinds = {event.kind for step in match.table.steps for event in step.events}
    assert ("dealt" in kinds, "offered" in kinds, match.states[-1].pool) == (True, False, ())
