import json
import signal
import subprocess
import sys

import pytest
import soundfile

from tests.support.outside import posix_only
from tests.support.product import SAMPLE_MAZE, Running, json_lines, run, script
from voice_referee.dialogue.judging.verdict import Reason

TYPED = ("play", "--new", "--text", "--json")


def test_the_published_game_gets_every_answer():
    rows = script("sample-game.tsv")
    ready, *lines = json_lines(*TYPED, "--maze", SAMPLE_MAZE, typed=[say for say, _ in rows])
    assert ready["heard"] is None
    assert len(lines) == len(rows) == 26
    assert all(event in line["events"] for (_, event), line in zip(rows, lines, strict=True))
    assert (lines[-1]["over"], lines[-1]["winners"], lines[-1]["turn"]) == (True, ["Игрок"], None)


def test_every_line_gets_one_json_line():
    lines = json_lines(*TYPED, typed=["", "подскажи", "а\u2028б", "\ufeffпас\r"])
    assert [line["decision"] for line in lines[1:]] == ["ignore", "act", "ignore", "act"]
    assert list(lines[1]) == [
        "heard",
        "decision",
        "command",
        "commands",
        "events",
        "say",
        "turn",
        "over",
        "winners",
        "speaker",
    ]
    assert lines[2]["suggest"].startswith(("move", "blast"))


def test_plain_text_explains_what_it_did_not_understand():
    assert "Не понимаю" in run("--new", "--text", typed=["абракадабра"]).stdout


def test_typed_play_loads_nothing_for_sound():
    program = (
        "import sys; from voice_referee.cli.main import main; main(['play', '--new', '--text']);"
        "print({'numpy', 'sounddevice', 'vosk', 'onnxruntime', 'pyttsx3'} & set(sys.modules))"
    )
    output = subprocess.check_output([sys.executable, "-c", program], input=b"")
    assert output.splitlines()[-1] == b"set()"


def test_typed_replies_can_be_recorded(tmp_path):
    json_lines(*TYPED, "--record", tmp_path / "game.wav", typed=["пас"])
    assert soundfile.info(tmp_path / "game.wav").duration > 5


@posix_only
def test_ctrl_c_leaves_quietly():
    # A shell's background job ignores the signal, and its children would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with Running("--new", "--text") as game:
        game.next_line()
        game.process.send_signal(signal.SIGINT)
        assert game.process.wait(20) == 130
    assert game.notices.empty()


def test_parse_prints_a_line_for_each_phrase():
    lines = json_lines("parse", typed=["Влево!", "взрываю", "не пойду вниз", "закончить игру"])
    assert [(line["decision"], line["command"]) for line in lines] == [
        ("act", "move left"),
        ("ask", None),
        ("ignore", None),
        ("ask", "quit"),
    ]


def test_house_rules_come_from_a_file_and_then_by_name(tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_bytes('\ufeffname = "Дачные"\r\npreset = "kids"\r\nMines = 7\r\n'.encode())
    assert "семь мин" in json_lines(*TYPED, "--rules", rules)[0]["say"]
    assert "семь мин" in json_lines(*TYPED, "--rules", "дачные")[0]["say"]
    assert "две мины" in json_lines(*TYPED, "--rules", "дачные", "--set", "mines=2")[0]["say"]


def test_replay_tells_the_last_finished_game(tmp_path):
    assert run("replay").returncode == 2
    won = json_lines(*TYPED, "--maze", SAMPLE_MAZE, typed=["взрываю снизу", "расскажи про игру"])[
        -1
    ]
    json_lines(*TYPED)
    story = run("replay", "--out", tmp_path / "game.html").stdout.strip()
    assert story
    assert story in won["say"]
    assert "<svg" in (tmp_path / "game.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("flags", "content", "cause"),
    [
        (["--set", "mines"], b"", "expected OPTION=VALUE"),
        (["--set", "mines=много"], b"", "mines"),
        (["--size", "20x20"], b"", "size"),
        (["--preset", "duel", "--players", "Маша"], b"", "duel"),
        (["--bots", "1000000000"], b"", "много игроков"),
        (["--maze", "nowhere.txt"], b"", "nowhere.txt"),
        (["--maze", "FILE"], "Мой\nлабиринт".encode("cp1251"), "UTF-8"),
        (["--maze", "FILE"], b" " * 70_000, "64"),
        (["--rules", "FILE"], b"mines = \n", "строка 1"),
        (["--rules", "FILE"], b"mines = [1]", "mines"),
        (["--rules", "FILE"], b'game = "chess"', "chess"),
        (["--rules", "FILE"], b"", "ни одного правила"),
        (["--rules", "забытые"], b"", "забытые"),
        (["--record", "/"], b"", "запись"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_bad_flags_and_files_are_refused_with_the_cause(tmp_path, home, flags, content, cause):
    (tmp_path / "file").write_bytes(content)
    result = run(*TYPED, *(tmp_path / "file" if flag == "FILE" else flag for flag in flags))
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr
    assert list(home.glob("games/*")) == []


@pytest.mark.parametrize(
    ("context", "line", "command"),
    [
        ("yes_no", "да, выключай", "yes"),
        ("yes_no", "нет", "no"),
        ("number", "девять", "number 9"),
        ("setup", "пять мин", "set mines 5"),
        ("chain", "тяну", "draw"),
        ("knights", "в бой", "fight"),
    ],
)
def test_parse_has_a_scene_for_each_context(context, line, command):
    [parsed] = json_lines("parse", "--context", context, typed=[line])
    assert (parsed["decision"], parsed["command"]) == ("act", command)


def test_parse_seats_whoever_a_line_names_and_gives_each_the_turn():
    lines = json_lines("parse", typed=["Папа, вниз", "Вера больше не играет", "где Коля"])
    assert [line["command"] for line in lines] == ["move down", "leave Вера", "where Коля"]


@pytest.mark.parametrize("command", [("parse",), TYPED, ("play", "--new", "--text")])
def test_explain_adds_the_readings_and_the_reason(command):
    printed = run(*command, "--explain", typed=["разнесу стенку справа кувалдой"]).stdout
    explained = json.loads(printed.splitlines()[-1])["explain"]
    [chosen] = (each for each in explained["readings"] if each["chosen"])
    assert (chosen["commands"], chosen["unexplained"]) == (["blast right"], ["кувалдой"])
    assert explained["reason"] in set(Reason) and explained["doubts"] == []
