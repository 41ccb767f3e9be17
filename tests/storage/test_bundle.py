"""Saves go between a computer and a phone in one file."""

import json
import shutil
from pathlib import Path

import pytest

from tests.phone.handset import Handset
from tests.support.product import json_lines, run
from tests.support.talk import FAMILY, saves_in
from voice_referee.dialogue.bundle import MOST_MEGABYTES, exported, take_in
from voice_referee.dialogue.saving.score import SCORE
from voice_referee.errors import RefusalError

HERE = Path(__file__).parent
FORMAT_1 = HERE / "bundle-1.json"


def games_in(saves):
    return [saved.match.states for over in (False, True) for saved in saves.games(over)]


def test_a_game_goes_to_a_phone_and_comes_back_further_on(tmp_path):
    flags = "play", "--text", "--json"
    json_lines(*flags, "--new", "--players", "Маша,Папа,Вера", "--seed", 1, typed=["пас"])
    assert run("saves", "--out", there := tmp_path / "there.json").returncode == 0
    handset = Handset()
    handset.open()
    assert handset.ask("import_saves", there.read_bytes()) == "Добавляю одну игру."
    assert handset.type("пас")["turn"] == "Вера"
    (back := tmp_path / "back.json").write_text(handset.ask("export_saves"), encoding="utf-8-sig")
    assert run("saves", "--from", back).stdout == "Добавляю одну игру.\n"
    assert json_lines(*flags)[0]["turn"] == "Вера"
    assert run("saves", "--from", there).stdout == "Новых игр в файле нет.\n"


@pytest.mark.parametrize("folder", ["format-1", "format-2"])
def test_every_game_arrives_whole_and_only_once(folder, home, tmp_path):
    source, target = saves_in(shutil.copytree(HERE / folder, home)), Handset()
    target.open()
    for _ in range(2):
        target.ask("import_saves", exported(source).encode())
    (tmp_path / "other/games").mkdir(parents=True)
    take_in(other := saves_in(tmp_path / "other"), target.ask("export_saves").encode())
    assert games_in(other) == games_in(source) != []
    assert other.document(SCORE).wins() == source.document(SCORE).wins()


def test_a_game_that_went_two_ways_is_kept_twice(talk, home):
    talk.open(FAMILY)
    talk.type("вниз")
    elsewhere = exported(saves_in(home))
    talk.type("отмени ход", "да", "вверх")
    take_in(saves := saves_in(home), elsewhere.encode())
    assert len(games_in(saves)) == 2


def test_a_file_of_format_1_opens_whole(talk, home):
    assert take_in(saves := saves_in(home), FORMAT_1.read_bytes()) == "Добавляю четыре игры."
    assert saves.document(SCORE).wins()["Папа"] == 1 and saves.settings.house_rules
    assert "«Рыцари»" in talk.open().reply.say


def test_a_damaged_game_is_left_out_and_the_rest_come(talk, home):
    bundle = json.loads(FORMAT_1.read_bytes())
    bundle["games"][0]["steps"][0]["state"] = "{}"
    said = take_in(saves_in(home), json.dumps(bundle).encode())
    assert said == "Добавляю три игры. Пропускаю одну игру: запись повреждена."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "не файл с играми"),
        (b"\x89PNG\xff", "не файл с играми"),
        (b"[" * 100_000, "не файл с играми"),
        (b'{"format": 2, "games": []}', "более новой версией"),
        (b" " * (MOST_MEGABYTES * 2**20 + 1), "слишком большой"),
    ],
    ids=["empty", "picture", "nested", "newer", "huge"],
)
def test_a_bad_file_is_refused_with_its_cause(talk, home, data, cause):
    with pytest.raises(RefusalError, match=cause):
        take_in(saves_in(home), data)


def test_the_command_overwrites_no_file(tmp_path):
    (file := tmp_path / "thesis.doc").write_text("mine")
    result = run("saves", "--out", file)
    assert (result.returncode, file.read_text()) == (2, "mine")
    assert "Traceback" not in result.stderr
