"""Choosing a game by voice, one wish at a time and in any order."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from voice_referee.dialogue.archive import Archive
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.settings import HouseRules
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices, Command, Level
from voice_referee.games.registry import GAMES
from voice_referee.russian import Noun, count, listing, sentences

_OUR_RULES = "наши"
_PLAYERS = Noun("игрок", "игрока", "игроков")
_LEVELS = {"easy": "слабый", "normal": "средний", "hard": "сильный"}
_INVITATION = "Скажите «начать» или назовите, что изменить."


class Setup:
    match = None

    def __init__(self, draft: Draft, archive: Archive) -> None:
        self.draft = draft
        self._archive = archive

    @property
    def scopes(self) -> tuple[str, ...]:
        menus = (f"{name}.menu" for name in GAMES)
        return (f"{self.draft.game.name}.setup", "common.setup", *menus)

    def recap(self) -> str:
        return sentences(self._description(), self._company(), _INVITATION)

    def help(self) -> Sequence[str]:
        titles = listing((f"«{game.title}»" for game in GAMES.values()), "или")
        return (
            f"Скажите «начать», и будем играть. Можно выбрать игру: {titles}.",
            "Назовите игроков: «играют Маша и папа», «три игрока», «против компьютера». "
            "Компьютер бывает разный: скажите, например, «сильный соперник».",
            *self.draft.game.setup_help,
            "«Запомни правила» сохранит выбор, а «наши правила» вернут его. "
            "Слово «отмена» вернёт прежнюю игру.",
        )

    def rules(self) -> Sequence[str]:
        return self.draft.game.narrator.rules(self.draft.options())

    def obey(self, command: Command, speaker: str | None) -> Reply:
        verb, *arguments = command.split()
        if verb == "summary":
            return Reply(self.recap())
        if verb == "keep_rules":
            return self._keep_rules()
        # A wish that cannot be met changes nothing, so «начать» always has a game to start.
        wished = self._wished(verb, arguments)
        try:
            wished.options()
        except RefusalError as refusal:
            if verb not in ("people", "names", "bots", "level"):
                raise
            return self._fit_game_to_company(wished, refusal)
        self.draft = wished
        return Reply(self._confirmation(verb, arguments))

    def _fit_game_to_company(self, wished: Draft, refusal: RefusalError) -> Reply:
        """Otherwise a game for one could never become a game for two."""
        wished = wished.with_choices(preset=None)
        try:
            wished.options()
        except RefusalError:
            raise refusal from None
        self.draft = wished
        return Reply(sentences(self._company(), self._description()))

    def _wished(self, verb: str, arguments: list[str]) -> Draft:
        draft = self.draft
        match verb, arguments:
            case "game", [name] if name != draft.game.name:
                return replace(draft, game=GAMES[name], choices=Choices())
            case "preset", [name]:
                return draft.with_choices(preset=name)
            case "set", [name, value]:
                return draft.with_choices(options={**draft.choices.options, name: value})
            case "people", [number]:
                return replace(draft, people=int(number), names=())
            case "names", names:
                return replace(draft, names=tuple(names))
            case "bots", [number]:
                return replace(draft, bots=int(number))
            case "level", [level]:
                return replace(draft, level=cast(Level, level), bots=draft.bots or 1)
            case "house_rules", words:
                name = " ".join(words) or _OUR_RULES
                return draft.with_rules(self._archive.settings.rules_called(name))
        return draft

    def _confirmation(self, verb: str, arguments: list[str]) -> str:
        if verb == "set":
            return self.draft.game.narrator.describe_option(self.draft.options(), arguments[0])
        if verb in ("game", "preset", "house_rules"):
            return self._description()
        return self._company()

    def _description(self) -> str:
        return self.draft.game.narrator.describe(self.draft.options())

    def _company(self) -> str:
        draft, seats = self.draft, self.draft.seats()
        bots = [seat.name for seat in seats if seat.level]
        people = draft.names or [count(len(seats) - len(bots), _PLAYERS)]
        verb = "Играет" if len(seats) == 1 else "Играют"
        level = f"Уровень {_LEVELS[draft.level]}." if bots else ""
        return sentences(f"{verb} {listing([*people, *bots])}.", level)

    def _keep_rules(self) -> Reply:
        rules = HouseRules(game=self.draft.game.name, choices=self.draft.choices)
        self._archive.keep_settings(self._archive.settings.keeping(_OUR_RULES, rules))
        return Reply("Запомню. Скажите «наши правила», когда они понадобятся.")
