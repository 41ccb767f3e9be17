"""The stages of an evening. Each says what it listens for, and what it has to tell."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Flag, auto
from typing import ClassVar

from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.telling import narration
from voice_referee.dialogue.telling.company import describe_company
from voice_referee.games.contract import Command, Lesson
from voice_referee.games.match import AnyGame, Match
from voice_referee.games.registry import GAMES
from voice_referee.russian import listing, sentences, split_sentences

# Heard at any time but a pause; at a board; and once a game is over.
ALWAYS = ("common.always", "questions.always", "voyage.always")
MATCH = ("common.match", "questions.match", "questions.seated", "voyage.seated")
AFTERWARDS = ("common.afterwards", "questions.afterwards")
COMPANY, PAUSED, FINISHED = "table.company", "common.paused", "questions.finished"


class Stage(Flag):
    SETUP = auto()
    PLAYING = auto()
    FINISHED = auto()
    LESSON = auto()
    DICTATION = auto()


def setup_scopes(game: AnyGame) -> tuple[str, ...]:
    menus = (f"{name}.menu" for name in GAMES)
    own = (f"{game.name}.setup", f"{game.name}.teams")
    return (
        *own,
        "common.setup",
        *menus,
        COMPANY,
        "dictation.shelf",
        "codes.entry",
        "voyage.seated",
    )


def answer_scopes(match: Match) -> tuple[str, ...]:
    if (question := narration.open_question(match)) is None:
        return ()
    return f"common.{question.answers}", f"{match.game.name}.{question.answers}"


def match_scopes(match: Match) -> tuple[str, ...]:
    own = (f"{match.game.name}.play", f"{match.game.name}.friends")
    return (*answer_scopes(match), *own, *MATCH)


@dataclass(frozen=True)
class SetupScene:
    """Choosing a game, one wish at a time and in any order."""

    draft: Draft
    stage: ClassVar[Stage] = Stage.SETUP
    match: ClassVar[None] = None

    @property
    def scopes(self) -> tuple[str, ...]:
        return setup_scopes(self.draft.game)

    def recap(self) -> str:
        return sentences(self.description(), self.company(), self.reminder())

    def reminder(self) -> str:
        return "Скажите «начать» или назовите, что изменить."

    def not_now(self) -> str:
        return sentences("Игра ещё не началась.", self.reminder())

    def help(self) -> Sequence[str]:
        titles = listing((f"«{game.title}»" for game in GAMES.values()), "или")
        return (
            f"Можно выбрать игру: {titles}. Спросите «что выбрано», чтобы проверить настройки.",
            "Назовите игроков: «играют Маша и папа», «три игрока», «против компьютера». "
            "Компьютер бывает разный: скажите, например, «сильный соперник».",
            "Состав меняют так: «добавь Гришу», «убери Веру», «дай Маше фору», «начинает папа».",
            *self.draft.game.setup_help,
            "Чтобы загадать свой лабиринт, скажите «я продиктую лабиринт».",
            "«Запомни правила» сохранит выбор, а «наши правила» вернут его. "
            "Слово «отмена» вернёт прежнюю игру.",
        )

    def rules(self) -> Sequence[str]:
        return self.draft.game.narrator.rules(self.draft.options())

    def description(self) -> str:
        return self.draft.game.narrator.describe(self.draft.options())

    def company(self) -> str:
        return describe_company(self.draft)


@dataclass(frozen=True)
class GameScene:
    match: Match
    last_round: int | None = None  # if the players have only so much time

    @property
    def stage(self) -> Stage:
        return Stage.FINISHED if self.match.over else Stage.PLAYING

    @property
    def scopes(self) -> tuple[str, ...]:
        return (*match_scopes(self.match), COMPANY)

    def recap(self) -> str:
        return narration.recap(self.match, narration.rounds_left(self.match, self.last_round))

    def reminder(self) -> str:
        return narration.reminder(self.match)

    def not_now(self) -> str:
        return re.sub("^Ходит", "Сейчас ходит", self.reminder())

    def help(self) -> Sequence[str]:
        return (
            *self.match.game.narrator.help(self.match.table.options),
            "В любой игре есть команды «повтори», «отмени ход», «верни как было», «чей ход», "
            "«кто выигрывает», «подскажи», «почему» и «сдаюсь».",
            "Устали думать — скажите «сходи за меня». "
            "А после слов «приедем через пять минут» я закончу игру вовремя.",
            "Состав можно менять на ходу: «добавь Гришу», «Вера больше не играет», "
            "«пропускай папу», «дай Маше фору», «переименуй Машу в Дашу».",
        )

    def rules(self) -> Sequence[str]:
        return self.match.game.narrator.rules(self.match.table.options)


@dataclass(frozen=True)
class LessonScene:
    """A real match that takes only the move just asked for. It is not saved."""

    match: Match
    lesson: Lesson  # with the tasks that are still to do
    stage: ClassVar[Stage] = Stage.LESSON

    @property
    def awaited(self) -> Command:
        return self.lesson.tasks[0][1]

    @property
    def scopes(self) -> tuple[str, ...]:
        return ("common.lesson", *match_scopes(self.match))

    def recap(self) -> str:
        return self.lesson.tasks[0][0]

    def reminder(self) -> str:
        """A task ends with what to say; what comes before is about the move just made."""
        return split_sentences(self.recap())[-1]

    def not_now(self) -> str:
        return sentences("Сейчас нужен другой ход.", self.reminder())

    def help(self) -> Sequence[str]:
        return (sentences("Идёт урок. Слова «закончить урок» прервут его.", self.reminder()),)

    def rules(self) -> Sequence[str]:
        return self.match.game.narrator.rules(self.match.table.options)


AnyScene = SetupScene | GameScene | LessonScene
