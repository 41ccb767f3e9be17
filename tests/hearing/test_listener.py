import numpy as np
import pytest

from tests.support.festival import clips, speech
from tests.support.hearing import decided, exchanges, grammar_in, utterances
from tests.support.talk import FAMILY
from voice_referee.audio.samples import RATE, silence
from voice_referee.hearing.native import native_listener


def trimmed(clip):
    loud = np.flatnonzero(np.abs(clip) > 0.01)
    return clip[loud[0] : loud[-1]]


def decisions(listener, *sounds, **how):
    heard = utterances(listener, np.concatenate(sounds), grammar_in("play"), last=True, **how)
    return list(map(decided, heard))


@pytest.fixture
def listener(whisper):
    return native_listener(whisper)


def test_a_hesitation_does_not_cut_a_command_out_of_talk(listener):
    talk, move = map(trimmed, clips("после заправки", "налево"))
    assert decisions(listener, silence(0.5), talk, silence(0.55), move) == [("ignore", None)]


def test_a_hesitation_does_not_split_a_command(listener):
    verb, side = map(trimmed, clips("взрываю стену", "слева"))
    assert decisions(listener, silence(0.5), verb, silence(0.55), side) == [("act", "blast left")]


def test_endless_talk_is_one_ignored_utterance_and_play_goes_on(listener):
    radio = np.tile(trimmed(clips("а теперь налево и о погоде на завтра")[0]), 12)
    assert len(radio) > 20 * RATE
    assert decisions(listener, radio, speech("иду вниз")) == [
        ("ignore", None),
        ("act", "move down"),
    ]


def test_what_follows_lost_sound_is_not_obeyed(listener):
    command, talk = map(trimmed, clips("иду вниз", "на светофоре налево"))
    assert decisions(listener, command, after_gap=True) == [("ask", "move down")]
    assert decisions(listener, talk, after_gap=True) == [("ignore", None)]


def test_clicks_and_hum_are_no_utterance(listener):
    sound = 0.05 * np.sin(np.arange(5 * RATE, dtype=np.float32) / 30)
    sound[:: RATE // 2] = 1
    assert decisions(listener, sound) == []


@pytest.mark.parametrize("breath", [0.1, 0.15, 0.2])
@pytest.mark.parametrize(
    ("start", "end", "outcome"),
    [
        ("вправо", "нет влево", ("act", "move left")),
        ("налево", "повернёшь после моста", ("ignore", None)),
    ],
)
def test_a_command_that_goes_on_after_a_breath_is_one_phrase(listener, start, breath, end, outcome):
    first, second = map(trimmed, clips(start, end))
    assert decisions(listener, silence(0.5), first, silence(breath), second) == [outcome]


def test_after_a_longer_breath_a_correction_is_offered_in_the_place_of_the_move(whisper, talk):
    talk.open(FAMILY)
    first, second = map(trimmed, clips("вправо", "нет влево"))
    sound = np.concatenate([silence(0.5), first, silence(0.5), second, speech("да", pause=3)])
    exchanges(whisper, sound, talk.session)
    assert talk.moves == [("Маша", "move left")]
