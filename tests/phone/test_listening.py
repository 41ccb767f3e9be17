"""When the phone listens and when it does not, on the real networks. Speech is synthetic."""

import asyncio

import numpy as np
import pytest

from tests.phone.handset import Handset
from tests.support.festival import clips
from tests.support.people import WOMAN, said_by
from voice_referee.audio.samples import RATE, silence
from voice_referee.audio.silero import FRAME, Silero
from voice_referee.hearing.native import voice_network
from voice_referee.hearing.recognizer import Words
from voice_referee.hearing.reply_words import ReplyWords
from voice_referee.hearing.sound import Sound
from voice_referee.hearing.whisper.network import Network
from voice_referee.speaking.voice import trimmed


class NativeNetworks:
    """Stands in for the browser's workers."""

    def __init__(self, network):
        self._silero, self.listen, self.score = Silero(), network.listen, network.score
        self.describe_voice = voice_network().describe_voice

    async def define_start(self, start, adapted):
        """A native network has read its starts itself."""

    async def speech_probabilities(self, frames):
        return await self._silero.speech_probabilities(frames[:, -FRAME:])


class Car(Handset):
    def __init__(self, folder):
        self.networks = NativeNetworks(Network(folder))
        super().__init__(self.networks, folder)
        asyncio.run(self.phone.prepare())
        self.open(seed="3", preset="kids", players="Маша,Папа")

    def sound(self, samples, over_reply=False):
        microphone = self.phone.microphone
        microphone.frames = asyncio.Queue()  # a queue belongs to one event loop
        noise = np.random.default_rng(0).normal(0, 1e-3, len(samples)).astype(np.float32)

        async def play():
            listening = asyncio.create_task(self.phone.listen())
            for start in range(0, len(samples) - FRAME, FRAME):
                self.now += FRAME / RATE
                frame = (samples + noise)[start : start + FRAME]
                microphone.frames.put_nowait(Sound(frame, self.now, over_reply=over_reply))
                await microphone.frames.join()
            listening.cancel()

        asyncio.run(play())

    def say(self, phrase, after=1.5):
        """The commands that it led to."""
        count = len(self.told)
        self.sound(np.concatenate([silence(after), *clips(phrase), silence(1)]))
        return [
            each["line"]["command"] for each in self.told[count:] if each["line"] and each["say"]
        ]

    def hold(self, held):
        self.ask("note_talk_button", held)


@pytest.fixture(scope="module")
def model_folder(adapted_whisper):
    clips("иду вниз", "взрываю стену слева", "да", "сдаюсь", "ведущий, иду вниз")
    clips("дальше")
    return adapted_whisper


@pytest.fixture
def car(model_folder):
    return Car(model_folder)


def test_what_sounds_during_a_reply_is_not_obeyed(car):
    car.sound(np.concatenate([silence(1), *clips("иду вниз"), silence(1)]), over_reply=True)
    assert len(car.told) == 1
    assert car.say("иду вниз") == ["move down"]


def test_a_command_on_the_heels_of_a_reply_is_asked_about_unless_it_is_its_echo(car):
    def at_once(phrase):
        count = len(car.told)
        car.sound(silence(1), over_reply=True)
        car.sound(np.concatenate([trimmed(clips(phrase)[0]), silence(1.5)]))
        return [(each["line"]["decision"], each["line"]["command"]) for each in car.told[count:]]

    assert at_once("взрываю стену слева") == [("ask", "blast left")]
    assert car.say("да") == ["blast left"]
    assert at_once("на светофоре налево") == []
    car.phone.listener.reply_words.note_reply("Скажите «взрываю стену слева».", car.now)
    assert at_once("взрываю стену слева") == []


