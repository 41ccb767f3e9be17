"""Says the score."""

from collections import Counter
from collections.abc import Sequence

from voice_referee.dialogue.draft import UNNAMED
from voice_referee.dialogue.saving.saves import Saved
from voice_referee.dialogue.saving.score import Score, SoloWin
from voice_referee.games.registry import GAMES
from voice_referee.russian import Noun, cardinal, count, sentences

_WINS = Noun("победа", "победы", "побед", "f")
_TURNS = Noun("ход", "хода", "ходов")
_MOST_NAMES, _MOST_RECORDS = 8, 3


def in_full(score: Score, at_table: Sequence[str]) -> str:
    at_table = at_table if len(at_table) > 1 else ()
    wins, records = score.wins(), score.records()[:_MOST_RECORDS]
    series = _series(score, at_table) if score.series_goal else ""
    untold = wins and (score.champion or wins != score.wins(in_series=True))
    told = sentences(
        series,
        f"Общий счёт: {_tally(wins, at_table)}." if untold else "",
        *(f"Рекорд в одиночку, {_variant(record)}: {_holder(record)}." for record in records),
    )
    return told or "Побед пока нет ни у кого."


def news(score: Score, finished: Saved | None) -> str:
    """What a game that has just ended has changed."""
    if finished is None or (result := score.results.get(finished.number)) is None:
        return ""
    at_table = [seat.name for seat in finished.match.table.seats]
    if result.in_series:
        return _series(score, at_table)
    if result.solo:
        return _against_record(result.solo, score.without(finished.number))
    wins = Counter({name: score.wins()[name] for name in at_table})
    return f"Общий счёт: {_tally(wins, at_table)}." if result.winners and wins.total() > 1 else ""


def up_to(wins: int) -> str:
    return "до первой победы" if wins == 1 else f"до {cardinal(wins, case='genitive')} побед"


def _series(score: Score, at_table: Sequence[str]) -> str:
    goal, wins = up_to(score.series_goal), score.wins(in_series=True)
    if score.champion == UNNAMED:
        return f"Вы выигрываете матч {goal}!"
    if score.champion:
        return f"Матч {goal} выигрывает {score.champion}!"
    return f"Идёт матч {goal}: {_tally(wins, at_table) if wins else 'побед пока нет'}."


def _tally(wins: Counter[str], at_table: Sequence[str]) -> str:
    """The leader first. Those at the table are named even with no wins."""
    names = list(dict.fromkeys([*at_table, *(name for name, _ in wins.most_common())]))
    first, *rest = sorted(names[:_MOST_NAMES], key=lambda name: -wins[name])
    others = (f"{_called(name)} — {cardinal(wins[name], 'f')}" for name in rest)
    return ", ".join([f"{_called(first)} — {count(wins[first], _WINS)}", *others])


def _against_record(win: SoloWin, before: Score) -> str:
    record = next((each for each in before.records() if each.rules() == win.rules()), None)
    if record is None:
        return "Запомню это как рекорд."
    if win.turns < record.turns:
        return f"Новый рекорд! Прежний — {_holder(record)}."
    return "Рекорд повторён!" if win.turns == record.turns else f"Рекорд — {_holder(record)}."


def _holder(record: SoloWin) -> str:
    turns = count(record.turns, _TURNS)
    return turns if record.name == UNNAMED else f"{turns}, {record.name}"


def _variant(record: SoloWin) -> str:
    game, rules = GAMES.get(record.game), record.rules()
    return game.variant(rules) if game and game.variant and not isinstance(rules, str) else ""


def _called(name: str) -> str:
    return "вы" if name == UNNAMED else name
