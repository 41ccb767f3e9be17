"""The real audio streams, on a virtual sound card. The player's speech is synthetic."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.support import virtual_card
from tests.support.festival import clips
from tests.support.people import three_players_evening
from tests.support.product import COMMAND, MAZES, SAMPLE_MAZE, WHISPER, Running, run
from tests.support.talk import FAMILY, saves_in
from voice_referee.audio.echo import likeness
from voice_referee.audio.recordings import read_recording
from voice_referee.audio.samples import RATE
from voice_referee.audio.streams import KEEP_AWAKE
from voice_referee.desktop import speaker_lead, speech
from voice_referee.dialogue.settings import Settings
from voice_referee.speaking.system_voice import SystemVoice

pytestmark = [
    pytest.mark.skipif(not virtual_card.AVAILABLE, reason="needs PulseAudio"),
    pytest.mark.usefixtures("adapted_whisper"),
]
HURRIED = Settings(speed=2, brief=True)
GAME = ("--new", "--maze", SAMPLE_MAZE, *WHISPER)


def is_audible(sound):
    return np.any(np.abs(sound) > 2 * KEEP_AWAKE)


class Room:
    """A card, and all that its speaker has played."""

    def __init__(self, card, path):
        self.card, self._path = card, path
        self._record()

    def _record(self):
        with self._path.open("wb") as file:
            self._recorder = self.card.record("speaker.monitor", file)

    def close(self):
        self._recorder.kill()
        self._recorder.wait()

    def listen_anew(self):
        """A recording ends with its server. Returns when the speaker is next heard."""
        self.close()
        self._record()
        for _ in range(100):
            if is_audible(self.played()):
                break
            time.sleep(0.1)

    def played(self):
        return np.fromfile(self._path, "<i2").astype(np.float32) / 32_768

    def wait_for_quiet(self):
        time.sleep(0.5)
        while is_audible(self.played()[-RATE * 7 // 10 :]):
            time.sleep(0.1)

    def say(self, phrase):
        self.wait_for_quiet()
        self.card.speak(clips(phrase)[0])

    def has_said(self, text):
        return likeness(SystemVoice().render(text, HURRIED.pace), self.played()) > 0.7


@pytest.fixture
def card(monkeypatch, request):
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as folder:
        card = virtual_card.VirtualCard(Path(folder), getattr(request, "param", 48_000))
        for name, value in card.environment.items():
            monkeypatch.setenv(name, value)
        card.start()
        yield card
        card.stop()


@pytest.fixture
def room(card, tmp_path, home):
    home.mkdir()
    saves_in(home).keep_settings(HURRIED)
    room = Room(card, tmp_path / "speaker.raw")
    yield room
    room.close()


def test_a_game_is_won_aloud_while_the_speaker_echoes_into_the_microphone(room, tmp_path):
    moves = {"влево": "moved", "вверх": "blocked", "вниз": "moved", "взрываю стену справа": "won"}
    clips(*moves, "закончить игру", "да")
    room.card.echo()
    with Running(*GAME, "--record", tmp_path / "game.wav") as game:
        game.next_line()
        for phrase, event in moves.items():
            room.say(phrase)
            assert event in game.next_answer()["events"]
        room.say("закончить игру")
        assert game.next_answer()["decision"] == "ask"
        room.say("да")
        assert game.next_answer()["command"] == "quit"
        assert game.process.wait(20) == 0
    assert [line for line in game.rest() if line["decision"] != "ignore"] == []
    assert room.has_said("Вверх нельзя.")
    evening = np.trim_zeros(room.played())
    tenths_of_a_second = np.array_split(evening, 10 * len(evening) // RATE)
    assert np.mean([*map(np.any, tenths_of_a_second)]) > 0.9  # no silence for a speaker to sleep in
    assert not room.has_said("Подскажу, куда плыть.")
    assert soundfile.info(tmp_path / "game.wav").duration > 15


def test_a_game_is_set_up_and_won_in_words_that_no_guide_lists(room):
    wordings = {
        "пусть мин будет штук пять": "set mines 5",
        "всё, можно начинать игру": "start",
        "шагну-ка я в левую сторону": "move left",
        "а много ли у меня гранат": "status",
        "спускаюсь": "move down",
        "разнесу стенку справа": "blast right",
    }
    clips(*wordings, "да")
    with Running("--maze", SAMPLE_MAZE, *WHISPER) as game:
        game.next_line()
        for phrase, command in wordings.items():
            room.say(phrase)
            if (line := game.next_answer())["decision"] == "ask":
                room.say("да")
                line = game.next_answer()
            assert (line["decision"], line["command"]) == ("act", command)
    assert line["winners"] == ["Игрок"]


@pytest.mark.parametrize("card", [44_100], indirect=True)
def test_a_player_can_talk_over_a_long_reply(room):
    room.card.echo()
    [stop] = clips("хватит")
    with Running(*GAME) as game:
        game.next_line()
        time.sleep(2)
        game.type("помощь")
        game.next_answer()
        time.sleep(2)
        room.card.speak(stop * 2)
        assert game.next_answer()["command"] == "hush"
        time.sleep(1)
        assert not is_audible(room.played()[-RATE // 2 :])


def test_push_to_talk_hears_one_command_for_each_press(room):
    with Running(*GAME, "--push-to-talk") as game:
        game.next_line()
        room.card.speak(clips("вниз")[0])
        game.type("")
        room.say("влево")
        assert game.next_line()["command"] == "move left"
        room.say("вниз")
        game.type("пас")
        assert game.next_line()["command"] == "pass"


def test_the_game_outlives_its_devices(room):
    card = room.card
    clips("иду вниз")
    with Running(*GAME) as game:
        game.next_line()
        for harm, mend in (
            (card.unplug_microphone, card.plug_microphone),
            (
                lambda: card.server.send_signal(signal.SIGSTOP),
                lambda: card.server.send_signal(signal.SIGCONT),
            ),
            (card.stop, card.start),
        ):
            harm()
            game.wait_for_notice("Микрофон пропал")
            mend()
            game.wait_for_notice("Микрофон работает")
            room.listen_anew()
            room.say("иду вниз")
            assert game.next_answer()["command"] == "move down"


def test_with_no_sound_card_it_says_so_and_goes_on_by_text(card, tmp_path):
    card.stop()
    (tmp_path / "alsa.conf").write_text("pcm.none { type pulse }")  # hides the machine's own cards
    result = run("play", *GAME, typed=["влево"], ALSA_CONFIG_PATH=str(tmp_path / "alsa.conf"))
    assert "Нет микрофона" in result.stderr
    assert (result.returncode, "Влево" in result.stdout) == (0, True)


def test_a_muted_microphone_is_mentioned_aloud(room):
    with Running(*GAME) as game:
        game.wait_for_notice("Микрофон молчит")
        room.wait_for_quiet()
    assert room.has_said("Микрофон молчит.")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ([], "Сначала закройте первую копию."),
        (["--no-such-flag"], "В команде запуска ошибка."),
    ],
)
def test_what_stops_a_live_start_is_spoken(room, flags, words):
    with Running("--new", "--text") as first:
        first.next_line()
        assert run("play", *flags).returncode == 2
    assert room.has_said(words)


def test_with_no_russian_voice_a_recording_says_so(room, tmp_path):
    with Running(*GAME, ESPEAK_DATA_PATH=str(without_russian(tmp_path))) as game:
        game.wait_for_notice("Нет русского голоса")
        game.next_line()
        time.sleep(3)
    recording = next(read_recording(Path(speech.__file__).with_name("no-voice.flac")))
    assert likeness(recording, room.played()) > 0.7


def without_russian(folder):
    """A copy of espeak's data, made of links, that lists no Slavic language."""
    version = subprocess.check_output(["espeak-ng", "--version"], text=True)
    data, ignored = version.split("Data at:")[1].strip(), shutil.ignore_patterns("zle")
    shutil.copytree(data, folder / "espeak-ng-data", copy_function=os.symlink, ignore=ignored)
    return folder