def test_a_command_just_after_a_reply_is_found_in_a_quiet_radio(car):
    news, clip = map(trimmed, clips("завтра ветер повернёт на север и пойдёт дождь", "иду вниз"))
    radio = np.resize(news, 9 * RATE) / 10
    car.sound(radio[: 3 * RATE])
    car.sound(radio[:RATE], over_reply=True)
    radio[RATE // 2 :][: len(clip)] += clip
    car.sound(radio)
    assert [told["line"]["command"] for told in car.told[1:] if told["say"]] == ["move down"]


def test_a_screen_reader_that_reads_a_reply_makes_no_move(car):
    car.ask("note_voice", False)
    assert "взрываю стену слева" in car.type("помощь")["say"]
    assert car.say("взрываю стену слева", after=4) == []
    car.now += 60
    assert car.say("взрываю стену слева") == ["blast left"]


def test_a_screen_reader_that_names_a_button_makes_no_move(car):
    for name in ("вниз", "влево", "пас", "взрываю стену справа", "отменить ход"):
        assert car.say(f"кнопка {name}") == [], name


@pytest.mark.parametrize(
    ("reply", "cut_in", "heard", "is_echo"),
    [
        ("Вы сдаётесь?", "", "да", False),
        ("Вверх, пусто. Ходит Папа.", "", "вверх", False),
        ("Советую шагнуть вверх. Ходит Папа.", "", "вверх", True),
        ("Идите вниз или влево. Всё ясно? Ходит Папа.", "", "вниз", False),
        ("Идите вниз или влево. Всё ясно? Ходит Папа.", "Идите вниз или влево.", "вниз", True),
    ],
)
def test_a_late_echo_is_the_end_of_what_was_really_said(reply, cut_in, heard, is_echo):
    voice = ReplyWords()
    voice.note_reply(reply, 0)
    voice.note_speaking(5)
    if cut_in:
        voice.note_cut(cut_in)
    assert voice.may_have_said(Words(heard), ended=5.8) == is_echo
    assert not voice.may_have_said(Words(heard), ended=6.2)


def test_whoever_cuts_a_reply_with_the_button_may_speak_at_once(car):
    car.sound(silence(1), over_reply=True)
    car.now += 0.01
    car.hold(True)
    [clip] = clips("взрываю стену слева")
    car.sound(np.concatenate([clip[np.argmax(np.abs(clip) > 0.02) :], silence(1)]))
    assert car.line["command"] == "blast left"


def test_by_the_button_any_question_opens_the_microphone_from_its_end(car):
    car.ask("listen_only_when_called", True)
    assert "«дальше»" in car.type("правила")["say"]
    car.sound(silence(20), over_reply=True)
    assert car.say("дальше", after=10) == ["more"]


def test_the_button_stands_for_the_wake_word(car):
    car.press({"command": "wake_word on", "label": ""})
    assert car.say("иду вниз") == []
    assert car.say("ведущий, иду вниз") == ["move down"]
    car.hold(True)
    assert car.say("иду вниз") == ["move down"]
    car.hold(False)
    assert car.say("иду вниз") == []


def test_a_tap_is_for_one_command_and_the_answer_to_its_question(car):
    car.ask("listen_only_when_called", True)
    assert car.say("сдаюсь") == []
    car.hold(True)
    car.hold(False)
    assert car.say("сдаюсь") + car.say("да") == ["give_up", "give_up"]
    assert car.line["winners"] == ["Папа"]
    assert car.say("иду вниз") == []


def test_a_network_that_fails_is_mentioned_once_and_tried_again(car, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(car.networks, "score", None)
        assert car.say("иду вниз") + car.say("иду вниз") == []
    assert [told["say"][:21] for told in car.told[1:]] == ["Не получается слушать"]
    assert car.say("иду вниз") == ["move down"]


@pytest.mark.parametrize("word", ["стоп", "тихо"])
def test_a_word_cuts_a_reply_short(car, word):
    car.type("правила")
    car.sound(np.concatenate([silence(1), *clips(word), silence(0.5)]), over_reply=True)
    assert (car.line["command"], car.told[-1]["interrupting"]) == ("hush", True)


def test_the_phones_voice_is_learned_from_its_echo_and_never_obeyed(car):
    reply = ("Сейчас ваш ход", "В запасе три мины", "Здесь пустая клетка", "Нужно найти клад")
    car.phone.listener.reply_words.note_reply(". ".join([*reply, "Скажите стоп"]), car.now)
    for clip in said_by(WOMAN, "стоп", *reply, "стоп"):
        car.sound(np.concatenate([silence(0.5), clip, silence(0.5)]), over_reply=True)
    assert len(car.told) == 1
    car.sound(np.concatenate([silence(5), *said_by(WOMAN, "взрываю стену слева"), silence(1)]))
    assert (car.line["decision"], car.line["events"]) == ("ignore", [])
    assert car.say("взрываю стену слева") == ["blast left"]


def test_what_is_said_to_a_hidden_page_is_not_obeyed(car):
    car.ask("note_mute", True)
    assert car.say("иду вниз") == []
    car.ask("note_mute", False)
    assert car.say("иду вниз") == ["move down"]
