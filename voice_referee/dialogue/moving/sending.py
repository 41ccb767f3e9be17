"""Writes the file."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from pydantic_core import to_json

from voice_referee.dialogue.evening.dictation import SHELF
from voice_referee.dialogue.moving.file import DOCUMENTS, FORMAT, GAMES, checksum_of
from voice_referee.dialogue.saving.catalogue import UNREADABLE, Entry
from voice_referee.dialogue.saving.documents import sealed
from voice_referee.dialogue.saving.encoding import bare_record, game_record, is_whole, step_records
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.saving.store import GameRecord, StepRecord
from voice_referee.russian import GAMES_TAKEN, count, sentences


def send(saves: Saves, write: Callable[[bytes], object]) -> str:
    """Says what was left out, if anything was."""
    head = {
        "format": FORMAT,
        **{kind.name: sealed(saves.document(kind)) for kind in DOCUMENTS},
        "mazes": saves.document(SHELF).mazes,
        "house_rules": saves.settings.house_rules,
    }
    write(to_json({**head, GAMES: []}).removesuffix(b"]}"))
    left_out, comma = len(saves.catalogue.unreadable), b""
    for entry in reversed(saves.catalogue.latest_first()):
        record, steps = _what_is_left_of(saves, entry)
        left_out += entry.is_present and not steps
        if steps or entry.card.result or entry.card.undone:
            game = {"record": record, "checksum": checksum_of(record), "steps": steps}
            write(comma + b"\n" + to_json(game))
            comma = b","
    write(b"\n]}\n")
    skipped = f"Пропускаю {count(left_out, GAMES_TAKEN, 'accusative')}: запись не читается."
    return sentences(*saves.take_troubles(), skipped if left_out else "")


def _what_is_left_of(saves: Saves, entry: Entry) -> tuple[GameRecord, Sequence[StepRecord]]:
    card, written = entry.card, entry.record["written"]
    if entry.is_present:
        with suppress(*UNREADABLE):
            if is_whole(entry.record, steps := saves.catalogue.steps(entry.number)):
                return entry.record, steps
        # A win that was announced is worth more than the moves that led up to it.
        if (saved := saves.load(entry)) and (saved.match.over or not card.result):
            card = saved.card.model_copy(update={"head": saved.stamps[-1]})
            return game_record(saved.match, card, written), step_records(saved.match, saved.stamps)
    return bare_record(card, written), ()
