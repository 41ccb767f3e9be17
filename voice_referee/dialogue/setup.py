"""Choosing a game by voice, one wish at a time and in any order."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import cast

from voice_referee.dialogue.archive import Archive
from voice_referee.dialogue.draft import COMPUTER, Draft
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.settings import HouseRules
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices, Command, Level
from voice_referee.games.registry import GAMES
from voice_referee.russian import Noun, count, listing, sentences

_OUR_RULES = "наши"
_PLAYERS = Noun("игрок", "игрока", "игроков")
_ROBOTS = Noun("робот", "робота", "роботов")
_ABOUT_COMPANY = ("people", "names", "more_names", "bots", "level")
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

    def reminder(self) -> str:
        return _INVITATION

    def help(self) -> Sequence[str]:
        titles = listing((f"«{game.title}»" for game in GAMES.values()), "или")
        return (
            f"Можно выбрать игру: {titles}. Спросите «что выбрано», чтобы проверить настройки.",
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
        wished = self._wished(verb, arguments)
        try:
            wished.options()
        except RefusalError as refusal:
            return self._make_room(wished, verb, refusal)
        self.draft = wished
        return Reply(self._confirmation(verb, arguments))

    def _make_room(self, wished: Draft, verb: str, refusal: RefusalError) -> Reply:
        """The latest wish wins over earlier ones that it contradicts.

        A wish that cannot be met even so changes nothing: «начать» always has a game to start.
        """
        earlier = self.draft.choices.options.items()
        latest = {k: v for k, v in wished.choices.options.items() if (k, v) not in earlier}
        options = wished.choices.options
        attempts = [
            *(
                wished.with_choices(options={k: v for k, v in options.items() if k != name})
                for name in options
                if name not in latest
            ),
            wished.with_choices(options=latest),
        ]
        if verb in _ABOUT_COMPANY:
            attempts.insert(0, wished.with_choices(preset=None))
        for attempt in attempts:
            with suppress(RefusalError):
                attempt.options()
                self.draft = attempt
                return Reply(sentences("Тогда так.", self._description(), self._company()))
        raise refusal

    def _wished(self, verb: str, arguments: list[str]) -> Draft:  # noqa: C901 (a flat table)
        draft = self.draft
        match verb, arguments:
            case "game", [name] if name != draft.game.name:
                return replace(draft, game=GAMES[name], choices=Choices())
            case "preset", [name]:
                return draft.with_choices(preset=name)
            case "set", [name, value]:
                return draft.with_choices(options={**draft.choices.options, name: value})
            case "people", [number] if int(number) != len(draft.names):
                return replace(draft, people=int(number), names=())
            case "names", names:
                return _seating(replace(draft, names=()), names)
            case "more_names", names:
                return _seating(draft, names)
            case "plain_rules", _:
                return draft.with_choices(preset=None, options={})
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
        if verb in ("game", "preset", "house_rules", "plain_rules"):
            return self._description()
        return self._company()

    def _description(self) -> str:
        return self.draft.game.narrator.describe(self.draft.options())

    def _company(self) -> str:
        draft, seats = self.draft, self.draft.seats()
        people = draft.names or [count(len(seats) - draft.bots, _PLAYERS)]
        bots = [count(draft.bots, _ROBOTS)] if draft.bots else []
        verb = "Играет" if len(seats) == 1 else "Играют"
        level = f"Уровень {_LEVELS[draft.level]}." if bots else ""
        return sentences(f"{verb} {listing([*people, *bots])}.", level)

    def _keep_rules(self) -> Reply:
        rules = HouseRules(game=self.draft.game.name, choices=self.draft.choices)
        self._archive.keep_settings(self._archive.settings.keeping(_OUR_RULES, rules))
        return Reply("Запомню. Скажите «наши правила», когда они понадобятся.")


def _seating(draft: Draft, names: list[str]) -> Draft:
    people = tuple(name for name in names if name != COMPUTER)
    return replace(draft, names=draft.names + people, bots=max(draft.bots, names.count(COMPUTER)))
