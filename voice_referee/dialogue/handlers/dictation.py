"""Making a maze by voice. Every step is saved before it is answered."""

from dataclasses import replace
from typing import Any

from voice_referee.dialogue.evening.dictation import (
    DESK,
    GAME,
    WHO_SEARCHES,
    WORKSHOP,
    Desk,
    DictationScene,
)
from voice_referee.dialogue.evening.pending import Awaiting, MissingPart
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers import games, talk
from voice_referee.dialogue.handlers.hidden_mazes import looked_at
from voice_referee.dialogue.reply import UNDONE, Reply
from voice_referee.dialogue.saving.saves import Saved
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices
from voice_referee.russian import sentences

_SECRET = "Пусть остальные отойдут или закроют уши: я буду повторять всё вслух."
_WAY_BACK = "Его откроет команда «продолжить диктовку»."
_FIRST_WALL = "Стену диктуют так: стена справа, ряд два, место три."


def greet(state: DialogueState, start_at_once: bool) -> Reply:
    """The usual greeting, unless the program was closed in the middle of a dictation."""
    desk = state.saves.document(DESK)
    if start_at_once or not desk.has_draft:
        return games.greet(state, start_at_once)
    game = games.game_to_return_to(state.saves)
    if desk.interrupted != _mark(game):
        reply = games.greet(state, start_at_once)
        return reply.saying(reply.say, "Черновик лабиринта цел.", _WAY_BACK)
    state.game, state.dictation = game, DictationScene(desk, _chosen(state))
    greeting = "С возвращением! Черновик цел."
    return Reply(sentences(*state.saves.take_troubles(), greeting, state.scene.recap()))


def dictate(state: DialogueState, request: Request) -> Reply:
    desk = state.saves.document(DESK)
    resumed = "Черновик цел, диктуем дальше. Чтобы начать с нуля, скажите «сотри всё»."
    sit_down(state, desk if desk.has_draft else Desk(given=desk.given))
    opening = resumed if desk.has_draft else "Записываю."
    return told(state, opening, _SECRET, state.scene.reminder())


def change(state: DialogueState, request: Request) -> Reply:
    """A cell named alone completes what was asked about."""
    pending, words = state.question, request.arguments
    if words[0] == "at" and isinstance(pending, MissingPart) and pending.request.verb == "sketch":
        words = (*pending.request.arguments, *words)
    desk = _look(state, reading=words[0] == "look")  # first, since a refusal tells of the maze too
    sketch, said = WORKSHOP.edit(desk.sketch, words)
    write(state, desk.showing(sketch))
    before, now = WORKSHOP.wanted(desk.sketch), WORKSHOP.wanted(sketch)
    if before == now:
        return told(state, said)
    return told(state, said, state.scene.reminder(), "" if now else _FIRST_WALL)


def step_back(state: DialogueState, request: Request) -> Reply:
    desk = scene_of(state).desk
    if not desk.sketches[1:]:
        raise RefusalError(sentences("Отменять нечего.", state.scene.reminder()))
    earlier = state.stepped_back
    write(state, desk.but(sketches=desk.sketches[:-1]))
    state.stepped_back = (*earlier, desk)
    question = WORKSHOP.wanted(desk.sketches[-2])
    return replace(told(state, "Последний шаг отменён.", question), tunes=(UNDONE,))


def step_forward(state: DialogueState, request: Request) -> Reply:
    *earlier, desk = state.stepped_back
    write(state, desk)
    state.stepped_back = tuple(earlier)
    return told(state, "Возвращаю отменённый шаг.", WORKSHOP.wanted(desk.sketch))


def wipe(state: DialogueState, request: Request) -> Reply:
    write(state, scene_of(state).desk.showing(WORKSHOP.sketch_type()))
    return told(state, "Всё стёрто. Команда «шаг назад» вернёт как было.", state.scene.reminder())


def read_back(state: DialogueState, request: Request) -> Reply | Awaiting:
    return talk.tell_in_parts(WORKSHOP.read_back(_look(state, reading=True).sketch))


def invent(state: DialogueState, request: Request) -> Reply:
    _look(state, reading=False)  # what it keeps of the maze could be read out afterwards
    scene = scene_of(state)
    sketch = WORKSHOP.completed(scene.desk.sketch, scene.chosen, state.next_seed())
    write(state, scene.desk.showing(sketch))
    return told(state, f"Придумано: {WORKSHOP.summary(sketch)}.", ready(state))


def finish(state: DialogueState, request: Request) -> Reply:
    scene = scene_of(state)
    WORKSHOP.check(scene.desk.sketch, scene.chosen)
    return Reply(sentences("Лабиринт можно пройти.", ready(state)))


def put_aside(state: DialogueState, request: Request) -> Reply:
    desk = scene_of(state).desk
    write(state, desk.but(interrupted=None))
    state.dictation = None
    kept = f"Черновик отложен. {_WAY_BACK}" if desk.has_draft else "Хорошо."
    return told(state, kept, state.scene.recap())


def ready(state: DialogueState) -> str:
    if scene_of(state).desk.duel:
        return "Зовите соперника и скажите «дуэль»."
    return sentences("Чтобы лабиринт не пропал, скажите «сохрани».", WHO_SEARCHES)


def scene_of(state: DialogueState) -> DictationScene:
    assert state.dictation is not None
    return state.dictation


def sit_down(state: DialogueState, desk: Desk[Any]) -> None:
    """Opens the dictation, from any scene."""
    write(state, desk.but(interrupted=_mark(games.game_to_return_to(state.saves))))
    state.lesson = None


def write(state: DialogueState, desk: Desk[Any]) -> None:
    state.saves.keep(DESK, desk := DESK.model(**dict(desk)))
    state.dictation, state.stepped_back = DictationScene(desk, _chosen(state)), ()


def told(state: DialogueState, *parts: str) -> Reply:
    return Reply(sentences(*parts))


def _look(state: DialogueState, reading: bool) -> Desk[Any]:
    before = scene_of(state).desk
    if (desk := looked_at(state.saves, before).but(read=before.read or reading)) != before:
        write(state, desk)
    return desk


def _chosen(state: DialogueState) -> Choices:
    draft = state.next_draft
    return draft.choices if draft.game is GAME else Choices()


def _mark(game: Saved | None) -> str:
    return f"{game.number}:{len(game.match.states)}" if game else ""
