"""Turns the flags, and the files that they name, into a draft of a game."""

import tomllib
import unicodedata
from dataclasses import replace
from pathlib import Path

from voice_referee.cli.flags import Flags
from voice_referee.dialogue.archive import Archive
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.settings import HouseRules
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices, Drawing
from voice_referee.games.registry import DEFAULT_GAME, GAMES

_MOST_KIBIBYTES = 64


def draft_from(flags: Flags, archive: Archive) -> Draft:
    """Flags win over house rules. Raises `RefusalError` if the game cannot be played."""
    names = (
        unicodedata.normalize("NFC", flags.players).split(",") if flags.players is not None else []
    )
    draft = Draft(
        names=tuple(" ".join(name.split()) for name in names), bots=flags.bots, level=flags.level
    )
    name, rules = _house_rules(flags.rules, flags.game, archive)
    draft = draft.with_rules(rules)
    size = {} if flags.size is None else {"size": flags.size}
    draft = replace(draft, game=GAMES.get(flags.game, draft.game)).with_choices(
        preset=flags.preset or rules.choices.preset,
        options={**rules.choices.options, **dict(flags.set), **size},
        drawings=tuple(Drawing(source=str(path), text=_read(path)) for path in flags.maze),
    )
    draft.options()
    if name:
        archive.keep_settings(archive.settings.keeping(name, rules))
    return draft


def _house_rules(source: str | None, game: str | None, archive: Archive) -> tuple[str, HouseRules]:
    """The rules, and the name to keep them under if they ask for that."""
    if source is None:
        return "", HouseRules(game=game or DEFAULT_GAME.name, choices=Choices())
    path = Path(source)
    if not path.suffix and path.name == source and not path.exists():
        return "", archive.settings.rules_called(source)
    try:
        document = tomllib.loads(_read(path))
    except (ValueError, RecursionError) as error:
        raise RefusalError(f"Файл правил написан с ошибкой ({path}: {error}).") from None
    if not document:
        raise RefusalError(f"В файле нет ни одного правила ({path}).")
    options = {key.strip().lower(): value for key, value in document.items()}
    for key, value in options.items():
        if not isinstance(value, str | int):
            raise RefusalError(
                f"Значением может быть целое число, слово, true или false ({path}: {key})."
            )
    name, preset = str(options.pop("name", "")).strip(), options.pop("preset", None)
    game = str(options.pop("game", game or DEFAULT_GAME.name)).strip().lower()
    choices = Choices(preset=None if preset is None else str(preset), options=options)
    return name, HouseRules(game=game, choices=choices)


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_KIBIBYTES * 1024 + 1)
        if len(data) > _MOST_KIBIBYTES * 1024:
            raise RefusalError(f"Файл слишком большой ({path}: предел {_MOST_KIBIBYTES} КиБ).")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise RefusalError(f"Не могу открыть файл ({path}: {error.strerror}).") from None
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise RefusalError(f"Сохраните файл в кодировке UTF-8 ({path}, строка {line}).") from None
