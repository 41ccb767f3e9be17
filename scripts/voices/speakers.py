"""The voices that voiceprints are fitted on: people from Debian's games, and six synthesizers.

A folder or a language counts as one speaker, which is a guess: nobody has labelled these files.
"""

import random
import subprocess
from collections import defaultdict

import soundfile

from scripts.hearing import synthesizers, texts
from voice_referee.audio.samples import RATE, mono, resampled

# All are under the GPL, the GFDL or Creative Commons, which allow derived work.
PACKAGES = (
    *("klettres-data", "ktuberling-data", "tuxpaint-stamps-default"),
    *("fillets-ng-data-cs", "fillets-ng-data-nl", "hedgewars-data"),
)
_FEWEST_CLIPS, _MOST_CLIPS = 11, 100
_COPIES = ("sr@ijekavian", "sr@ijekavianlatin", "sr@latin", "Robot")  # of another, or no person


def every_speaker(work):
    """Each speaker's clips."""
    chance, speakers = random.Random(1), {}
    for name, paths in sorted(_files(_unpacked(work)).items()):
        if len(paths) >= _FEWEST_CLIPS and not name.endswith(_COPIES):
            chosen = chance.sample(sorted(paths), min(len(paths), _MOST_CLIPS))
            speakers[name] = [clip for clip in map(_clip, chosen) if len(clip) > RATE // 4]
    for voice in synthesizers.ADAPTING:
        speakers[voice] = synthesizers.spoken(voice, texts.sample(_MOST_CLIPS, seed=voice))
    return speakers


def _unpacked(work):
    if not (root := work / "packages").exists():
        subprocess.run(["apt-get", "download", *PACKAGES], cwd=work, check=True)
        for package in work.glob("*.deb"):
            subprocess.run(["dpkg", "--extract", package, root], check=True)
    return root / "usr/share"


def _files(share):
    files = defaultdict(list)
    for path in share.glob("klettres/*/*/*.ogg"):
        files[f"klettres {path.parts[-3]}"].append(path)
    for path in share.glob("ktuberling/sounds/*/*"):
        files[f"ktuberling {path.parent.name}"].append(path)
    for path in share.glob("tuxpaint/stamps/**/*_desc_??.ogg"):
        files[f"tuxpaint {path.stem[-2:]}"].append(path)
    for fish in "mv":
        for path in share.glob(f"games/fillets-ng/sound/*/*/*-{fish}-*.ogg"):
            files[f"fillets {path.parent.name} {fish}"].append(path)
    for path in share.glob("games/hedgewars/Data/Sounds/voices/*/*.ogg"):
        files[f"hedgewars {path.parent.name}"].append(path)
    return files


def _clip(path):
    sound, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return synthesizers.trimmed(resampled(mono(sound), rate))
