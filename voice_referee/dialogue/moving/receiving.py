"""Takes a file in. The caller makes that all or nothing, by its store's own means."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import IO, Any, TypeVar

from pydantic import TypeAdapter

from voice_referee.dialogue.draft import MOST_SEATS, check_names
from voice_referee.dialogue.evening.dictation import SHELF, WORKSHOP, Shelf
from voice_referee.dialogue.handlers.kept_mazes import MOST_KEPT
from voice_referee.dialogue.moving.file import DAMAGED, GAMES, MovedGame, checksum_of, parts_of
from voice_referee.dialogue.moving.merging import Fate, Merger
from voice_referee.dialogue.saving.catalogue import Entry, milliseconds
from voice_referee.dialogue.saving.decoding import Decoded, decode
from voice_referee.dialogue.saving.documents import Document, unsealed
from voice_referee.dialogue.saving.earlier import History, Upgrader, people_in
from voice_referee.dialogue.saving.people import PEOPLE, People
from voice_referee.dialogue.saving.reckoning import RECKONING, Reckoning
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.saving.score import Score
from voice_referee.dialogue.saving.store import DamagedError, NewerFormatError, StepRecord
from voice_referee.dialogue.saving.told import TOLD, Told
from voice_referee.dialogue.settings import HouseRules
from voice_referee.dialogue.telling.narration import recap
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Drawing
from voice_referee.russian import GAMES_TAKEN, Noun, count, listing, sentences

_MergedT = TypeVar("_MergedT", People, Reckoning, Told)
_BAD_DATA = (DamagedError, NewerFormatError, RefusalError, LookupError, ValueError)
_MAZES = Noun("лабиринт", "лабиринта", "лабиринтов")
_RULE_SETS = Noun("набор", "набора", "наборов")
_RESULTS = Noun("результат", "результата", "результатов")
_NEWS: dict[Fate | None, tuple[str, Noun]] = {
    Fate.ADDED: ("Добавляю {}.", GAMES_TAKEN),
    Fate.RESULT_ADDED: ("От удалённых игр в счёт идёт ещё {}.", _RESULTS),
    Fate.FORKED: ("{} здесь и там играли по-разному: храню и считаю оба варианта.", GAMES_TAKEN),
    Fate.UNDONE_THERE: ("{} там переиграли: отменённые ходы отменяю и здесь.", GAMES_TAKEN),
    Fate.UNDONE_HERE: ("Пропускаю {}: здесь эти ходы уже отменены.", GAMES_TAKEN),
    None: ("Пропускаю {}: запись повреждена.", GAMES_TAKEN),
}


def receive(saves: Saves, file: IO[bytes]) -> str:
    """Says what came of it. Raises `RefusalError` if the file is not one of saves."""
    games, rest = _Games(saves), dict[str, Any]()
    results_here = {it.card.ending for it in saves.catalogue.entries.values() if it.card.result}
    spoiled_here = Score(saves).spoiled()
    for key, value in parts_of(file):
        if key == GAMES:
            games.take(value)
        else:
            rest[key] = value
    before = saves.document(RECKONING)
    try:
        people = _read(PEOPLE, rest).merged(games.people)
        for person in people.by_id.values():
            check_names([person.name])
        reckoning, told = _read(RECKONING, rest), _read(TOLD, rest)
        mazes = TypeAdapter(list[Any]).validate_python(rest.get("mazes", []))
        rules = TypeAdapter(dict[str, Any]).validate_python(rest.get("house_rules", {}))
    except (ValueError, RefusalError):
        raise RefusalError(DAMAGED) from None
    _add(saves, PEOPLE, people)
    _add(saves, RECKONING, reckoning)
    _add(saves, TOLD, told)
    struck = set(reckoning.no_wins) - set(before.no_wins)
    struck |= set(reckoning.no_records) - set(before.no_records)
    spoiled = len(Score(saves).spoiled() - spoiled_here)
    uncounted = f"Не считаю {count(spoiled, _RESULTS)}: секреты раскрыли до конца игры."
    return sentences(
        *games.news(),
        uncounted if spoiled else "",
        "Там счёт сбрасывали, и те же игры не считаю и здесь." if struck & results_here else "",
        *_add_mazes(saves, mazes),
        *_add_rules(saves, rules),
        *saves.take_troubles(),
    )


class _Games:
    def __init__(self, saves: Saves) -> None:
        self._merger, self._upgrader = Merger(saves.catalogue), Upgrader()
        self._fates, self._earlier = Counter[Fate | None](), 0
        self.people = People()  # of games that came with no card

    def take(self, value: object) -> None:
        try:
            game = MovedGame.model_validate(value)
            entry, steps = self._checked(game)
        except _BAD_DATA:
            self._fates[None] += 1
        else:
            self._fates.update(self._merger.take(entry, steps, is_earlier=not game.record.card))

    def news(self) -> Iterator[str]:
        if not self._fates[Fate.ADDED]:
            yield "Новых игр в файле нет."
        for fate, (words, noun) in _NEWS.items():
            if self._fates[fate]:
                yield words.format(count(self._fates[fate], noun, "accusative")).capitalize()

    def _checked(self, game: MovedGame) -> tuple[Entry, Sequence[StepRecord]]:
        """The file may come from anyone, so a game must survive being told before it is kept."""
        parts = game.model_dump(exclude_unset=True)
        record, steps = parts["record"], parts["steps"]
        if "card" not in record:
            self._earlier += 1  # games with one date, or none, stay in the file's order
            past = History(milliseconds(game.played) + self._earlier, game.played, game.result)
            record, steps = self._upgrader.upgraded(_playable(decode(record, steps)), past)
        elif (
            game.checksum != checksum_of(record)
            or not record.keys() >= {"steps", "written"}
            or len(steps) != record["steps"]
        ):
            raise DamagedError
        elif steps:
            _playable(decode(record, steps))
        entry = Entry(0, record)
        for named in entry.card.result.named if entry.card.result else ():
            check_names([named.name])
        if len(entry.card.people) < len(entry.seats):
            raise DamagedError
        if not game.record.card:
            self.people = self.people.merged(people_in(entry))
        return entry, steps


def _playable(game: Decoded) -> Decoded:
    names = [seat.name for seat in game.match.table.seats]
    if not game.whole or len(names) > MOST_SEATS:
        raise DamagedError
    check_names(names)
    recap(game.match)
    return game


def _read(kind: Document[_MergedT], parts: Mapping[str, Any]) -> _MergedT:
    return unsealed(kind.model, parts[kind.name]) if kind.name in parts else kind.model()


def _add(saves: Saves, kind: Document[_MergedT], theirs: _MergedT) -> None:
    if (merged := saves.document(kind).merged(theirs)) != saves.document(kind):
        saves.keep(kind, merged)


def _add_mazes(saves: Saves, mazes: Sequence[object]) -> Iterator[str]:
    kept, damaged = {maze.text: maze for maze in saves.document(SHELF).mazes}, 0
    before = len(kept)
    for each in mazes:
        try:
            WORKSHOP.traced(maze := Drawing.model_validate(each))
            check_names([maze.author] if maze.author else [])
            kept.setdefault(maze.text, maze)
        except (RefusalError, ValueError):
            damaged += 1
    if fitting := min(len(kept), MOST_KEPT) - before:
        saves.keep(SHELF, Shelf(mazes=tuple(kept.values())[:MOST_KEPT]))
        yield f"Добавляю {count(fitting, _MAZES)}."
    if damaged:
        yield f"Пропускаю {count(damaged, _MAZES)}: запись повреждена."
    if (extra := len(kept) - MOST_KEPT) > 0:
        yield f"Пропускаю {count(extra, _MAZES)}: нет места. Удалите ненужные и повторите."


def _add_rules(saves: Saves, rules: Mapping[str, object]) -> Iterator[str]:
    settings, renamed, damaged = saves.settings, [], len(rules)
    for key, each in rules.items():
        with suppress(ValueError):
            settings, other_name = settings.keeping_both(key, HouseRules.model_validate(each))
            renamed += [f"«{other_name}»"] if other_name else []
            damaged -= 1
    if settings != saves.settings:
        saves.keep_settings(settings)
    if renamed:
        yield f"Здешние правила оставляю, а правила из файла называю {listing(renamed)}."
    if damaged:
        yield f"Пропускаю {count(damaged, _RULE_SETS)} правил: запись повреждена."
