"""Saves with something wrong in them."""

import random
import sqlite3
from contextlib import closing

import pytest

from tests.phone.handset import Handset
from tests.support.harms import HARMS, PAGE, Harms
from tests.support.talk import FAMILY, saves_in
from voice_referee.dialogue.draft import Draft
from voice_referee.games.registry import GAMES
from voice_referee.russian import MOVES, count

PLAYED = {
    "labyrinth": (FAMILY, ["вниз", "вверх", "влево", "вправо", "вверх", "вниз"] + ["пас"] * 14),
    "chain": (Draft(GAMES["chain"], bots=1), ["тяну"] * 4),
    "knights": (Draft(GAMES["knights"], bots=1), ["в бой"] * 2),
}


def execute(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


def played(talk, game="labyrinth"):
    """The save of a game in progress."""
    draft, lines = PLAYED[game]
    talk.open(draft)
    talk.type(*lines)
    return talk.home / "games/1.sqlite3"


@pytest.mark.parametrize("game", PLAYED)
@pytest.mark.parametrize(
    "harm",
    [
        "SET state = replace(state, '{', '(') WHERE number = 2",
        "SET state = CAST(x'7bff' AS TEXT) WHERE number = 2",
        "SET state = '{}' WHERE number = (SELECT max(number) FROM steps)",
        "SET events = 'x' WHERE number = 2",
        "SET events = '[]'",
        "SET player = 99 WHERE number = 2",
        "SET checksum = '0' WHERE number = 2 AND command != ''",
        "SET state = replace(state, '1', '2') WHERE number = 2",
    ],
)
def test_a_damaged_step_costs_nothing_and_play_goes_on_in_a_copy(talk, game, harm):
    path = played(talk, game)
    whole = talk.match
    execute(path, f"UPDATE steps {harm}")
    damaged = path.read_bytes()
    assert "удалось восстановить" in talk.open().reply.say
    assert talk.match == whole
    talk.type("отмени ход")
    after = talk.match
    assert "поврежд" not in talk.open().reply.say + talk.type("мои игры").reply.say
    assert (talk.match, path.read_bytes()) == (after, damaged)
    assert len(list(saves_in(talk.home).games(over=False))) == 1


@pytest.mark.parametrize(
    ("harm", "lost"),
    [
        ("DELETE FROM steps WHERE number = 2", 1),
        ("UPDATE steps SET command = '?', state = '' WHERE number = 2", 1),
        ("DELETE FROM steps WHERE number = 0", 0),
        ("UPDATE steps SET command = CAST(x'ff' AS TEXT) WHERE number = 2", 0),
    ],
)
def test_a_step_that_cannot_be_played_again_costs_only_itself(talk, harm, lost):
    path = played(talk)
    whole = talk.match
    execute(path, harm)
    assert ("потерян один ход" in talk.open().reply.say) == bool(lost)
    assert (talk.match.states[-1], len(talk.match.states)) == (whole.states[-1], 21 - lost)
    assert talk.type("где я", "последние ходы", "подскажи").reply.suggest


@pytest.mark.parametrize(
    ("harm", "report"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), "повреждено"),
        (lambda path: path.write_bytes(b""), "повреждено"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "повреждено"),
        (lambda path: execute(path, "UPDATE steps SET state = '{}'"), "повреждено"),
        (lambda path: execute(path, "PRAGMA user_version = 99"), "новой версией"),
    ],
)
def test_an_unreadable_save_is_reported_and_left_untouched(talk, harm, report):
    path = played(talk)
    harm(path)
    before = path.read_bytes()
    assert report in talk.open().reply.say
    assert talk.type("начать", "пас").reply.events == ("passed",)
    assert path.read_bytes() == before


@pytest.mark.parametrize("game", PLAYED)
def test_no_bad_byte_causes_a_traceback(talk, game):
    path, chance = played(talk, game), random.Random(1)
    whole = path.read_bytes()
    used = [place for place, byte in enumerate(whole) if byte]
    for place in chance.sample(used, 60):
        for other in talk.home.glob("**/*.*"):
            other.unlink()
        path.write_bytes(whole[:place] + chance.randbytes(1) + whole[place + 1 :])
        assert talk.open().reply.say
        talk.type("где я", "подскажи", PLAYED[game][1][0], "отмени ход", "отмени ход")


@pytest.mark.parametrize(
    "harm", ["UPDATE game SET seats = '[]'", "UPDATE game SET steps = 2", "DELETE FROM game"]
)
def test_the_index_stands_in_for_a_damaged_heading(talk, harm):
    path = played(talk)
    whole = talk.match
    execute(path, harm)
    damaged = path.read_bytes()
    talk.open()
    assert talk.match == whole
    assert "удалось восстановить" in talk.type("пас").reply.say
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    "harm", [lambda data: data[:-PAGE] + bytes(PAGE), lambda data: data[:-PAGE]], ids=["0", "cut"]
)
def test_a_lost_page_costs_its_moves_and_they_are_counted_aloud(talk, harm):
    talk.open(FAMILY)
    talk.type(*["пас"] * 70)
    path = talk.home / "games/1.sqlite3"
    path.write_bytes(damaged := harm(path.read_bytes()))
    said = talk.open().reply.say
    assert 0 < (lost := 70 - len(talk.moves)) < 10
    assert f"{count(lost, MOVES)}. Продолжаем с последнего уцелевшего." in said
    assert talk.type("пас").reply.say.startswith("Ход пропущен")
    assert "поврежд" not in talk.open().reply.say
    assert (len(talk.moves), path.read_bytes()) == (71 - lost, damaged)


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("file", Harms.FILES)
def test_nothing_is_lost_unsaid_whichever_page_is_harmed(tmp_path, file, harm):
    harms, chance = Harms(tmp_path), random.Random(1)
    for page in range(harms.pages_of(file)):
        harms.check(file, harm, page, chance)


@pytest.mark.parametrize("key", ["step 1 20", "step 1 7", "game 1", "steps 1"])
def test_a_phone_notices_a_changed_digit_too(key):
    handset = Handset()
    handset.open(seed="1", players="Маша,Папа")
    handset.type(*["пас"] * 20)
    row = handset.rows[key]
    place = next(n for n in range(len(row) // 2, len(row)) if row[n].isdecimal())
    handset.rows[key] = damaged = row[:place] + str(9 - int(row[place])) + row[place + 1 :]
    handset.restart()
    assert "поврежд" in handset.open()["say"]
    assert handset.type("начать", "пас")["events"] == ["passed"]
    assert handset.rows[key] == damaged
