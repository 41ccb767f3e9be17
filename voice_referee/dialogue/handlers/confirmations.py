"""The questions that stand between a request and its being carried out."""

import re
from collections.abc import Callable
from typing import NamedTuple

from voice_referee.dialogue.draft import UNNAMED
from voice_referee.dialogue.evening.pending import YES_NO, Confirmation, MissingPart
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.seats import leaving_question
from voice_referee.russian import capitalized, cardinal, sentences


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
        answers = (*back, self.own_words, YES_NO)
        return Confirmation(question=self.asked(state, request), request=request, answers=answers)


def _leaves_a_game_unfinished(state: DialogueState) -> bool:
    """Whoever is in set-up has been asked already."""
    unfinished = state.game is not None and not state.game.match.over
    return unfinished and state.scene.stage is not Stage.SETUP


QUITTING = Rule("Всё сохранено. Выключаться?", "common.quitting")
GIVING_UP = Rule("Вы сдаётесь?", "common.giving_up")
LEAVING = Rule("Убрать игрока?", "table.leaving", wording=leaving_question)
RESETTING_SCORE = Rule("Забыть все победы?", "common.resetting")
RESETTING_RECORDS = Rule("Забыть все рекорды?", "common.resetting")
FORGETTING_MAZE = Rule("Удалить этот лабиринт насовсем?", "dictation.forgetting")
RESTARTING = Rule(
    "Прежняя игра сохранится. Начинаем другую?", "common.restarting", _leaves_a_game_unfinished
)


def about_replacing(state: DialogueState, request: Request) -> Confirmation:
    """Names whose move it is: the turn may have passed to someone who would take it for his."""
    mover = request.speaker
    name = "" if mover == UNNAMED or len(state.match.table.seats) == 1 else f"{mover}, "
    question = capitalized(f"{name}заменить ваш прошлый ход на «{_read_back(request)}»?")
    return Confirmation(question=question, request=request, answers=("common.replacing", YES_NO))


def about_doubt(state: DialogueState, request: Request, with_turn: bool) -> Confirmation:
    """Whatever was pending stays behind the question, since the request may be its answer."""
    doubted = state.question
    if isinstance(doubted, MissingPart) and doubted.request.verb != request.verb:
        doubted = None
    turn = state.scene.reminder() if with_turn else ""
    lead = "Это значит" if request.guessed else "Вы сказали"
    return Confirmation(
        question=sentences(turn, f"{lead}: {_read_back(request)}?"),
        request=request,
        answers=(YES_NO, *(doubted.answers if doubted else ())),
        doubted=doubted,
    )


def _read_back(request: Request) -> str:
    words = re.sub(r"\d+", lambda digits: cardinal(int(digits[0])), request.words)
    names = {word.lower(): word for name in request.names for word in name.split()}
    return " ".join(names.get(word, word) for word in words.split())
