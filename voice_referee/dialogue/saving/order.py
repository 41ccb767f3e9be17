"""The order of the games of format 2, and those that have gone on in a copy."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, Self

from voice_referee.games.contract import Frozen


class Order(Frozen):
    format: Literal[2] = 2
    latest_first: tuple[int, ...] = ()
    unlisted: tuple[int, ...] = ()

    @classmethod
    def read(cls, text: str | bytes) -> Self:
        """A damaged one is no loss: only the order is at stake."""
        with suppress(ValueError):
            return cls.model_validate_json(text)
        return cls()

    def of(self, present: Iterable[int]) -> list[int]:
        """The games to list. Those that it does not know come last, as they are given."""
        present = dict.fromkeys(present)
        known = [number for number in self.latest_first if number in present]
        placed = {*self.latest_first, *self.unlisted}
        return known + [number for number in present if number not in placed]

    def without(self, number: int) -> Self:
        others = tuple(each for each in self.latest_first if each != number)
        return type(self)(latest_first=others, unlisted=(*self.unlisted, number))
