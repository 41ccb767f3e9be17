"""Gathers what the app runs on into one folder: `python/`, `referee/` and `networks/`.

Usage: gather.py FOLDER WHEELS, where WHEELS holds those of wheels.txt.
"""

import json
import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from archive import write_archive
from graphs import save_for_browser, silero_weights

from voice_referee.desktop import models
from voice_referee.desktop.telling import print_only
from voice_referee.errors import RefusalError
from voice_referee.hearing.voiceprints.printing import MODEL
from voice_referee.hearing.whisper.vocabulary import ADAPTED, DECODER, ENCODER, TAIL, VOCABULARY
from voice_referee.language.files import document_of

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
    "*_tests.*",
    f"{models.WHISPER}.npz",  # it is in the networks already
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
    for grammar in (everything / "voice_referee" / "grammars").glob("*.yaml"):
        document = document_of("voice_referee.grammars", grammar.stem)
        grammar.with_suffix(".json").write_text(json.dumps(document, ensure_ascii=False), "utf-8")
    shutil.copytree(everything, target, ignore=UNUSED)
    shutil.rmtree(everything)


def gather_networks(target: Path) -> None:
    whisper = models.fetch_adapted(models.WHISPER, print_only)
    for_python = target / "python" / models.WHISPER
    for_python.mkdir()
    for name in (VOCABULARY, TAIL, ADAPTED):
        shutil.copy(whisper / name, for_python)
    (networks := target / "networks").mkdir()
    for graph in (whisper / ENCODER, whisper / DECODER, ROOT / "models" / MODEL):
        save_for_browser(graph, networks)
    (target / "referee").mkdir()
    write_archive(target / "referee" / "silero", silero_weights(ROOT / "models/silero_vad.onnx"))


if __name__ == "__main__":
    folder, wheels = map(Path, sys.argv[1:])
    shutil.rmtree(folder, ignore_errors=True)
    gather_python(folder / "python", wheels)
    try:
        gather_networks(folder)
    except RefusalError as refusal:
        sys.exit(str(refusal))
