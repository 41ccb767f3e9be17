"""Tells one saved game from the others: who, what, when and how far."""

from collections import Counter
from collections.abc import Sequence

from voice_referee.dialogue.draft import UNNAMED
from voice_referee.dialogue.saving.catalogue import Entry
from voice_referee.dialogue.saving.saves import Saved, Saves
from voice_referee.dialogue.saving.score import options_of
from voice_referee.dialogue.saving.told import TOLD
from voice_referee.games.registry import GAMES
from voice_referee.russian import MOVES, capitalized, count, listing, sentences, time_of_day, when

_OPEN = "Секреты этой партии раскрыты, и в счёт она больше не идёт."


def described(saves: Saves, numbers: Sequence[int]) -> list[str]:
    """Those that would sound the same get the time of day too."""
    entries = [saves.catalogue.entries.get(number) for number in numbers]
    alike = Counter(texts := [_described(saves, each, exactly=False) for each in entries])
    return [
        _described(saves, entry, exactly=True) if alike[text] > 1 else text
        for entry, text in zip(entries, texts, strict=True)
    ]


def if_open(saves: Saves, game: Saved | None) -> str:
    """For a game that is being played on, or has just ended for nothing."""
    return _OPEN if game and not game.card.result and saves.is_open(game) else ""


def _described(saves: Saves, entry: Entry | None, exactly: bool) -> str:
    if entry is None or not (game := GAMES.get(entry.record["name"])):
        return "запись не читается."
    seats, record = saves.seats(entry), entry.record
    names = ["вы" if seat.name == UNNAMED else seat.name for seat in seats]
    company = listing(names) if names != ["вы"] else "в одиночку"
    moves = count(record["steps"] - 1, MOVES) if record["steps"] > 1 else "без ходов"
    options, played, now = options_of(game.name, record["options"]), entry.card.played, saves.now()
    details = (
        game.variant(options) if game.variant and not isinstance(options, str) else "",
        when(played, now) if played and now else "",
        time_of_day(played) if played and exactly else "",
    )
    said = ", ".join(filter(None, details))
    heading = f"«{game.title}», {company}, {moves}{', окончена' * record['over']}."
    is_open = entry.card.told is not None or entry.card.id in saves.document(TOLD).games
    return sentences(
        heading, said and f"{capitalized(said)}.", "Не в счёт." * (is_open and not record["over"])
    )
