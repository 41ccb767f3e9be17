import numpy as np
import pytest

from voice_referee.audio.lockstep import Lockstep

BLOCK = 320


def offsets(heard_sizes, played_sizes):
    """How far apart the paired samples were in their streams."""
    lockstep, pairs = Lockstep(), []
    streams = [
        np.split(np.arange(sum(sizes), dtype=np.float32), np.cumsum(sizes)[:-1])
        for sizes in (heard_sizes, played_sizes)
    ]
    for heard, played in zip(*streams, strict=True):
        pairs.append(np.subtract(*lockstep.pair(heard, played)))
    return np.concatenate(pairs)


def test_bursts_do_not_shift_the_streams():
    steady, bursts = [BLOCK] * 901, [BLOCK] + [0, 0, 3 * BLOCK] * 300
    assert set(offsets(steady, bursts)) == set(offsets(bursts, steady)) == {0}


@pytest.mark.parametrize("drift", [-1, 1])
def test_a_drifting_clock_is_followed(drift):
    assert offsets([BLOCK] * 5000, [BLOCK + drift] * 5000)[-1] == pytest.approx(
        -5000 * drift, abs=1000
    )


def test_a_stalled_speaker_does_not_hold_the_microphone_up():
    assert len(offsets([BLOCK] * 100, [0] * 100)) > 80 * BLOCK
