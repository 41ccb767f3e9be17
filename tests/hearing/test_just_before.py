"""What was said just before, and what the referee says when the cabin spoils the game."""

import numpy as np
import pytest

from tests.support.talk import DOUBTFUL, FAMILY, SAMPLE
from voice_referee import Session
from voice_referee.audio.utterances import Utterance
from voice_referee.dialogue.answering.interference import HEARING_THINGS, TOO_LOUD
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.heard import Heard
from voice_referee.hearing.just_before import JustBefore
from voice_referee.hearing.recognizer import Words
from voice_referee.russian import split_sentences


@pytest.fixture(autouse=True)
def _with_timing(talk):
    talk.just_before, talk.quiet_from, talk.level = JustBefore(), 0.0, 0.0


def hear(talk, text, after=60.0, louder_by=0.0, over_noise=30.0, seconds=0.6):
    """The words are written out here, with their place in the stream of sound."""
    start, level, grammar = talk.quiet_from + after, talk.level + louder_by, talk.session.grammar()
    talk.quiet_from, talk.level = start + seconds, level
    utterance = Utterance(np.zeros(0), start, start + seconds, 0, level, level - over_noise)
    doubts = talk.just_before.take(utterance, Words(text, grammar.parse(text), 1.0), grammar)
    exchange = talk.session.hear(Heard(text, grammar.parse(text), doubts=frozenset(doubts)))
    if exchange.decision != "ignore":
        talk.just_before.note_obeyed()
    return exchange


@pytest.mark.parametrize(
    ("before", "command", "how", "decision"),
    [
        ("за мостом", "направо", {}, "ask"),
        ("через сто метров", "направо", {}, "ask"),
        ("а нам с вами надо", "вниз", {}, "ask"),
        ("лучше не", "иду вниз", {}, "ask"),
        ("только не надо", "иду вниз", {}, "ask"),
        ("деревня чуть дальше", "направо", {}, "ask"),
        ("второй съезд", "направо", {}, "ask"),
        ("опусти спинку", "вниз", {}, "ask"),
        ("Петя ходил", "влево", {}, "ask"),
        ("а теперь руки", "вверх", {}, "ask"),
        ("за мостом", "ну давай тогда налево", {}, "act"),
        ("опять не повезло", "направо", {}, "act"),
        ("всё понятно", "направо", {}, "act"),
        ("за мостом", "иду направо", {}, "act"),
        ("за мостом", "Маша направо", {}, "act"),
        ("за мостом", "чей ход", {}, "act"),
        ("за мостом", "направо", {"after": 2.5}, "act"),
        ("за мостом", "направо", {"louder_by": 20}, "act"),
        ("ну ладно", "направо", {}, "act"),
        ("какой красивый закат", "направо", {}, "act"),
        ("взрываю", "справа", {}, "act"),
    ],
)
def test_a_move_soon_after_talk(talk, before, command, how, decision):
    talk.open(FAMILY)
    hear(talk, before)
    assert hear(talk, command, **{"after": 0.9} | how).decision == decision


@pytest.mark.parametrize(("seconds", "decision"), [(0.3, "act"), (9, "ask")])
def test_unread_speech_is_unfinished_unless_it_is_a_cough(talk, seconds, decision):
    talk.open(FAMILY)
    hear(talk, "", seconds=seconds)
    assert hear(talk, "вниз", after=0.9).decision == decision


def test_a_command_said_again_in_a_moment_is_done_once(talk):
    talk.open(FAMILY)
    for text in ("вниз", "вниз", "иду вниз"):
        hear(talk, text, after=0.6)
    assert talk.moves == [("Маша", "move down")]
    hear(talk, "Папа вниз", after=0.6)
    hear(talk, "отмени ход", after=3)
    hear(talk, "отмени ход", after=0.6)
    assert talk.moves == [("Маша", "move down")]


def test_an_answer_said_again_in_a_moment_is_no_move_of_the_next_player(talk):
    talk.open(FAMILY)
    for text in ("взрываю", "вправо", "вправо"):
        hear(talk, text, after=0.6)
    assert talk.moves == [("Маша", "blast right")]


