"""Says the score."""

from collections import Counter
from collections.abc import Sequence

from voice_referee.dialogue.draft import UNNAMED
from voice_referee.dialogue.saving.card import Card, SoloWin
from voice_referee.dialogue.saving.results import FREE_UNDOS
from voice_referee.dialogue.saving.score import Race, Score, rules_of
from voice_referee.games.registry import GAMES
from voice_referee.russian import Noun, cardinal, count, listing, ordinal, sentences

WINS = Noun("победа", "победы", "побед", "f")
_TURNS = Noun("ход", "хода", "ходов")
_MOST_NAMES, _MOST_RECORDS = 8, 3


def in_full(score: Score, series: str = "") -> str:
    """`series` is that of the last game, which may have decided it."""
    own = score.race_of_the_table()
    race = own or score.race(series) or next(score.races(), None)
    at_table = score.at_table if len(score.at_table) > 1 else ()
    wins, records = score.wins(), score.records()[:_MOST_RECORDS]
    untold = wins and (not race or race.champions or wins != race.wins)
    told = sentences(
        _race(race, at_table if race == own else ()) if race else "",
        f"Общий счёт: {_tally(wins, at_table)}." if untold else "",
        *(f"Рекорд в одиночку, {variant_of(it)}: {_holder(score, it)}." for it in records),
    )
    return told or "Побед пока нет ни у кого."


def news(score: Score, card: Card, as_one: bool) -> str:
    """What a game that has just ended has changed. Rivals who tie do not win `as_one`."""
    if (result := card.result) is None:
        return ""
    if race := score.race(card.series):
        return _race(race, score.at_table)
    if result.solo:
        costly = card.undos > FREE_UNDOS
        total = f"С отменёнными выходит {count(result.solo.turns, _TURNS)}." if costly else ""
        return sentences(total, _against_record(score, result.solo, card))
    if result.winners[1:] and as_one:
        together = score.wins_together(map(score.name_of, result.winners))
        return f"Это {ordinal(together, 'f')} победа команды." if together > 1 else ""
    everyone = score.wins()
    wins = Counter({name: everyone[name] for name in score.at_table})
    return (
        f"Общий счёт: {_tally(wins, score.at_table)}."
        if result.winners and wins.total() > 1
        else ""
    )


def race_goes_on(score: Score, card: Card) -> str:
    race = score.race(card.series)
    return _race(race, score.at_table) if race and not race.champions else ""


def up_to(wins: int) -> str:
    return "до первой победы" if wins == 1 else f"до {cardinal(wins, case='genitive')} побед"


def _race(race: Race, at_table: Sequence[str]) -> str:
    goal = up_to(race.goal)
    if race.champions == [UNNAMED]:
        return f"Вы выигрываете матч {goal}!"
    if names := race.champions:
        verb = "выигрывают" if names[1:] else "выигрывает"
        return f"Матч {goal} {verb} {listing(map(_called, names))}!"
    return f"Идёт матч {goal}: {_tally(race.wins, at_table) if race.wins else 'побед пока нет'}."


def _tally(wins: Counter[str], at_table: Sequence[str]) -> str:
    """The leader first. Those at the table are named even with no wins."""
    names = list(dict.fromkeys([*at_table, *(name for name, _ in wins.most_common())]))
    first, *rest = sorted(names[:_MOST_NAMES], key=lambda name: -wins[name])
    others = (f"{_called(name)} — {cardinal(wins[name], 'f')}" for name in rest)
    return ", ".join([f"{_called(first)} — {count(wins[first], WINS)}", *others])


def _against_record(score: Score, win: SoloWin, card: Card) -> str:
    earlier = score.records(apart_from=card.head)
    if (record := next((it for it in earlier if rules_of(it) == rules_of(win)), None)) is None:
        return "Запомню это как рекорд."
    if win.turns < record.turns:
        return f"Новый рекорд! Прежний — {_holder(score, record)}."
    return (
        "Рекорд повторён!" if win.turns == record.turns else f"Рекорд — {_holder(score, record)}."
    )


def _holder(score: Score, record: SoloWin) -> str:
    turns, name = count(record.turns, _TURNS), score.name_of(record.by)
    return turns if name == UNNAMED else f"{turns}, {name}"


def variant_of(record: SoloWin) -> str:
    game, rules = GAMES.get(record.game), rules_of(record)
    return game.variant(rules) if game and game.variant and not isinstance(rules, str) else ""


def _called(name: str) -> str:
    return "вы" if name == UNNAMED else name
