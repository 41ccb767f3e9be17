"""Shouts, radios, hesitations and rhymes, through the real whisper. Speech is synthetic."""

import numpy as np
import pytest
import soundfile

from tests.support.festival import clips
from tests.support.hearing import decided, grammar_in, utterances
from tests.support.hearing import exchanges as answers
from tests.support.people import CHILD, MAN, WOMAN, said_by
from tests.support.product import WHISPER, json_lines, run
from tests.support.talk import FAMILY
from voice_referee.audio.samples import RATE, power, resampled, silence
from voice_referee.dialogue.answering.interference import TOO_LOUD
from voice_referee.hearing.native import native_listener
from voice_referee.hearing.news import NO_SPEECH
from voice_referee.speaking.voice import trimmed

WAYS = {"вверх": "move up", "вниз": "move down", "влево": "move left", "вправо": "move right"}
NEWS = "а теперь о погоде завтра ветер повернёт на север и к вечеру пойдёт дождь"


@pytest.fixture
def play(talk, whisper):
    def play(*sounds):
        """The exchanges of a new game that hears these."""
        talk.open(FAMILY)
        sound = np.concatenate([silence(0.5), *sounds, silence(1.5)], dtype=np.float32)
        return answers(whisper, sound, talk.session)

    return play


def said(*phrases):
    return [trimmed(clip) for clip in clips(*phrases)]


def done(exchanges):
    return [each.command for each in exchanges if each.decision == "act"]


def hiss(size, decibels, speech):
    noise = np.random.default_rng(0).normal(size=size)
    return noise * np.sqrt(power(speech)) * 10 ** (decibels / 20)


@pytest.mark.parametrize("decibels", [18, 28])
def test_a_shout_goes_the_right_way_or_is_asked_about(play, decibels):
    answered = 0
    for clip, command in zip(said(*WAYS), WAYS.values(), strict=True):
        exchanges = play(np.clip(clip / clip.max() * 10 ** (decibels / 20), -1, 1))
        assert done(exchanges) in ([], [command])
        answered += any(each.command == command for each in exchanges)
    assert answered >= 2


def test_a_high_voice_in_noise_is_never_sent_the_wrong_way(play):
    answered = 0
    for clip, command in zip(said(*(f"иду {way}" for way in WAYS)), WAYS.values(), strict=True):
        high = resampled(clip, RATE * 1.45)
        exchanges = play(high + hiss(len(high), -5, high))
        assert done(exchanges) in ([], [command])
        answered += any(each.command == command for each in exchanges)
    assert answered >= 1


@pytest.mark.parametrize(("phrase", "command"), [("вверх", "move up"), ("иду вниз", "move down")])
def test_a_near_command_is_found_in_a_radio_that_never_pauses(play, phrase, command):
    news, clip = said(NEWS, phrase)
    sound = np.resize(news, 14 * RATE) / 10
    sound[6 * RATE :][: len(clip)] += clip
    assert done(play(sound)) == [command]


