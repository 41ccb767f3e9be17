"""A cough or an echo between two phrases changes nothing about how they belong together."""

import pytest

from tests.support.talk import FAMILY
from voice_referee.dialogue.heard import Doubt, Heard

NOISES = [
    Heard("кхм", None, 0.1, doubts=frozenset({Doubt.WORDLESS})),
    Heard("ходит папа", None, 0.9, doubts=frozenset({Doubt.OWN_VOICE})),
    Heard("пас", None, 0.4, doubts=frozenset({Doubt.OVER_REPLY, Doubt.WORDLESS})),
]


@pytest.fixture(params=NOISES, ids=lambda noise: noise.text, autouse=True)
def _after_a_move_and_a_noise(talk, request):
    talk.open(FAMILY)
    talk.say("влево")
    assert talk.session.hear(request.param, 100.3).decision == "ignore"


def test_regret_is_still_about_the_move(talk):
    offer = talk.say("ой нет", at=101)
    assert (offer.decision, offer.command) == ("ask", "undo")


def test_the_same_move_at_once_is_still_said_twice(talk):
    meaning = talk.session.grammar().parse("влево")
    talk.session.hear(Heard("влево", meaning, doubts=frozenset({Doubt.AT_ONCE})), 100.8)
    assert talk.commands == ["move left"]
