"""Checks each option that people set, on its own.

Refusals are also spoken, so keys and raw values stand in parentheses, which speech leaves out.
"""

import re
from collections.abc import Mapping
from typing import Any, get_args

from pydantic import ValidationError

from voice_referee.errors import RefusalError
from voice_referee.games.labyrinth.options import LONGEST_SIDE, SHORTEST_SIDE, Options
from voice_referee.russian import cardinal

_DERIVED = {"preset", "width", "height", "hospitals", "drawn", "second_maze"}
SETTABLE = ("size", *(name for name in Options.model_fields if name not in _DERIVED))

_SIZE = re.compile(r"([0-9]{1,4})\s*(?:[xх×*]|на)\s*([0-9]{1,4})")


def checked_values(options: Mapping[str, str | int | bool]) -> dict[str, Any]:
    """Typed values by field of `Options`."""
    values: dict[str, Any] = {}
    for key, raw in options.items():
        # As text, a TOML `true` is no longer a number, and both sources read alike.
        name, text = key.strip().lower().replace("-", "_"), str(raw).strip().lower()
        if name not in SETTABLE:
            raise RefusalError(
                f"В лабиринте нет такого правила ({quoted(key)}; есть: {', '.join(SETTABLE)})."
            )
        values |= _size(text) if name == "size" else {name: _value(name, text)}
    return values


def quoted(text: str) -> str:
    """People's own text, made safe to stand in parentheses on one line."""
    return "".join(sign for sign in text[:40] if sign.isprintable() and sign not in "()")


def _size(text: str) -> dict[str, int]:
    match = _SIZE.fullmatch(text)
    if not match:
        raise RefusalError(f"Размер — это ширина и высота (size={quoted(text)}; пример: 4x4).")
    width, height = int(match[1]), int(match[2])
    if not SHORTEST_SIDE <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise RefusalError(
            f"Такой размер не подходит (size={quoted(text)}; можно от 3x3 до 12x12): "
            f"в ширину и в высоту нужно {_between(SHORTEST_SIDE, LONGEST_SIDE)} клеток."
        )
    return {"width": width, "height": height}


def _value(name: str, text: str) -> object:
    try:
        return getattr(Options.model_validate({name: text}), name)
    except ValidationError:
        field, given = Options.model_fields[name], f"{name}={quoted(text)}"
        if field.annotation is int:
            lowest, highest = field.metadata
            wanted = f"({given}): нужно целое число {_between(lowest.ge, highest.le)}"
        else:
            wanted = (
                f"({given}; можно: {', '.join(get_args(field.annotation) or ('true', 'false'))})"
            )
        raise RefusalError(f"Такое значение не подходит {wanted}.") from None


def _between(lowest: int, highest: int) -> str:
    return f"от {cardinal(lowest, case='genitive')} до {cardinal(highest, case='genitive')}"