def test_a_move_said_again_after_its_confirmation_is_done_once(talk):
    talk.open(FAMILY)
    hear(talk, "за мостом")
    for text in ("вниз", "да", "вниз"):
        hear(talk, text, after=0.9)
    assert talk.moves == [("Маша", "move down")]


@pytest.mark.parametrize("cough", ["", "э"])
@pytest.mark.parametrize(("before", "decision"), [("только не", "ask"), ("вниз", "ignore")])
def test_a_cough_counts_as_a_pause(talk, before, cough, decision):
    for pause, expected in ((0.3, decision), (1.0, "act")):
        talk.open(FAMILY)
        hear(talk, before)
        hear(talk, cough, after=pause, seconds=0.2)
        assert hear(talk, "вниз", after=pause).decision == expected


def test_talk_that_repeats_its_last_word_does_not_answer_the_question_about_it(talk):
    talk.open(FAMILY)
    hear(talk, "за мостом")
    hear(talk, "вниз", after=0.9)
    hear(talk, "вниз", after=0.5)
    assert talk.moves == []
    hear(talk, "вниз", after=2.5)
    assert talk.moves == [("Маша", "move down")]


def undoings(talk, move):
    replies = []
    for _ in range(6):
        move("вниз")
        replies.append(talk.say("отмени ход").reply.say)
    return [HEARING_THINGS in each for each in replies]


def test_the_wake_word_is_offered_once_when_heard_moves_keep_being_undone(talk):
    talk.open(FAMILY)
    assert undoings(talk, talk.say) == [False, False, True, False, False, False]
    assert talk.say("слушай по имени").command == "wake_word on"


def test_it_is_not_offered_for_typed_moves_or_for_going_several_moves_back(talk):
    talk.open(FAMILY)
    assert not any(undoings(talk, talk.type))
    for text in ("вниз", "вниз", "вверх", "вверх", *["отмени ход"] * 4):
        assert HEARING_THINGS not in talk.say(text).reply.say


@pytest.mark.parametrize(("options", "times"), [({}, 1), ({"wake_word": True}, 0)])
def test_a_loud_cabin_is_told_of_once(talk, options, times):
    talk.open(FAMILY, **options)
    exchanges = [hear(talk, "", over_noise=5) for _ in range(20)]
    assert [each.reply.say for each in exchanges if each.decision != "ignore"] == [TOO_LOUD] * times


def test_advice_waits_its_turn_and_can_be_heard_again(talk):
    talk.open(FAMILY)
    assert [hear(talk, "", over_noise=5).waits for _ in range(4)] == [False] * 3 + [True]
    assert TOO_LOUD in talk.say("повтори").reply.say


def test_a_referee_told_to_keep_out_gives_no_advice(talk):
    talk.open(FAMILY)
    talk.say("не мешай")
    assert not any(hear(talk, "", over_noise=5).reply.say for _ in range(8))


def test_noise_that_spoils_nothing_is_not_told_of(talk):
    talk.open(FAMILY)
    assert not any(TOO_LOUD in hear(talk, "чей ход", over_noise=5).reply.say for _ in range(8))


def test_the_likely_sentences_are_those_of_usual_moves_whatever_the_maze(talk):
    sessions = [Session.in_memory(seed, Draft()) for seed in range(3)]
    for session in sessions:
        session.open(start_at_once=True)
    assert len({tuple(session.likely_sentences()) for session in sessions}) == 1
    talk.open(SAMPLE)
    likely = talk.session.likely_sentences()
    for move in ("влево", "вверх"):
        assert set(split_sentences(talk.type(move).reply.say)) <= set(likely)


@pytest.mark.parametrize(
    ("text", "second"), [("чей ход", "act"), ("громче", "act"), ("вниз", "ask"), ("сдаюсь", "ask")]
)
def test_heard_badly_twice_is_enough_unless_it_changes_the_game(talk, text, second):
    talk.open(FAMILY)
    heard = Heard(text, talk.session.grammar().parse(text), DOUBTFUL)
    assert [talk.session.hear(heard).decision for _ in range(2)] == ["ask", second]
