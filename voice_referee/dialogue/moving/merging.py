"""Sets a game from another device beside the copies of it that are here.

A copy loses the steps at its end that have been undone in any other, and is dropped if it then lies
inside another. That depends on no clock, so files can be taken in any order, and twice.
"""

from collections import defaultdict
from collections.abc import Sequence, Set
from contextlib import suppress
from enum import Enum, auto
from itertools import dropwhile

from voice_referee.dialogue.saving.card import Card
from voice_referee.dialogue.saving.catalogue import UNREADABLE, Catalogue, Entry
from voice_referee.dialogue.saving.decoding import decode
from voice_referee.dialogue.saving.encoding import bare_record, game_record, is_whole, step_records
from voice_referee.dialogue.saving.store import GameRecord, StepRecord


class Fate(Enum):
    ADDED = auto()  # or continued
    RESULT_ADDED = auto()
    KNOWN = auto()
    UNDONE_HERE = auto()
    UNDONE_THERE = auto()
    FORKED = auto()


class Merger:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._numbers = defaultdict[str, list[int]](list)
        for entry in catalogue.entries.values():
            self._numbers[entry.card.id].append(entry.number)

    def take(self, theirs: Entry, steps: Sequence[StepRecord], is_earlier: bool) -> set[Fate]:
        """`is_earlier` if it came with no card, so that the card here knows better."""
        id, fates = theirs.card.id, set()
        undone = {stamp for it in (theirs, *self._copies(id)) for stamp in it.card.undone}
        for ours in self._live_copies(id):
            if ours.card.head in undone:
                fates.add(Fate.UNDONE_THERE)
                self._cut_back(ours, undone)
            elif not ours.card.result and self._another_holds(ours, ours.card.head):
                self._drop(ours)
        if theirs.card.head in undone and (steps or theirs.card.result):
            fates.add(Fate.UNDONE_HERE)
            theirs, steps = _without(undone, theirs, steps)
        card, path = theirs.card, {step["stamp"] for step in steps[:-1]}
        outdated = [it for it in self._live_copies(id) if it.card.head in path]
        others = [it for it in self._live_copies(id) if it not in outdated]
        if twin := next((it for it in others if it.card.head == card.head), None):
            fates.add(self._join(twin, theirs, steps, is_earlier))
        elif (steps or card.result) and not any(self._holds(it, card.head) for it in others):
            self._put(theirs.record, card, steps, outdated.pop() if outdated else None)
            fates |= {Fate.ADDED if steps else Fate.RESULT_ADDED, *[Fate.FORKED] * bool(others)}
        for entry in outdated:
            self._drop(entry)
        self._learn_from(card)
        return fates

    def _cut_back(self, ours: Entry, undone: Set[str]) -> None:
        left, steps = _without(undone, ours, self._steps(ours))
        if self._another_holds(ours, left.card.head):
            self._drop(ours)
        else:
            self._put(left.record, left.card, steps, ours)

    def _drop(self, entry: Entry) -> None:
        gone = entry.card.model_copy(update={"result": None})
        self._put(bare_record(gone, entry.record["written"]), gone, (), entry)

    def _join(
        self, ours: Entry, theirs: Entry, steps: Sequence[StepRecord], is_earlier: bool
    ) -> Fate:
        """They end in the same step. Ours may be deleted or damaged, or have older names."""
        is_fuller = theirs.record["steps"] > ours.record["steps"]
        restores = bool(steps) and (is_fuller or not is_whole(ours.record, self._steps(ours)))
        is_later = theirs.record["written"] > ours.record["written"] and not is_earlier
        if restores or (is_later and len(steps) == ours.record["steps"] > 0):
            card = theirs.card.model_copy(update={"result": ours.card.result} if is_earlier else {})
            self._put(theirs.record, card, steps, ours)
        return Fate.ADDED if restores else Fate.KNOWN

    def _learn_from(self, card: Card) -> None:
        """Whichever copies are kept must know what was undone, and the match that they are in."""
        copies = self._copies(card.id)
        if not copies and card.undone:
            self._put(bare_record(card, 0), card, (), None)
        for entry in copies:
            if (wiser := _knowing(entry.card, card)) != entry.card:
                record: GameRecord = {**entry.record, "card": wiser.model_dump_json()}
                self._write(entry, record, record["steps"], self._steps(entry))

    def _put(
        self, record: GameRecord, card: Card, steps: Sequence[StepRecord], over: Entry | None
    ) -> None:
        card = card.model_copy(update={"deleted": not steps})
        for entry in self._copies(card.id):
            card = _knowing(card, entry.card)
        record = {**record, "card": card.model_dump_json()}
        if over:
            self._steps(over)  # a store learns of damage by reading, and then makes a copy
            self._write(over, record, 0, steps)
        else:
            self._numbers[card.id].append(self._catalogue.add(record, steps))

    def _write(
        self, entry: Entry, record: GameRecord, first: int, steps: Sequence[StepRecord]
    ) -> None:
        numbers = self._numbers[entry.card.id]
        number = self._catalogue.write(entry.number, record, first, lambda start: steps[start:])
        numbers[numbers.index(entry.number)] = number

    def _copies(self, id: str) -> list[Entry]:
        return [self._catalogue.entries[number] for number in self._numbers[id]]

    def _live_copies(self, id: str) -> list[Entry]:
        return [it for it in self._copies(id) if it.is_present or it.card.result]

    def _another_holds(self, copy: Entry, stamp: str) -> bool:
        others = (it for it in self._live_copies(copy.card.id) if it.number != copy.number)
        return any(self._holds(it, stamp) for it in others)

    def _holds(self, entry: Entry, stamp: str) -> bool:
        return any(step.get("stamp") == stamp for step in self._steps(entry))

    def _steps(self, entry: Entry) -> Sequence[StepRecord]:
        with suppress(*UNREADABLE):
            return self._catalogue.steps(entry.number) if entry.is_present else ()
        return ()


def _without(
    undone: Set[str], game: Entry, steps: Sequence[StepRecord]
) -> tuple[Entry, Sequence[StepRecord]]:
    card, written = game.card.model_copy(update={"result": None}), game.record["written"]
    kept = list(dropwhile(lambda step: step.get("stamp") in undone, reversed(steps)))[::-1]
    with suppress(*UNREADABLE):
        left = decode({**game.record, "steps": len(kept)}, kept)
        card = card.model_copy(update={"head": left.stamps[-1]})
        record = game_record(left.match, card, written)
        return Entry(game.number, record), step_records(left.match, left.stamps)
    return Entry(game.number, bare_record(card, written)), ()


def _knowing(card: Card, other: Card) -> Card:
    undone = tuple(dict.fromkeys((*card.undone, *other.undone)))
    return card.model_copy(update={"undone": undone, "series": max(card.series, other.series)})
