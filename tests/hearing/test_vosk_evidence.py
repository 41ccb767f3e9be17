"""What is made of Vosk's two readings. They are written out here, not recognized."""

import pytest

from tests.support.hearing import decided, grammar_in
from voice_referee.hearing.vosk.evidence import Readings, weigh

IGNORED = ("ignore", None)


def decision(restricted, free, confidence=1.0, clipped=0.0):
    readings = Readings(restricted, confidence, free)
    return decided(weigh(readings, grammar_in("yes_no"), clipped=clipped), "yes_no")


@pytest.mark.parametrize(
    ("restricted", "free", "command"),
    [
        ("влево", "влево", "move left"),
        ("влево", "налево", "move left"),
        ("влево", "в лево", "move left"),
        ("иду вверх", "иду верх", "move up"),
        ("в вниз", "вниз", "move down"),
        ("стреляю с слева", "стреляю с лева", "shoot left"),
        ("стреляю с севера", "стреляю с севера", "shoot up"),
        ("взрываю стену справа", "взрываю стену с права", "blast right"),
    ],
)
def test_readings_that_agree_are_acted_on_unless_unsure_or_shouted(restricted, free, command):
    assert decision(restricted, free) == ("act", command)
    assert decision(restricted, free, confidence=0.5) == ("ask", command)
    assert decision(restricted, free, clipped=0.2) == ("ask", command)


@pytest.mark.parametrize(
    ("restricted", "free", "command"),
    [
        ("[unk] влево", "влево", "move left"),
        ("вверх [unk]", "верх", "move up"),
        ("[unk]", "вправо", "move right"),
        ("на вверх", "вверх", "move up"),
        ("сколько меня мин", "сколько у меня мин", "status"),
        ("нет", "не", "no"),
        ("не", "нет", "no"),
        ("да", "", "yes"),
        ("", "да", "yes"),
        ("вниз", "", "move down"),
        ("пас", "вас", "pass"),
        ("вправо", "права", "move right"),
        ("иду вверх", "иду вниз", "move up"),
        ("нет влево", "влево", "move left"),
        ("влево", "нет влево", "move left"),
        ("маша влево", "папа влево", "move left"),
        (
            "я лучше взрываю стенку которая сверху",
            "я лучше взрываю стенку которая снизь",
            "blast up",
        ),
    ],
)
def test_one_reading_that_the_other_does_not_deny_gets_a_question(restricted, free, command):
    assert decision(restricted, free) == ("ask", command)


@pytest.mark.parametrize(
    ("restricted", "free"),
    [
        ("", ""),
        ("[unk]", ""),
        ("[unk] да", ""),
        ("[unk] налево", "на светофоре налево"),
        ("[unk] налево", "там налево"),
        ("налево", "поверни налево"),
        ("вниз", "не вниз"),
        ("не вниз", "вниз"),
        ("ходи вверх", "ходил вверх"),
        ("пас", "передай соль"),
        ("взрываю стену справа", ""),
    ],
)
def test_talk_is_ignored(restricted, free):
    assert decision(restricted, free) == IGNORED
