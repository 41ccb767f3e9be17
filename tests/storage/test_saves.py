import json
import os
import random
import shutil
import sqlite3
import time
from datetime import datetime
from pathlib import Path

import pytest

from tests.phone.handset import Handset
from tests.support.moving import contents, take_in
from tests.support.product import Running, json_lines, run
from tests.support.talk import FAMILY, SAMPLE, saves_in
from voice_referee.games.company import Company

HERE = Path(__file__).parent
FORMAT_1, FORMAT_2 = HERE / "format-1", HERE / "format-2"
# No treasure can be reached by these, so every one of them is a step to count.
ENDLESS = ["пас"] * 400


def is_accepted(match, move):
    """A refused move adds a step too, but leaves the state as it was."""
    return match.play(move).states[len(match.states)] != match.states[-1]


def test_a_killed_game_keeps_every_action_that_was_announced(home):
    chance = random.Random(7)
    json_lines("play", "--new", "--text", "--json")
    announced = 0
    for _ in range(6):
        with Running("--text") as game:
            assert game.next_line()["say"].startswith("С возвращением!")
            game.type(*ENDLESS)
            game.next_line()
            time.sleep(chance.uniform(0, 0.05))
            game.kill()
            announced += 1 + len(game.rest())
        archive = saves_in(home)
        [saved] = archive.games(over=False)
        # The action in progress may have been saved and not yet told.
        assert len(saved.match.states) - 1 - announced in (0, 1)
        assert archive.take_troubles() == []
        announced = len(saved.match.states) - 1


def test_the_recap_tells_the_last_answer(talk):
    talk.open(SAMPLE)
    talk.type("влево", "вверх")
    assert "Вверх нельзя." in talk.open().reply.say


def test_a_second_copy_is_refused_and_the_first_plays_on():
    with Running("--new", "--text") as first:
        first.next_line()
        second = run("play", "--text", typed=["пас"])
        assert (second.returncode, second.stdout) == (2, "")
        assert "уже запущен" in second.stderr
        first.type("пас")
        assert first.next_line()["events"] == ["passed"]


@pytest.mark.parametrize("text", ["{oops", '{"format": 2}'])
def test_unreadable_settings_are_reported_and_left_untouched(talk, home, text):
    (home / "settings.json").write_text(text)
    assert "Настройки" in talk.open().reply.say
    talk.type("громче")
    assert "Настройки" not in talk.open().reply.say
    assert talk.session.settings.volume == 1
    assert (home / "settings.json").read_text() == text


def test_a_move_that_cannot_be_saved_is_not_made(talk, home):
    talk.open(SAMPLE)
    before = talk.match
    shutil.rmtree(home / "games")
    (home / "games").touch()
    exchange = talk.type("влево")
    assert "Не могу сохранить" in exchange.reply.say
    assert (exchange.reply.events, talk.match) == ((), before)


def test_format_1_opens_whole(talk, home):
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)
    archive = saves_in(home)
    unfinished = {saved.match.game.name: saved.match for saved in archive.games(over=False)}
    assert {name: len(match.states) for name, match in unfinished.items()} == {
        "labyrinth": 16,
        "chain": 4,
        "knights": 3,
    }
    assert unfinished["labyrinth"].play("move up").standing.winners == (1,)
    assert is_accepted(unfinished["chain"], "draw")
    assert unfinished["knights"].play("fight").table.steps[3].events[0].kind == "duel"
    [finished] = archive.games(over=True)
    assert finished.match.table.steps[-1].command == "blast down"
    assert archive.settings.brief
    assert archive.settings.rules_called("Дачные").choices.options == {"mines": 5}
    assert archive.take_troubles() == []


def test_a_format_1_game_takes_a_latecomer_and_opens_again(talk, home):
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)
    os.utime(home / "games/2.sqlite3", (time.time() + 60,) * 2)
    talk.open()
    assert "seated" in talk.type("добавь Гришу").reply.events
    joined = talk.match
    talk.open()
    assert talk.match == joined