def test_a_command_that_came_too_early_for_that_is_found_when_it_is_repeated(play):
    news, clip = said(NEWS, "вверх")
    sound = np.resize(news, 14 * RATE) / 10
    for start in (RATE // 4, 3 * RATE):
        sound[start:][: len(clip)] += clip
    assert done(play(sound)) == ["move up"]


def test_the_radio_behind_a_command_is_not_obeyed_after_it(play):
    news, ending, clip = said(NEWS, "и потом взрываю стену слева", "вверх")
    sound = np.concatenate([news, ending]) / 10
    sound[len(news) - RATE // 2 :][: len(clip)] += clip
    assert done(play(sound)) == ["move up"]


@pytest.mark.parametrize(
    "talk_before", ["только не", "на светофоре", "нам сейчас надо", "опусти спинку", "Петя ходил"]
)
def test_a_direction_that_ends_unfinished_talk_makes_no_move(play, talk_before):
    beginning, direction = said(talk_before, "налево")
    assert done(play(beginning, silence(0.9), direction)) == []


def test_a_direction_after_finished_talk_is_a_move(play):
    remark, direction = said("какая хорошая погода", "налево")
    assert done(play(remark, silence(0.9), direction)) == ["move left"]


def test_talk_that_may_be_whole_does_not_hold_up_another_voice(play):
    [remark], [direction] = said("опусти спинку"), said_by(CHILD, "налево")
    assert done(play(remark, silence(0.9), 2 * trimmed(direction))) == ["move left"]


def whispered(clip):
    """The same spectral envelope, with noise in the place of the voice."""
    chance, sound, shape = np.random.default_rng(0), np.zeros(len(clip) + 512), np.hanning(512)
    for start in range(0, len(clip) - 512, 128):
        cepstrum = np.fft.irfft(np.log(np.abs(np.fft.rfft(clip[start:][:512] * shape)) + 1e-6))
        cepstrum[28:-27] = 0
        breath = np.fft.rfft(chance.normal(size=512)) * np.exp(np.fft.rfft(cepstrum).real)
        sound[start:][:512] += np.fft.irfft(breath) * shape
    return sound / np.abs(sound).max() / 5


def test_a_whisper_is_heard_or_asked_about(play):
    commands = WAYS | {
        "взрываю стену справа": "blast right",
        "чей ход": "whose_turn",
        "пас": "pass",
    }
    for clip, command in zip(said(*commands), commands.values(), strict=True):
        assert [each.command for each in play(whispered(clip))] == [command]


def test_the_voice_that_the_speaker_plays_is_never_obeyed(whisper):
    listener, grammar = native_listener(whisper), grammar_in("play")
    replies = np.concatenate(said_by(WOMAN, NEWS, "в запасе три мины и три патрона"))
    for block in np.array_split(replies, 20):
        utterances(listener, 0 * block, grammar, played=block)
    for person, decision in ((WOMAN, "ignore"), (MAN, "act")):
        sound = np.concatenate([silence(3), *said_by(person, "взрываю стену справа"), silence(1)])
        assert [decided(it)[0] for it in utterances(listener, sound, grammar)] == [decision]


@pytest.mark.usefixtures("adapted_whisper")
def test_voices_are_given_by_a_flag_and_named_in_the_json_line(tmp_path):
    files = {}
    for person in (CHILD, MAN):
        for name, phrase in (("lesson", NEWS), ("move", "направо")):
            files[person, name] = tmp_path / f"{person}{name}.wav"
            soundfile.write(files[person, name], np.pad(said_by(person, phrase)[0], RATE), RATE)
    flags = [f"--voice=Аня={files[CHILD, 'lesson']}", f"--voice=Боря={files[MAN, 'lesson']}"]
    moves = files[MAN, "move"], files[CHILD, "move"]
    lines = json_lines("hear", *flags, *WHISPER, *moves)
    assert [(it["speaker"], it["decision"]) for it in lines] == [("Боря", "act"), ("Аня", "act")]
    game = ("play", "--new", "--json", "--players", "Аня,Боря", *flags, *WHISPER)
    _, advice, move = json_lines(*game, *(f"--audio={each}" for each in moves))
    assert (advice["say"], move["speaker"]) == ("Боря, сейчас ходит Аня.", "Аня")
    soundfile.write(tmp_path / "quiet.wav", silence(1), RATE)
    for value, cause in ((f"Аня={tmp_path}/quiet.wav", "не слышно речи"), ("Аня", "NAME=FILE")):
        result = run("hear", "--voice", value, *WHISPER, moves[0])
        assert (result.returncode, cause in result.stderr) == (2, True)


def test_a_word_said_twice_is_one_move_and_a_brisk_answer_is_another(play):
    down, up = said("вниз", "вверх")
    assert done(play(down, silence(0.6), down)) == ["move down"]
    assert done(play(down, silence(0.6), up)) == ["move down", "move up"]
    assert done(play(down, silence(1.5), down)) == ["move down", "move down"]


def test_words_that_rhyme_with_commands_make_no_move(play):
    rhymes = ("вас", "бас", "час", "глаз", "права", "трава", "слава", "дева", "приз", "смех")
    moves = {word: done(play(clip)) for word, clip in zip(rhymes, said(*rhymes), strict=True)}
    assert {word: made for word, made in moves.items() if made} == {}


def test_a_cabin_that_drowns_speech_is_told_of_once(play):
    [remark] = said("кто знает сколько стоит эта книга")
    sound = np.tile(np.concatenate([silence(2), remark]), 8)
    replies = [each.reply.say for each in play(sound + hiss(len(sound), 3, remark))]
    assert replies.count(TOO_LOUD) == 1
    assert not any(each.reply.say for each in play(sound + hiss(len(sound), -15, remark)))


@pytest.mark.usefixtures("adapted_whisper")
@pytest.mark.parametrize("command", [("hear",), ("play", "--new", "--json", "--audio")])
def test_an_inverted_channel_is_heard_and_a_lack_of_speech_is_told(tmp_path, command):
    [clip] = clips("иду вниз")
    soundfile.write(tmp_path / "inverted.wav", np.stack([clip, -clip], axis=1), RATE)
    soundfile.write(tmp_path / "hum.wav", np.sin(np.arange(RATE) / 30) / 10, RATE)
    inverted, hum = (
        run(*command, tmp_path / f"{name}.wav", *WHISPER) for name in ("inverted", "hum")
    )
    assert '"move down"' in inverted.stdout and NO_SPEECH.rstrip(".") not in inverted.stderr
    assert NO_SPEECH.rstrip(".") in hum.stderr
