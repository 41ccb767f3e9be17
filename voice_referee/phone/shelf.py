"""Saved games and the score, for a screen."""

from dataclasses import dataclass

from voice_referee.dialogue.evening.game_list import GameList
from voice_referee.dialogue.saving.saves import Saved, Saves
from voice_referee.dialogue.saving.score import Score
from voice_referee.dialogue.situation import Situation
from voice_referee.dialogue.telling import score_wording
from voice_referee.dialogue.telling.saved_game import described
from voice_referee.errors import RefusalError
from voice_referee.games.screen import Field, field
from voice_referee.russian import capitalized, sentences

_SERIES = {"0": "без матча", **{str(n): score_wording.up_to(n) for n in (2, 3, 5, 7, 10)}}


@dataclass(frozen=True)
class Entry:
    number: int
    text: str


@dataclass(frozen=True)
class Shelf:
    unfinished: list[Entry]
    finished: list[Entry]
    damaged: list[Entry]
    has_more: bool
    wins: list[tuple[str, int]]
    score: str
    series: Field


def shelf_of(saves: Saves, situation: Situation, most: int) -> Shelf:
    """With at most so many games of each kind."""
    unfinished, finished = (GameList.of(saves, it).games for it in ("unfinished", "finished"))
    damaged = GameList.of(saves).games[len(unfinished) + len(finished) :]

    def listed(numbers: tuple[int, ...]) -> list[Entry]:
        return list(map(Entry, numbers, map(capitalized, described(saves, numbers[:most]))))

    seats = situation.board.table.seats if situation.board else situation.draft.seats()
    score = Score(saves, [seat.name for seat in seats])
    last = saves.catalogue.entries.get(situation.game_number or 0)
    race = score.race_of_the_table()
    return Shelf(
        listed(unfinished),
        listed(finished),
        listed(damaged),
        max(map(len, (unfinished, finished, damaged))) > most,
        score.wins().most_common(),
        score_wording.in_full(score, last.card.series if last else ""),
        field("Матч", "wins", race.goal if race else 0, _SERIES),
    )


def saved_game(saves: Saves, number: int | None, over: bool) -> Saved:
    """With no number, the latest. A game that is not over keeps its secrets."""
    numbers = GameList.of(saves, "finished" if over else "unfinished").games
    for each in (it for it in numbers if number in (None, it)):
        if (saved := saves.load(saves.catalogue.entries[each])) and (saved.match.over or not over):
            return saved
    missing = "Такой законченной игры нет." if over else "Такой незаконченной игры нет."
    raise RefusalError(sentences(*saves.take_troubles()) or missing)
