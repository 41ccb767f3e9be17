import random

import numpy as np
import pytest

from tests.support.cabin import Cabin, aloud, echo_of, replies_with_every_word
from tests.support.festival import clips
from voice_referee.audio.samples import RATE
from voice_referee.speaking.announcer import Announcer
from voice_referee.speaking.system_voice import SystemVoice

ACT = ("act", "move down")


@pytest.fixture(scope="module")
def announcer():
    return Announcer(SystemVoice())


@pytest.mark.parametrize("delay", [0, 0.25, 0.8])
def test_replies_that_come_back_cause_nothing(whisper, announcer, delay):
    cabin = Cabin(whisper)
    for reply in random.Random(delay).sample(replies_with_every_word(), 12):
        played = aloud(announcer, reply)
        assert set(cabin.hear(echo_of(played, delay), played)) <= {("ignore", None)}


@pytest.mark.parametrize("delay", [0, 0.25, 0.8, 1.3])
def test_even_a_clear_command_is_not_obeyed_when_the_referee_said_it(whisper, delay):
    played = np.pad(clips("иду вниз")[0], (0, 3 * RATE))
    microphone = echo_of(played, delay)
    assert Cabin(whisper).hear(microphone, played * 0) == [ACT]
    assert Cabin(whisper).hear(microphone, played) == []


@pytest.mark.parametrize(
    ("phrase", "command"),
    [("взрываю стену снизу", "blast down"), ("стреляю вправо", "shoot right"), ("хватит", "hush")],
)
def test_a_player_who_talks_over_a_reply_is_heard_right(whisper, announcer, phrase, command):
    played = aloud(announcer, "Вы стоите в тёмном лабиринте, и где-то в нём спрятан клад. " * 2)
    microphone, [words] = echo_of(played, 0.1, loudness=1), clips(phrase)
    microphone[3 * RATE :][: len(words)] += words
    assert Cabin(whisper).hear(microphone, played) == [("act", command)]


@pytest.mark.parametrize("rumble", [0, 0.5])
def test_a_player_who_answers_at_once_is_heard(whisper, announcer, rumble):
    played = np.pad(aloud(announcer, "Влево нельзя. Ходит Маша."), (0, RATE))
    microphone = echo_of(played, 0.1) + rumble * np.sin(np.arange(len(played), dtype="f") / 80)
    [command] = clips("иду вниз")
    microphone[-3 * RATE :][: len(command)] += command
    assert Cabin(whisper).hear(microphone, played) == [ACT]
