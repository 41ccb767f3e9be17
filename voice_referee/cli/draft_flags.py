"""Turns the flags, and the files that they name, into a draft of a game."""

from dataclasses import replace
from pathlib import Path

from voice_referee.cli.flags import Flags
from voice_referee.dialogue.draft import Draft, typed_names
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.settings import HouseRules
from voice_referee.errors import RefusalError
from voice_referee.games import teams
from voice_referee.games.contract import Choices
from voice_referee.games.options import quoted
from voice_referee.games.registry import DEFAULT_GAME, GAMES
from voice_referee.storage.user_files import names_a_file, read_drawing, read_house_rules


def draft_from(flags: Flags, archive: Saves) -> Draft:
    """Flags win over house rules. Raises `RefusalError` if the game cannot be played."""
    names = () if flags.players is None else typed_names(flags.players)
    draft = Draft(names=names, bots=flags.bots, level=flags.level)
    name, rules = _house_rules(flags.rules, flags.game, archive)
    draft = draft.with_rules(rules)
    size = {} if flags.size is None else {"size": flags.size}
    draft = replace(draft, game=GAMES.get(flags.game, draft.game)).with_choices(
        preset=flags.preset or rules.choices.preset,
        options={**rules.choices.options, **dict(flags.set), **size},
        drawings=tuple(map(read_drawing, flags.maze)),
    )
    if flags.level != "normal" and draft.level_option not in dict(flags.set):
        draft = draft.at_level(flags.level)
    draft = draft if names else draft.seating_teams()
    if unknown := teams.strangers(draft.choices, [seat.name for seat in draft.seats()]):
        raise RefusalError("В команде назван тот, кого нет за столом.", quoted(unknown[0]))
    draft.options()
    if name:
        archive.keep_settings(archive.settings.keeping(name, rules))
    return draft


def _house_rules(source: str | None, game: str | None, archive: Saves) -> tuple[str, HouseRules]:
    """The rules, and the name to keep them under if they ask for that."""
    game = game or DEFAULT_GAME.name
    if source is None:
        return "", HouseRules(game=game, choices=Choices())
    if names_a_file(source):
        return read_house_rules(Path(source), game)
    return "", archive.settings.rules_called(source, game)
