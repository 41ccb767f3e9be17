"""A few dozen of the kills and full disks that `benchmarks.mishaps` tries in full."""

import random

import pytest

from tests.support import outside
from tests.support.crashes import FULL_DISK, KILL, SCENES, Trials


@pytest.mark.parametrize(("fault", "tries"), [(KILL, 12), (FULL_DISK, 6)])
@pytest.mark.parametrize("scene", SCENES)
def test_nothing_announced_is_lost_and_nothing_is_half_done(tmp_path, scene, fault, tries):
    outside.needs("strace")
    trials = Trials(scene, fault, tmp_path)
    for write in random.Random(1).sample(trials.writes, tries):
        trials.check(*write)
