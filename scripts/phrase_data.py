"""The labelled phrases in `models/phrases/`."""

import csv
import hashlib
import zlib
from pathlib import Path
from typing import NamedTuple

from voice_referee.language.reader.wordings import plain

FOLDER = Path(__file__).parents[1] / "models/phrases"
MISHEARD = FOLDER / "misheard.tsv"


class Phrase(NamedTuple):
    command: str  # or `none` for table talk
    text: str
    said: str  # differs from the text if that is a recognizer's transcript


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Phrase(row["command"], row["text"], row.get("said", row["text"])) for row in rows]


def written():
    return [row for path in sorted(FOLDER.glob("*.tsv")) if path != MISHEARD for row in read(path)]


def every_phrase():
    return [*written(), *read(MISHEARD)]


def part_of(phrase):
    """A tenth is kept for fitting and a tenth for the report, unseen by whatever they try."""
    return {0: "fitting", 5: "held_out"}.get(
        zlib.crc32(phrase.said.lower().encode()) % 10, "training"
    )


def digest():
    """Of all the data that the reader is trained on."""
    data = (every_phrase(), plain().slots, plain().signs)
    return hashlib.sha256(repr(data).encode()).hexdigest()[:16]
