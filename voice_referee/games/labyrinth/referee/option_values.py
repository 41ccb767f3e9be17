"""Checks each option that people set, on its own."""

import re
from collections.abc import Mapping
from typing import Any

from voice_referee.errors import RefusalError
from voice_referee.games import teams
from voice_referee.games.labyrinth.options import LONGEST_SIDE, SHORTEST_SIDE, Options
from voice_referee.games.options import between, checked_value, option_texts, quoted

_DERIVED = {"preset", "width", "height", "hospitals", "drawn", "second_maze", "generator", "sides"}
SETTABLE = ("size", *(name for name in Options.model_fields if name not in _DERIVED))

_SIZE = re.compile(r"([0-9]{1,4})\s*(?:[xх×*]|на)\s*([0-9]{1,4})")


def checked_values(options: Mapping[str, str | int | bool]) -> dict[str, Any]:
    """Typed values by field of `Options`. A size that depends on the company gives none."""
    values: dict[str, Any] = {}
    for name, text in _texts(options).items():
        if name == "size":
            values |= _size(text)
        elif name == teams.OPTION:
            values[name] = _teams(text)
        else:
            values[name] = checked_value(Options, name, text)
    return values


def wants_short(options: Mapping[str, str | int | bool]) -> bool:
    return _texts(options).get("size") == "short"


def _texts(options: Mapping[str, str | int | bool]) -> dict[str, str]:
    # Stored house rules and games may ask for a short game with `generator=classic`.
    texts = option_texts(options, SETTABLE, unlisted=("generator",))
    if checked_value(Options, "generator", texts.pop("generator", "long")) == "classic":
        texts.setdefault("size", "short")
    return texts


def _teams(text: str) -> str:
    if teams.has_names(text):
        return "two"
    if text not in ("none", "together", "two"):
        examples = f"teams={quoted(text)}; можно: none, together, two, Соня+Тимур,Мама+Папа"
        raise RefusalError("Не понимаю, как разделить игроков на команды.", examples)
    return text


def _size(text: str) -> dict[str, int]:
    if text in ("usual", "short"):
        return {}
    match = _SIZE.fullmatch(text)
    if not match:
        examples = f"size={quoted(text)}; пример: 4x4, short, usual"
        raise RefusalError("Размер — это ширина и высота.", examples)
    width, height = int(match[1]), int(match[2])
    if not SHORTEST_SIDE <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise RefusalError(
            "Такой размер не подходит: "
            f"в ширину и в высоту нужно {between(SHORTEST_SIDE, LONGEST_SIDE)} клеток.",
            f"size={quoted(text)}; можно от 3x3 до 12x12",
        )
    return {"width": width, "height": height}