def _from_a_phone(name):
    (handset := Handset()).rows = json.loads((HERE / name).read_bytes())
    handset.restart()
    return handset.exported()


@pytest.mark.parametrize(
    "fixture", ["format-2", "format-3", "phone-rows-2.json", "phone-rows-3.json"]
)
def test_formats_2_and_3_open_whole(talk, home, fixture):
    if is_a_folder := fixture.startswith("format"):
        shutil.copytree(HERE / fixture, home, dirs_exist_ok=True)
    else:
        take_in(saves_in(home), _from_a_phone(fixture))
    archive = saves_in(home)
    unfinished = {saved.match.game.name: saved.match for saved in archive.games(over=False)}
    assert {name: match.present for name, match in unfinished.items()} == {
        "labyrinth": Company(asleep={0}, handicapped={2}),
        "chain": Company(gone=[2], asleep={0}, handicapped={2}),
        "knights": Company(handicapped={1}),
    }
    for name, move in {"labyrinth": "pass", "chain": "draw", "knights": "fight"}.items():
        assert is_accepted(unfinished[name], move)
    assert archive.settings.rules_called("наши").choices.options == {"mines": "5"}
    assert archive.take_troubles() == []
    talk.open()
    if is_a_folder:  # these stay on their device
        assert archive.settings.manner == "storyteller"
        assert "арсенал" in talk.type("что в клетке два, два").reply.say.lower()
    assert "матч до двух побед: Папа — одна победа" in talk.type("общий счёт").reply.say
    assert "три на три" in talk.type("мои лабиринты").reply.say


def test_a_file_of_moved_saves_of_format_2_opens_whole(home):
    said = take_in(saves := saves_in(home), (HERE / "bundle-2.json").read_bytes())
    assert said == "Добавляю четыре игры. Добавляю один лабиринт."
    [finished] = saves.games(over=True)
    assert saves.is_open(finished) and finished.card.played.year == 2027
    assert contents(saves)["matches"] == [(2, {"Папа": 1})]


def test_format_2_keeps_its_dates_and_the_wins_of_removed_games(home):
    shutil.copytree(FORMAT_2, home)
    (home / "dates.json").write_text('{"format": 2, "played": {"2": "2026-05-03T09:00:00"}}')
    (home / "games/1.sqlite3").unlink()
    old = {path: path.read_bytes() for path in home.glob("*.json")}
    for saves in (saves_in(home), saves_in(home)):
        assert saves.catalogue.entries[2].card.played == datetime(2026, 5, 3, 9)
        assert contents(saves)["wins"] == {"Папа": 1}
    assert {path: path.read_bytes() for path in old} == old


def test_the_game_played_last_resumes_whatever_the_file_times(talk, home):
    talk.open(SAMPLE)
    talk.type("влево")
    first = talk.match
    talk.open(FAMILY)
    talk.type("вниз", "мои игры", "два")
    os.utime(home / "games/2.sqlite3", (time.time() + 86_400,) * 2)
    talk.open()
    assert talk.match == first


def test_format_1_is_ordered_by_file_times_once_and_for_all(home):
    shutil.copytree(FORMAT_1, home)
    for age, number in enumerate((2, 4, 1, 3)):
        os.utime(home / f"games/{number}.sqlite3", (1e9 - age,) * 2)
    saves_in(home)
    os.utime(home / "games/3.sqlite3")
    assert [entry.number for entry in saves_in(home).catalogue.latest_first()] == [2, 4, 1, 3]


def test_sqlite_is_given_plain_paths_since_a_network_share_has_no_uri(talk, monkeypatch):
    connect, opened = sqlite3.connect, []
    monkeypatch.setattr(
        sqlite3, "connect", lambda to, **how: opened.append(to) or connect(to, **how)
    )
    talk.open(SAMPLE)
    talk.type("влево")
    talk.open()
    assert all(path == ":memory:" or Path(path).is_relative_to(talk.home) for path in opened)
    assert talk.home / "games/1.sqlite3" in opened
    assert talk.commands == ["move left"]
