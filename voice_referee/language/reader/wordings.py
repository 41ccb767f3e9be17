"""Reads the files in `grammars/plain/`."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

from voice_referee.language.files import parsed_yaml
from voice_referee.language.words import fold


class Wordings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    wordings: Mapping[str, Sequence[str]]
    examples: Mapping[str, Sequence[str]]
    slots: Mapping[str, Mapping[str, str]]
    signs: Mapping[str, str]


@cache
def plain() -> Wordings:
    return Wordings.model_validate(_read("wordings.yaml"))


_Words = Annotated[frozenset[str], BeforeValidator(lambda text: fold(text).split())]


class Words(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    harmless: _Words
    weighty: _Words
    telling: _Words
    regretting: _Words
    quantities: _Words
    wondering: _Words
    wishing: _Words
    asking: _Words
    asking_first: _Words
    polite: _Words
    plans: _Words
    pivots: _Words
    withdrawing: _Words
    car: _Words
    speech: _Words
    characters: _Words


@cache
def words() -> Words:
    return Words.model_validate(_read("words.yaml"))


def _read(name: str) -> object:
    return parsed_yaml(
        (files("voice_referee.grammars") / "plain" / name).read_text(encoding="utf-8")
    )
