"""Saved games and the score, for a screen."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from voice_referee.dialogue.handlers.games import described, is_begun
from voice_referee.dialogue.saving.saves import Saved, Saves
from voice_referee.dialogue.saving.score import SCORE
from voice_referee.dialogue.telling import score_wording
from voice_referee.errors import RefusalError
from voice_referee.games.screen import Field, field

_MOST_LISTED = 20
_SERIES = {"0": "без матча", **{str(n): score_wording.up_to(n) for n in (2, 3, 5, 7, 10)}}


@dataclass(frozen=True)
class Entry:
    number: int
    text: str


@dataclass(frozen=True)
class Shelf:
    unfinished: list[Entry]
    finished: list[Entry]
    wins: list[tuple[str, int]]
    score: str
    series: Field


def shelf_of(saves: Saves) -> Shelf:
    def listed(games: Iterable[Saved]) -> list[Entry]:
        return [Entry(it.number, described(it, saves)) for it in islice(games, _MOST_LISTED)]

    score = saves.document(SCORE)
    return Shelf(
        listed(filter(is_begun, saves.games(over=False))),
        listed(saved for saved in saves.games(over=True) if saved.match.over),
        score.wins().most_common(),
        score_wording.in_full(score, ()),
        field("Матч", "wins", 0 if score.champion else score.series_goal, _SERIES),
    )


def make_latest(saves: Saves, number: int | None) -> bool:
    """So that it is the game to go on with. False if it is not an unfinished one."""
    saved = next((each for each in saves.games(over=False) if each.number == number), None)
    if saved:
        saves.update(saved)
    return saved is not None


def saved_game(saves: Saves, number: int | None, over: bool) -> Saved:
    """With no number, the latest. A game that is not over keeps its secrets."""
    for saved in saves.games(over):
        if number in (None, saved.number) and saved.match.over == over:
            return saved
    raise RefusalError("Такой законченной игры нет." if over else "Такой незаконченной игры нет.")
