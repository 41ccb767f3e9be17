"""Saves go between a computer and a phone in one file."""

import codecs
import json
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from tests.phone.handset import Handset
from tests.support.moving import exported, games_in, take_in
from tests.support.outside import posix_only
from tests.support.product import COMMAND, SAMPLE_MAZE, json_lines, run
from tests.support.talk import FAMILY, Talk, saves_in
from voice_referee.desktop.moving import import_saves
from voice_referee.dialogue.saving.score import Score
from voice_referee.errors import RefusalError

HERE = Path(__file__).parent
FORMAT_1 = HERE / "bundle-1.json"
DEMO = next((HERE.parents[1] / "voice_referee").rglob("*.flac"))


def test_a_game_goes_to_a_phone_and_comes_back_further_on(tmp_path):
    flags = "play", "--text", "--json"
    json_lines(*flags, "--new", "--players", "Маша,Папа,Вера", "--seed", 1, typed=["пас"])
    assert run("saves", "--out", there := tmp_path / "there.json").returncode == 0
    handset = Handset()
    handset.open()
    assert handset.take_in(there.read_bytes()) == "Добавляю одну игру."
    assert handset.type("пас")["turn"] == "Вера"
    (back := tmp_path / "back.json").write_bytes(codecs.BOM_UTF8 + handset.exported())
    assert run("saves", "--from", back).stdout == "Добавляю одну игру.\n"
    assert json_lines(*flags)[0]["turn"] == "Вера"
    assert run("saves", "--from", there).stdout == "Новых игр в файле нет.\n"


@pytest.mark.parametrize("folder", ["format-1", "format-2"])
def test_every_game_arrives_whole_and_only_once(folder, home, tmp_path):
    source, target = saves_in(shutil.copytree(HERE / folder, home)), Handset()
    target.open()
    for _ in range(2):
        target.take_in(exported(source))
    (tmp_path / "other/games").mkdir(parents=True)
    take_in(other := saves_in(tmp_path / "other"), target.exported())
    assert games_in(other) == games_in(source) != []
    assert Score(other).wins() == Score(source).wins()


@pytest.fixture
def there(tmp_path):
    return Talk(tmp_path / "there")


def carry(source, target):
    said = take_in(saves_in(target.home), exported(saves_in(source.home)))
    target.open()
    return said


def test_a_game_that_went_two_ways_is_kept_twice(talk, there):
    talk.open(FAMILY)
    carry(talk, there)
    talk.type("вниз")
    there.type("вверх")
    assert "храню и считаю оба варианта" in carry(there, talk)
    assert len(games_in(saves_in(talk.home))) == 2


def test_a_win_that_was_undone_stays_undone_and_that_is_said(talk, there):
    talk.open(FAMILY)
    talk.type("сдаюсь", "да")
    carry(talk, there)
    talk.type("отмени ход")
    assert "Пропускаю одну игру: здесь эти ходы уже отменены." in carry(there, talk)
    assert "отменяю и здесь" in carry(talk, there)
    assert talk.score.wins() == there.score.wins() == {}


def test_a_match_goes_on_on_another_device(talk, there):
    talk.open(FAMILY)
    talk.type("до двух побед", "сдаюсь", "да")
    carry(talk, there)
    said = there.type("реванш", "пас", "сдаюсь", "да").reply.say
    assert "Матч до двух побед выигрывает Папа!" in said


def test_one_name_on_two_devices_is_one_person_and_a_new_name_travels(talk, there):
    for each, names in ((talk, ("Маша", "Алёна")), (there, ("Маша", "АЛЕНА"))):
        each.open(replace(FAMILY, names=names))
        each.type("сдаюсь", "да")
    carry(there, talk)
    talk.type("переименуй Алёну в Лену")
    carry(talk, there)
    assert talk.score.wins() == there.score.wins() == {"Лена": 2}


def test_two_sets_of_rules_with_one_name_are_both_kept(talk, there):
    for each, mines in ((talk, "пять мин"), (there, "семь мин")):
        each.open()
        each.type(mines, "запомни правила")
    assert "правила из файла называю «наши два»" in carry(there, talk)
    assert "называю" not in carry(there, talk)
    assert "пять мин" in talk.type("наши правила").reply.say
    assert "семь мин" in talk.type("правила наши два").reply.say


