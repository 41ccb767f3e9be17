"""Gathers what the app runs on into one folder: `python/` for Pyodide, and the networks.

Usage: gather.py FOLDER WHEELS, where WHEELS holds those of wheels.txt.
"""

import shutil
import sys
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path
from zipfile import ZipFile

from voice_referee.desktop import engines
from voice_referee.desktop.telling import print_only
from voice_referee.errors import RefusalError
from voice_referee.hearing.voiceprints.printing import MODEL
from voice_referee.hearing.whisper.vocabulary import DECODER, ENCODER, TAIL, VOCABULARY

ROOT = Path(__file__).parents[2]
# They run as pure Python, and are taken from the environment so as to be the desktop's versions.
PACKAGES = [
    *("pydantic", "annotated-types", "typing-extensions", "typing-inspection"),
    *("hassil", "pyyaml", "unicode-rbnf", "num2words", "rapidfuzz", "ijson"),
    *("pymorphy3", "pymorphy3-dicts-ru", "dawg2-python"),
]
UNUSED = shutil.ignore_patterns(
    *("__pycache__", "*.pyi", "*.pxd", "*.h", "*.a", "tests", "f2py", "_examples", "_pyinstaller"),
    *("cli", "desktop", "speaking", "demo", "self_test", "phrases", "*.onnx", "v1", "*.xml"),
)


def gather_python(target: Path, wheels: Path) -> None:
    everything = target.with_name("unsorted")
    for wheel in wheels.glob("*.whl"):
        with ZipFile(wheel) as archive:
            archive.extractall(everything)
    for package in PACKAGES:
        for file in distribution(package).files or ():
            if file.suffix not in (".so", ".pyd") and ".." not in file.parts:
                (everything / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), everything / file)
    shutil.copytree(ROOT / "voice_referee", everything / "voice_referee")
    for data in ("grammars", "models"):
        shutil.copytree(ROOT / data, everything / "voice_referee" / data)
    shutil.copytree(everything, target, ignore=UNUSED)
    shutil.rmtree(everything)


def gather_networks(target: Path) -> None:
    whisper = engines.fetch(engines.WHISPER, print_only)
    for_python = target / "python" / engines.WHISPER
    for_python.mkdir()
    for name in (ENCODER, DECODER):
        shutil.copy(whisper / name, target)
    for name in (VOCABULARY, TAIL):
        shutil.copy(whisper / name, for_python)
    silero = files("voice_referee.models") / "silero_vad.onnx"
    (target / "silero.onnx").write_bytes(silero.read_bytes())
    (target / MODEL).write_bytes((files("voice_referee.models") / MODEL).read_bytes())


if __name__ == "__main__":
    folder, wheels = map(Path, sys.argv[1:])
    shutil.rmtree(folder, ignore_errors=True)
    gather_python(folder / "python", wheels)
    try:
        gather_networks(folder)
    except RefusalError as refusal:
        sys.exit(str(refusal))
