"""Meets `Chronicler`, by passing each call to the siege or the classic game."""

from collections.abc import Sequence
from typing import Any

from voice_referee.games.contract import Chronicler
from voice_referee.games.knights.chronicle import classic, siege
from voice_referee.games.knights.events import AnyEvent
from voice_referee.games.knights.options import Options
from voice_referee.games.knights.player.ledger import KnightsTable
from voice_referee.games.knights.referee.either import AnyState


class EitherChronicler:
    def story(self, table: KnightsTable, states: Sequence[AnyState]) -> str:
        return _chronicler(table).story(table, states)

    def afterword(self, table: KnightsTable, states: Sequence[AnyState]) -> str:
        return _chronicler(table).afterword(table, states)

    def picture(self, table: KnightsTable, states: Sequence[AnyState]) -> str:
        return _chronicler(table).picture(table, states)


def _chronicler(table: KnightsTable) -> Chronicler[Options, Any, AnyEvent]:
    if table.options.is_siege:
        return siege
    return classic
