"""All that is worth carrying to another device, as one JSON file.

Taking one in only adds: nothing that is already there is lost or overwritten.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Literal

from pydantic import Field, ValidationError

from voice_referee.dialogue.draft import MOST_SEATS, check_names
from voice_referee.dialogue.evening.dictation import SHELF, WORKSHOP, Shelf
from voice_referee.dialogue.handlers.kept_mazes import MOST_KEPT
from voice_referee.dialogue.saving.decoding import Harm, decode
from voice_referee.dialogue.saving.encoding import game_record, step_records
from voice_referee.dialogue.saving.saves import Saved, Saves
from voice_referee.dialogue.saving.score import SCORE, Result
from voice_referee.dialogue.saving.store import DamagedError, NewerFormatError
from voice_referee.dialogue.settings import HouseRules
from voice_referee.dialogue.telling.narration import recap
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Drawing, Frozen
from voice_referee.games.match import Match
from voice_referee.russian import Noun, count, sentences

MOST_MEGABYTES = 32
_GAMES = Noun("игру", "игры", "игр", "f")


class _Record(Frozen):
    name: str
    choices: str
    options: str
    seats: str
    over: bool


class _Step(Frozen):
    number: int
    player: int | None
    command: str
    events: str
    state: str


class _Game(Frozen):
    record: _Record
    steps: list[_Step]
    played: datetime | None = None
    result: Result | None = None  # as the score has it


class _Bundle(Frozen):
    format: Literal[1] = 1
    games: list[_Game]  # the oldest first
    mazes: list[Drawing] = Field([], max_length=MOST_KEPT)
    house_rules: Mapping[str, HouseRules] = {}


def exported(saves: Saves) -> str:
    results = saves.document(SCORE).results
    games = [
        {
            "record": game_record(match),
            "steps": step_records(match),
            "played": saves.played_at(number),
            "result": results.get(number),
        }
        for number, match in reversed(list(_every_game(saves)))
    ]
    kept = {"mazes": saves.document(SHELF).mazes, "house_rules": saves.settings.house_rules}
    return _Bundle.model_validate({"games": games, **kept}).model_dump_json()


def take_in(saves: Saves, data: bytes) -> str:
    """Says what came of it. Raises `RefusalError` if the file is no bundle."""
    bundle = _read(data)
    here = list(_every_game(saves))
    added = damaged = 0
    for game in bundle.games:
        if (match := _checked(game)) is None:
            damaged += 1
        elif saved := _merged(saves, match, here):
            added += 1
            here = [saved, *(each for each in here if each.number != saved.number)]
            _note_history(saves, saved.number, game)
    left_out = _add_mazes(saves, bundle.mazes)
    rules = {**bundle.house_rules, **saves.settings.house_rules}
    if rules != saves.settings.house_rules:
        saves.keep_settings(saves.settings.model_copy(update={"house_rules": rules}))
    return sentences(
        f"Добавляю {count(added, _GAMES, 'accusative')}." if added else "Новых игр в файле нет.",
        f"Пропускаю {count(damaged, _GAMES, 'accusative')}: запись повреждена." if damaged else "",
        "Не все лабиринты поместились: удалите ненужные и повторите." if left_out else "",
        *saves.take_troubles(),
    )


def _every_game(saves: Saves) -> Iterator[Saved]:
    yield from saves.games(over=False)
    yield from saves.games(over=True)


def _read(data: bytes) -> _Bundle:
    if len(data) > MOST_MEGABYTES * 2**20:
        raise RefusalError("Файл слишком большой.", f"предел {MOST_MEGABYTES} МБ")
    try:
        return _Bundle.model_validate_json(data.decode("utf-8-sig", "replace"))
    except ValidationError as error:
        if any(each["loc"] == ("format",) for each in error.errors()):
            raise RefusalError("Этот файл сохранён более новой версией ведущего.") from None
        raise RefusalError("Это не файл с играми ведущего, или он повреждён.") from None


def _checked(game: _Game) -> Match | None:
    """The file may come from anyone, so a game must survive being told before it is kept."""
    try:
        parts = game.model_dump()
        match, harm = decode(parts["record"], parts["steps"])
        names = [seat.name for seat in match.table.seats]
        if harm is not Harm.NONE or len(names) > MOST_SEATS:
            return None
        check_names(names)
        check_names(list(game.result.winners) if game.result else [])
        recap(match)
    except (DamagedError, NewerFormatError, RefusalError, LookupError, ValueError):
        return None
    return match


def _merged(saves: Saves, match: Match, here: list[Saved]) -> Saved | None:
    """A game that has gone further elsewhere is continued. One that has gone another way is new."""
    alike = [saved for saved in here if _opening(saved.match) == _opening(match)]
    if any(_leads_to(match, saved.match) for saved in alike):
        return None
    for saved in alike:
        if _leads_to(saved.match, match):
            return saves.update(saved._replace(match=match))
    return saves.add(match)


def _opening(match: Match) -> object:
    return match.game.name, match.states[0], match.table.seats[0].name


def _leads_to(earlier: Match, later: Match) -> bool:
    steps, seats = earlier.table.steps, earlier.table.seats
    return later.table.steps[: len(steps)] == steps and later.table.seats[: len(seats)] == seats


def _note_history(saves: Saves, number: int, game: _Game) -> None:
    if game.played:
        saves.note_played(number, game.played)
    if game.result:
        score, result = saves.document(SCORE), game.result.model_copy(update={"in_series": False})
        saves.keep(SCORE, score.model_copy(update={"results": {**score.results, number: result}}))


def _add_mazes(saves: Saves, mazes: list[Drawing]) -> bool:
    """Whether some were left out for lack of room."""
    kept = {maze.text: maze for maze in saves.document(SHELF).mazes}
    for maze in mazes:
        with suppress(RefusalError):
            WORKSHOP.traced(maze)
            check_names([maze.author] if maze.author else [])
            kept.setdefault(maze.text, maze)
    if len(kept) > len(saves.document(SHELF).mazes):
        saves.keep(SHELF, Shelf(mazes=tuple(kept.values())[:MOST_KEPT]))
    return len(kept) > MOST_KEPT
