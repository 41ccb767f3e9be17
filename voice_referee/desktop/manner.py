"""How to play, apart from what."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Manner:
    start_at_once: bool = False
    code: str = ""  # of the maze to start with
    as_json: bool = False
    explain: bool = False
    record: Path | None = None
    engine: str = "auto"
    model: str | None = None
    microphone: int | str | None = None
    speaker: int | str | None = None
    push_to_talk: bool = False
