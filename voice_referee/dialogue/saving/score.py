"""Wins by name, a match to so many wins, and records for playing alone.

Only each finished game's result is kept, and all else is counted from those. So a win that is
undone leaves no trace.
"""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, Self

from voice_referee.dialogue.saving.saves import Document, Saved, Saves
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Frozen
from voice_referee.games.match import Match
from voice_referee.games.registry import GAMES


class SoloWin(Frozen):
    game: str
    options: str  # JSON. Wins are compared only under the very same rules
    name: str
    turns: int

    def rules(self) -> object:
        """Read anew, since a later release may have more options."""
        with suppress(KeyError, ValueError):
            return GAMES[self.game].options_type.model_validate_json(self.options)
        return self.options


class Result(Frozen):
    winners: tuple[str, ...] = ()  # over somebody else
    in_series: bool = False
    solo: SoloWin | None = None


class Score(Frozen):
    format: Literal[2] = 2
    results: Mapping[int, Result] = {}  # by the game's number
    series_goal: int = 0  # the wins that take the match; 0 if none is played

    def wins(self, in_series: bool = False) -> Counter[str]:
        results = (each for each in self.results.values() if each.in_series or not in_series)
        return Counter(name for result in results for name in result.winners)

    @property
    def champion(self) -> str | None:
        """Who has won the series."""
        leaders = self.wins(in_series=True).most_common(1)
        return next((name for name, wins in leaders if wins >= self.series_goal), None)

    def records(self) -> list[SoloWin]:
        """The best for each set of rules, those played last first. A tie stays with the earlier."""
        best: dict[object, SoloWin] = {}
        for win in filter(None, (result.solo for result in self.results.values())):
            earlier = best.pop(rules := win.rules(), win)
            best[rules] = win if win.turns < earlier.turns else earlier
        return list(reversed(best.values()))

    def changed(self, series_goal: int | None = None, **in_each_result: object) -> Self:
        results = {n: each.model_copy(update=in_each_result) for n, each in self.results.items()}
        goal = self.series_goal if series_goal is None else series_goal
        return self.model_copy(update={"results": results, "series_goal": goal})

    def names(self) -> set[str]:
        solo = (result.solo.name for result in self.results.values() if result.solo)
        return {*self.wins(), *solo}

    def renamed(self, old: str, new: str) -> Self:
        def anew(result: Result) -> Result:
            winners, solo = tuple(new if it == old else it for it in result.winners), result.solo
            solo = solo.model_copy(update={"name": new}) if solo and solo.name == old else solo
            return result.model_copy(update={"winners": winners, "solo": solo})

        return self.model_copy(update={"results": {n: anew(it) for n, it in self.results.items()}})

    def without(self, number: int) -> Self:
        results = {n: result for n, result in self.results.items() if n != number}
        return self.model_copy(update={"results": results})

    def with_game(self, saved: Saved) -> Self:
        score = self.changed(series_goal=0, in_series=False) if self.champion else self
        result = _result(saved.match, in_series=score.series_goal > 0)
        return score.model_copy(update={"results": {**score.results, saved.number: result}})


SCORE = Document("score", Score, "со счётом", "Не могу прочитать общий счёт.")


def note(saves: Saves, saved: Saved) -> None:
    """Brings the score in line with a game as it now stands."""
    score = saves.document(SCORE)
    if not saved.match.over:
        strike(saves, saved.number)
    elif saved.number not in score.results:
        _keep(saves, score.with_game(saved))


def strike(saves: Saves, number: int) -> None:
    if number in (score := saves.document(SCORE)).results:
        _keep(saves, score.without(number))


def count_earlier_games(saves: Saves) -> None:
    """Those that were finished before any score was kept."""
    score = saves.document(SCORE)
    if score == Score():
        for saved in reversed(list(saves.games(over=True))):
            score = score.with_game(saved)
        if score.results:
            _keep(saves, score)


def _result(match: Match, in_series: bool) -> Result:
    seats, winners = match.table.seats, match.standing.winners
    if match.choices.known:
        return Result()
    if len(seats) > 1:
        return Result(winners=tuple(seats[each].name for each in winners), in_series=in_series)
    turns = match.game.solo_turns(match.table) if match.game.solo_turns else None
    if turns is None:
        return Result()
    options = match.table.options.model_dump_json()
    return Result(
        solo=SoloWin(game=match.game.name, options=options, name=seats[0].name, turns=turns)
    )


def _keep(saves: Saves, score: Score) -> None:
    with suppress(RefusalError):  # the game is saved, and is noted when it is next taken up
        saves.keep(SCORE, score)