def test_devices_are_listed_and_an_unknown_one_is_refused(card):
    assert "pulse" in run("devices").stdout
    refused = run("play", "--microphone", "no such thing")
    assert (refused.returncode, "no such thing" in refused.stderr) == (2, True)


def test_check_hears_three_phrases_chooses_a_lead_and_approves(room, home):
    command = [*COMMAND, "check", *WHISPER, "--microphone", "pulse"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as check:
        for line in check.stdout:
            if line.startswith("Произнесите"):
                room.say(line.split("«")[1].split("»")[0])
            elif line.startswith(speaker_lead.QUESTION):
                room.say("два")
    assert (check.returncode, line) == (0, "Всё в порядке, можно играть.\n")
    assert saves_in(home).settings == HURRIED.model_copy(update={"lead": 1})


def test_three_voices_are_learned_in_play_and_advice_and_a_navigator_make_no_move(room, tmp_path):
    (maze := tmp_path / "field.txt").write_text(FAMILY.choices.drawings[0].text, encoding="utf-8")
    moves, advice, prompt = three_players_evening()
    flags = ("--new", "--maze", maze, "--preset", "party", "--players", "Аня,Боря,Вера", *WHISPER)
    with Running(*flags) as game:

        def answer_to(clip):
            room.wait_for_quiet()
            room.card.speak(clip)
            return game.next_line()

        game.next_line()
        for clip in moves:
            assert answer_to(clip)["events"] == ["moved"]
        assert answer_to(advice)["say"] == "Боря, сейчас ходит Аня."
        assert answer_to(prompt)["events"] == []
        line = answer_to(moves[3])
        assert (line["speaker"], line["events"], line["turn"]) == ("Аня", ["moved"], "Боря")


def test_a_growl_comes_out_of_the_speaker_on_its_side(tmp_path):
    with tempfile.TemporaryDirectory() as folder, (tmp_path / "both.raw").open("wb") as file:
        card = virtual_card.VirtualCard(Path(folder), channels=2)
        card.start()
        recorder = card.record("speaker.monitor", file, channels=2)
        flags = ("--new", "--maze", MAZES / "snake.txt", "--preset", "minotaur", *WHISPER)

        def excess_on_the_right():
            both = np.fromfile(file.name, "<i2")
            left, right = both[: len(both) // 2 * 2].reshape(-1, 2).T / 32_768
            return np.sum(right**2) - np.sum(left**2)

        try:
            with Running(*flags, **card.environment) as game:
                game.next_line()
                game.type(*["пас"] * 7)
                assert [game.next_answer() for _ in range(7)][-1]["events"][-1] == "growl"
                for _ in range(200):
                    if excess_on_the_right() > 5:
                        break
                    time.sleep(0.1)
                assert excess_on_the_right() > 5
        finally:
            recorder.kill()
            recorder.wait()
            card.stop()
