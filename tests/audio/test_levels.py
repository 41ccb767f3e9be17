import numpy as np
import pytest

from tests.support.festival import speech
from voice_referee.audio.levels import level_advice


@pytest.mark.parametrize(
    ("gain", "noise", "advice"),
    [
        (1, 0.001, None),
        (0, 0, "молчит"),
        (0.01, 0, "тихо"),
        (30, 0, "перегружен"),
        (1, 0.1, "шумно"),
    ],
)
def test_advice_names_what_is_wrong(gain, noise, advice):
    words = speech("влево", "чей ход") * gain
    recording = np.clip(words + np.random.default_rng(0).normal(0, noise, len(words)), -1, 1)
    assert [advice in line for line in level_advice(recording)] == ([True] if advice else [])
