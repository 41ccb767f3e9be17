"""The questions that stand between a request and its being carried out."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from voice_referee.dialogue.draft import UNNAMED
from voice_referee.dialogue.evening.pending import YES_NO, Confirmation, GameChoice
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.codes import is_whole
from voice_referee.dialogue.handlers.daily import first_try
from voice_referee.dialogue.handlers.hidden_mazes import is_being_searched, is_hidden
from voice_referee.dialogue.handlers.play import mover
from voice_referee.dialogue.handlers.saved_games import about_forgetting
from voice_referee.dialogue.handlers.seats import leaving_question
from voice_referee.dialogue.handlers.voyage import island_on_the_table
from voice_referee.games.match import Match
from voice_referee.russian import capitalized, spelled_out


class Rule(NamedTuple):
    """For a command that ends something, however clearly it was said."""

    question: str
    own_words: str  # the scope of «да, выключай» and «нет, не сдаюсь»
    needed: Callable[[DialogueState], bool] = lambda state: True
    # Words the question for one request. With no words, nothing is asked.
    wording: Callable[[DialogueState, Request], str] | None = None

    def asked(self, state: DialogueState, request: Request) -> str:
        if not self.needed(state):
            return ""
        return self.wording(state, request) if self.wording else self.question

    def about(self, state: DialogueState, request: Request) -> Confirmation:
        # In a lesson, «отмена» at such a moment asks for the game that it interrupted.
        back = ("common.returning",) if state.lesson and self is RESTARTING else ()
        listed = state.question if isinstance(state.question, GameChoice) else None
        return Confirmation(
            question=self.asked(state, request),
            request=request,
            answers=(*back, self.own_words, YES_NO),
            doubted=listed,  # so that the list is still open afterwards
        )


def _leaves_a_game_unfinished(state: DialogueState) -> bool:
    """Whoever is in set-up has been asked already."""
    unfinished = state.game is not None and not state.game.match.over
    return unfinished and state.scene.stage is not Stage.SETUP


def _who_gives_up(state: DialogueState, request: Request) -> str:
    seats = state.match.table.seats
    several = sum(not seat.level for seat in seats) > 1
    return f"{request.speaker or mover(state.match)}, сдаёшься?" if several else "Вы сдаётесь?"


QUITTING = Rule("Всё сохранено. Выключаться?", "common.quitting")
GIVING_UP = Rule("Вы сдаётесь?", "common.giving_up", wording=_who_gives_up)
LEAVING = Rule("Убрать игрока?", "table.leaving", wording=leaving_question)
RESETTING_SCORE = Rule("Забыть все победы?", "common.resetting")
RESETTING_RECORDS = Rule("Забыть все рекорды?", "common.resetting")
FORGETTING_MAZE = Rule("Удалить этот лабиринт насовсем?", "dictation.forgetting")
FORGETTING_GAME = Rule(
    "Удалить эту игру насовсем?", "dictation.forgetting", wording=about_forgetting
)
UNCOVERING = Rule(
    "Этот лабиринт загадан для игры. Если его открыть, она не пойдёт в счёт. Открыть?",
    "dictation.uncovering",
    is_hidden,
)
GIVING_AGAIN = Rule(
    "В этом лабиринте уже идёт игра. Если начать ещё одну, обе пойдут не в счёт. Начать?",
    "common.restarting",
    is_being_searched,
)
RESTARTING = Rule(
    "Прежняя игра сохранится. Начинаем другую?", "common.restarting", _leaves_a_game_unfinished
)
SAILING = RESTARTING._replace(
    wording=lambda state, request: (
        RESTARTING.question * bool(request.arguments or not island_on_the_table(state))
    )
)
TRYING_TODAY = RESTARTING._replace(
    wording=lambda state, _: RESTARTING.question * (not first_try(state))
)
ENTERING_A_CODE = RESTARTING._replace(
    wording=lambda _, request: RESTARTING.question * is_whole(request.arguments)
)
RETRYING = RESTARTING._replace(question="Начать эту же партию сначала?")


def about_replacing(state: DialogueState, request: Request) -> Confirmation:
    """Names whose move it is: the turn may have passed to someone who would take it for theirs."""
    words = f"заменить ваш прошлый ход на «{read_back(request.words, request.names)}»"
    question = to_player(state.match, request.speaker, words)
    return Confirmation(question=question, request=request, answers=("common.replacing", YES_NO))


def to_player(match: Match, name: str | None, words: str) -> str:
    """«Маша, вправо?», or just «Вправо?» where it can be nobody else."""
    is_plain = name in (None, UNNAMED) or sum(not seat.level for seat in match.table.seats) == 1
    return capitalized(f"{words}?") if is_plain else f"{name}, {words}?"


def read_back(words: str, names: Sequence[str] = ()) -> str:
    capitals = {word.lower(): word for name in names for word in re.split(r"\W", name)}
    return " ".join(capitals.get(word, word) for word in spelled_out(words).split())
