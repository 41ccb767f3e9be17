"""Synthetic Russian speech. Whisper understands Festival's voice, and hardly any of espeak's.

`python -m tests.support.festival OUT PHRASE...` makes a recording; the demo's was made so.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import soundfile

from tests.support.outside import needs
from voice_referee.audio.samples import RATE, resampled, silence

_spoken = {}


def clips(*phrases):
    """A clip for each phrase. Festival is slow to start, so ask for many at once.

    It guesses the stress of a name's cases, unless that is marked: «Гр+ишу».
    """
    needs("Festival")
    new = [phrase for phrase in dict.fromkeys(phrases) if phrase not in _spoken]
    if new:
        with tempfile.TemporaryDirectory() as folder:
            script = ["(voice_msu_ru_nsh_clunits)"] + [
                f'(utt.save.wave (utt.synth (Utterance Text "{phrase}")) "{number}.wav" \'riff)'
                for number, phrase in enumerate(new)
            ]
            subprocess.run(
                ["festival", "--pipe"], input="\n".join(script).encode(), cwd=folder, check=True
            )
            for number, phrase in enumerate(new):
                samples, rate = soundfile.read(Path(folder, f"{number}.wav"), dtype="float32")
                _spoken[phrase] = resampled(samples, rate)
    return [_spoken[phrase] for phrase in phrases]


def speech(*phrases, pause=1.0):
    return np.concatenate([part for clip in clips(*phrases) for part in (silence(pause), clip)])


def record(path, *phrases, pause=1.0):
    soundfile.write(path, speech(*phrases, pause=pause), RATE)
    return path


if __name__ == "__main__":
    record(*sys.argv[1:])
