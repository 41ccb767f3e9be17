"""The pause that ends a phrase depends on what was heard."""

import pytest

from tests.support.hearing import grammar_in
from voice_referee.hearing.pauses import pause_after
from voice_referee.hearing.recognizer import Words

PLAY = grammar_in("play")


@pytest.mark.parametrize(
    ("text", "confidence", "out_of_silence", "is_still", "frames"),
    [
        ("влево", 0.99, True, True, 7),
        ("влево", 0.99, True, False, 8),
        ("влево", 0.99, False, True, 11),
        ("можно ли пойти вверх", 0.99, True, True, 11),
        ("влево", 0.7, True, True, 21),
        ("взрываю", 0.99, True, True, 21),
        ("на светофоре", 0.99, True, True, 21),
    ],
)
def test_the_table(text, confidence, out_of_silence, is_still, frames):
    words = Words(text, PLAY.parse(text), confidence)
    assert pause_after(words, PLAY, out_of_silence, is_still) == frames
