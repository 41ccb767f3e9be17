"""One island, as its file has it."""

import tomllib
from collections.abc import Mapping
from typing import Annotated

from pydantic import (
    BeforeValidator,
    Field,
    StrictBool,
    StrictInt,
    StringConstraints,
    ValidationError,
)

from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices, Drawing, Frozen
from voice_referee.games.options import quoted
from voice_referee.games.registry import DEFAULT_GAME

_Words = Annotated[
    str, BeforeValidator(lambda it: " ".join(it.split()) if isinstance(it, str) else it)
]
_Par = Annotated[StrictInt, Field(ge=1, le=9999)]
_SPARE_MINES = 2
_FAULTS = {
    "missing": "нет обязательного поля",
    "extra_forbidden": "есть лишнее поле",
    "string_too_long": "слишком длинный текст",
    "string_too_short": "пустой текст",
}


class Island(Frozen):
    name: Annotated[_Words, StringConstraints(min_length=1, max_length=60)]
    story: Annotated[_Words, StringConstraints(max_length=600)] = ""
    ending: Annotated[_Words, StringConstraints(max_length=600)] = ""  # told after a win
    # Rounds, for a crew of one, two and so on. The last holds for larger ones too.
    par: Annotated[
        tuple[_Par, ...],
        Field(min_length=1),
        BeforeValidator(lambda it: it if isinstance(it, list) else [it]),
    ]
    options: Mapping[str, str | StrictBool | StrictInt] = {}
    maze: str = ""

    def par_for(self, players: int) -> int:
        return self.par[min(players, len(self.par)) - 1]

    def choices(self, eased: bool = False) -> Choices:
        """An easier try has «теплее», landmarks, more mines and no torches."""
        drawings = (Drawing(source=self.name, text=self.maze),) if self.maze else ()
        choices = Choices(preset="crew", options=self.options, drawings=drawings)
        if not eased:
            return choices
        mines = min(99, DEFAULT_GAME.rules.configure(choices, 1).mines + _SPARE_MINES)
        aids = {"warmth": True, "landmarks": True, "mines": mines, "torches": 0}
        return choices.model_copy(update={"options": {**self.options, **aids}})


def read_island(text: str, source: str) -> Island:
    """Raises `RefusalError` with the cause, also if it cannot be played."""
    try:
        island = Island.model_validate(tomllib.loads(text))
        DEFAULT_GAME.rules.configure(island.choices(), 1)
    except ValidationError as error:
        first = error.errors()[0]
        cause, field = _FAULTS.get(first["type"], "неверное значение"), first["loc"][0]
        raise RefusalError(
            f"Ошибка в файле острова: {cause}.", f"{source}: {quoted(str(field))}"
        ) from None
    except (ValueError, RecursionError) as error:
        raise RefusalError(
            "Ошибка в файле острова: он не читается.", f"{source}: {error}"
        ) from None
    except RefusalError as refusal:
        detail = f"{source}: {refusal.detail}" if refusal.detail else source
        raise RefusalError(f"Ошибка в файле острова. {refusal.say}", detail) from None
    return island