def test_a_damaged_maze_is_counted_aloud(home):
    bundle = json.loads(FORMAT_1.read_bytes())
    bundle["mazes"][0]["text"] = "+--"
    said = take_in(saves_in(home), json.dumps(bundle).encode())
    assert "Пропускаю один лабиринт: запись повреждена." in said


def test_no_path_of_a_maze_file_is_stored_or_exported(tmp_path, home):
    maze = shutil.copy(SAMPLE_MAZE, tmp_path / "private-name.txt")
    json_lines("play", "--new", "--text", "--json", "--maze", maze, typed=["влево"])
    assert b"private-name" not in exported(saves_in(home)) + (home / "games/1.sqlite3").read_bytes()


def test_a_file_that_is_cut_short_adds_nothing(home, tmp_path):
    (cut := tmp_path / "cut.json").write_bytes(FORMAT_1.read_bytes()[:-50])
    assert "не до конца" in run("saves", "--from", cut).stderr
    assert games_in(saves_in(home)) == []
    (handset := Handset()).open()
    with pytest.raises(RefusalError, match="не до конца"):
        handset.take_in(cut.read_bytes())
    assert handset.ask("shelf")["unfinished"] == [] and handset.rows == {}


@posix_only
def test_an_export_that_fails_halfway_leaves_no_file(home, tmp_path):
    import resource

    import_saves(home, FORMAT_1)
    (folder := tmp_path / "out").mkdir()
    result = subprocess.run(
        [*COMMAND, "saves", "--out", folder / "saves.json"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)),
        capture_output=True,
        encoding="utf-8",
    )
    assert (result.returncode, list(folder.iterdir())) == (2, [])
    assert "Не могу записать файл" in result.stderr


def test_a_file_of_format_1_opens_whole(talk, home):
    said = take_in(saves := saves_in(home), FORMAT_1.read_bytes())
    assert said == "Добавляю четыре игры. Добавляю один лабиринт."
    assert Score(saves).wins()["Папа"] == 1 and saves.settings.house_rules
    assert "«Рыцари»" in talk.open().reply.say


def test_a_damaged_game_is_left_out_and_the_rest_come(talk, home):
    bundle = json.loads(FORMAT_1.read_bytes())
    bundle["games"][0]["steps"][0]["state"] = "{}"
    said = take_in(saves_in(home), json.dumps(bundle).encode())
    assert said.startswith("Добавляю три игры. Пропускаю одну игру: запись повреждена.")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "не файл с играми"),
        (b"\x89PNG\xff", "не файл с играми"),
        (b"[" * 100_000, "не файл с играми"),
        (b'{"format": 3, "games": []}', "более новой версией"),
        (b'{"name": "my-app", "version": "1.0.0"}', "не файл с играми"),
        (b'{"format": "pdf", "games": 3}', "не файл с играми"),
        (b'{"format": 9}', "не файл с играми"),
        (b"[1, 2]", "не файл с играми"),
        (FORMAT_1.read_bytes()[:-50], "не до конца"),
    ],
    ids=["empty", "picture", "nested", "newer", "package", "other", "no games", "list", "cut"],
)
def test_a_bad_file_is_refused_with_its_cause(talk, home, data, cause):
    with pytest.raises(RefusalError, match=cause):
        take_in(saves_in(home), data)


@pytest.mark.parametrize(
    "command", [["saves", "--out"], ["replay", "--out"], ["play", "--audio", DEMO, "--record"]]
)
def test_no_command_overwrites_a_file_that_it_did_not_write(talk, home, command):
    talk.open(FAMILY)
    talk.type("сдаюсь", "да")
    before = (save := home / "games/1.sqlite3").read_bytes()
    result = run(*command, save)
    assert (result.returncode, save.read_bytes()) == (2, before)
    assert "Такой файл уже есть" in result.stderr


def test_a_replay_may_replace_an_earlier_one(talk, tmp_path):
    pages = []
    for line in ("пас", "вниз"):
        talk.open(FAMILY)
        talk.type(line, "сдаюсь", "да")
        assert run("replay", "--out", tmp_path / "game.html").returncode == 0
        pages.append((tmp_path / "game.html").read_bytes())
    assert pages[0] != pages[1]
