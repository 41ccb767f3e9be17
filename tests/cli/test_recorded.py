"""Whole games from synthetic Russian speech, through the real recognizer."""

import socket

import pytest
import soundfile

from tests.support.festival import record
from tests.support.product import MAZES, SAMPLE_MAZE, WHISPER, json_lines, run, script
from tests.support.talk import Talk
from voice_referee.cli.main import main

pytestmark = pytest.mark.usefixtures("adapted_whisper")


@pytest.fixture
def play(tmp_path):
    def play(phrases, *flags):
        """A line for each phrase."""
        audio = record(tmp_path / "player.flac", *phrases)
        _, *lines = json_lines("play", "--json", *WHISPER, "--audio", audio, *flags)
        assert len(lines) == len(phrases), [line["heard"] for line in lines]
        return lines

    return play


def assert_as_scripted(rows, lines):
    wrong = [
        (row, line) for row, line in zip(rows, lines, strict=True) if row[1] not in line["events"]
    ]
    assert wrong[:1] == []


def test_the_published_game(play):
    rows = script("sample-game.tsv")
    assert_as_scripted(rows, play([say for say, _ in rows], "--new", "--maze", SAMPLE_MAZE))


def test_three_pirates_play_to_victory(play):
    rows = script("pirate-game.tsv")
    flags = (
        "--new",
        "--preset",
        "pirate",
        "--players",
        "Маша,Папа,Мама",
        "--maze",
        MAZES / "pirate.txt",
    )
    lines = play([say for say, _ in rows], *flags)
    assert_as_scripted(rows, lines)
    assert lines[-1]["winners"] == ["Папа"]


def rehearsed(home, opening, next_phrase, closing=()):
    """The phrases of a whole game, and what they do when typed."""
    talk = Talk(home)
    talk.open(seed=1)
    phrases, exchanges = list(opening), [talk.type(phrase) for phrase in opening]
    while not exchanges[-1].over:
        phrases.append(next_phrase(talk, exchanges[-1]))
        exchanges.append(talk.type(phrases[-1]))
    exchanges += [talk.type(phrase) for phrase in closing]
    return [*phrases, *closing], [(each.command, each.reply.say) for each in exchanges]


def test_from_first_start_to_a_rematch_by_voice_alone(play, tmp_path):
    ways = {"up": "вверх", "down": "вниз", "left": "влево", "right": "вправо"}
    sides = {"up": "сверху", "down": "снизу", "left": "слева", "right": "справа"}

    def follow_hints(talk, last):
        if last.reply.suggest is None:
            return "подскажи"
        if last.reply.suggest == "pass":
            return "пропускаю ход"
        verb, way = last.reply.suggest.split()
        return f"шагаю {ways[way]}" if verb == "move" else f"взрываю стену {sides[way]}"

    opening = [
        "детский лабиринт",
        "меня зовут Маша",
        "против компьютера",
        "слабый соперник",
        "начать",
    ]
    phrases, typed = rehearsed(tmp_path / "rehearsal", opening, follow_hints, ["реванш"])
    lines = play(phrases, "--seed", 1)
    lines[-2]["say"], asked, _ = lines[-2]["say"].partition(" Запомнить ваши голоса")
    assert asked and [(line["command"], line["say"]) for line in lines] == typed
    assert "hint" in dict(typed)
    assert (lines[-2]["over"], lines[-1]["turn"]) == (True, "Маша")


def test_an_evening_with_a_dictated_maze_a_latecomer_a_restart_and_a_match(play):
    dictated = ("три на три", "ряд один, место один", "ряд один, место три", "готово")
    company = ("играют Маша и папа", "играем до одной победы")
    giving = ("я продиктую лабиринт", *dictated, "отдай М+аше")
    before = play([*company, *giving, "иду вправо", "добавь Гр+ишу"], "--seed", 1)
    assert [line["heard"] for line in before if line["decision"] != "act"] == []
    assert "seated" in before[-1]["events"]

    after = play(["чей ход", "пропускай Гр+ишу", "иду вправо", "общий счёт"])
    assert (after[2]["winners"], "матч" in after[2]["say"].lower()) == (["Маша"], True)
    assert "Маша — одна победа" in after[3]["say"]


def draw_or_choose(talk, last):
    suggested = talk.type("подскажи").reply.suggest
    numbers = ["ноль", "один", "два", "три", "четыре", "пять", "шесть"]
    return "тяну" if suggested == "draw" else numbers[int(suggested.split()[1])]


def fight_on(talk, last):
    return "да" if talk.match.game.narrator.question(talk.match.table) else "в бой"


@pytest.mark.parametrize(
    ("title", "next_phrase"), [("классическая цепочка", draw_or_choose), ("рыцари", fight_on)]
)
def test_a_game_of_dominoes(play, tmp_path, title, next_phrase):
    phrases, typed = rehearsed(
        tmp_path / "rehearsal", [title, "против компьютера", "начать"], next_phrase
    )
    lines = play(phrases, "--seed", 1)
    assert [(line["command"], line["say"]) for line in lines] == typed
    assert lines[-1]["over"]


def test_the_demo_is_won_and_recorded_with_no_network(tmp_path, home, monkeypatch, capsys):
    monkeypatch.delattr(socket, "socket")
    assert main(["demo", *WHISPER, "--record", str(tmp_path / "demo.wav")]) == 0
    assert "Победа" in capsys.readouterr().out
    assert soundfile.info(tmp_path / "demo.wav").duration > 35
    assert not home.exists()


def test_hear_prints_a_line_for_each_file_in_order(tmp_path):
    files = [record(tmp_path / "a.mp3", "три"), record(tmp_path / "b.ogg", "хорошая погода")]
    lines = json_lines("hear", *WHISPER, "--context", "number", *files)
    assert [(line["decision"], line["command"]) for line in lines] == [
        ("act", "number 3"),
        ("ignore", None),
    ]
    assert all(line["ms"] > 0 for line in lines)


def test_a_bad_recording_is_refused_before_a_game_starts(tmp_path, home):
    (tmp_path / "broken.wav").write_text("no sound here")
    result = run("play", "--new", *WHISPER, "--audio", tmp_path / "broken.wav")
    assert (result.returncode, "broken.wav" in result.stderr) == (2, True)
    assert list(home.glob("games/*")) == []
