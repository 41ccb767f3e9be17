"""A voyage is a folder of islands, in the order of their files' names."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from voice_referee.voyage.island import Island, read_island

OURS = "lighthouse"
MOST_ISLANDS = 99


class Voyage(NamedTuple):
    id: str  # progress is kept under it
    islands: Mapping[str, Island]  # by the file's name, which is what a saved game knows it by

    @classmethod
    def of(cls, id: str, texts: Mapping[str, str]) -> "Voyage":
        """From each file's text, by its name. «2.toml» comes before «10.toml»."""
        names = sorted(texts, key=lambda name: (len(name) - len(name.lstrip("0123456789")), name))
        return cls(id, {it.removesuffix(".toml"): read_island(texts[it], it) for it in names})

    def number_of(self, key: str) -> int:
        """From one; 0 if there is no such island."""
        return list(self.islands).index(key) + 1 if key in self.islands else 0


@cache
def bundled(folder: str = OURS) -> Voyage:
    paths = (it for it in (files(__package__) / folder).iterdir() if it.name.endswith(".toml"))
    return Voyage.of(folder, {path.name: path.read_text(encoding="utf-8") for path in paths})
