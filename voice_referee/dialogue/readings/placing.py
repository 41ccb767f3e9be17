"""Sets a meaning in the scene: what it completes, answers, corrects or has no business with."""

from dataclasses import replace

from voice_referee.dialogue.evening.pending import (
    CHOOSING,
    NUMBER,
    AboutRequest,
    Confirmation,
    MissingPart,
    RulesQuestion,
)
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers import play
from voice_referee.dialogue.handlers.commands import COMMANDS, MOVE, confirmation_of
from voice_referee.dialogue.readings.reading import Order, Role
from voice_referee.dialogue.readings.shorthand import spelled_out
from voice_referee.language.grammar import Meaning
from voice_referee.language.names import may_be_nominative
from voice_referee.language.reader.misgivings import Misgiving


def placed(meaning: Meaning, state: DialogueState, in_time: bool) -> tuple[Order, set[Misgiving]]:
    """`in_time` is for when what is pending has not passed its deadline."""
    request, pending = Request.meant_by(meaning), state.pending
    spelled = spelled_out(state, request)
    request, mends_question = spelled or request, False
    if isinstance(pending, AboutRequest):
        if role := _as_an_answer(request, pending):
            usurped = role is Role.AGREES and _is_for_another(request, pending.request, state)
            if role is Role.AGREES and not usurped:
                asked = pending.request
                return Order(meaning, request, role, asked, _concerned(state, asked)), set()
            return Order(meaning, request, Role.NO_ANSWER if usurped else role), set()
        request = _in_reply_to(pending, request)
        asked = pending.request
        mends_question = request.corrects and asked.verb == request.verb and not asked.corrects
    mover = None if mends_question else _whose_move_it_corrects(state, request)
    # «Ой, вверх» cannot reach back past a change at the table, and may not be the next move either.
    stray = request.corrects and play.follows_a_change(state.scene.match)
    request = replace(request, corrects=mover is not None, speaker=mover or request.speaker)
    if request.verb in ("yes", "no"):
        unasked = not (in_time and isinstance(pending, RulesQuestion))
    else:
        unasked = not in_time and meaning.intent.scope in (NUMBER, CHOOSING)
    # With nothing to put back, «верни как было» may be a wish to undo.
    guessed = (meaning.command, request.verb) == ("redo", "undo")
    guessed |= request.verb == "pair" and bool(spelled)
    interrupted = isinstance(pending, MissingPart) and pending.interrupted
    found = {
        Misgiving.OTHER_MEANINGS: (meaning.intent.unsure or stray or guessed)
        and not mends_question,
        Misgiving.LATE_ANSWER: unasked or (interrupted and request.verb == asked.verb),
    }
    if request.verb == "join" and (other := _other_nominative(request, meaning)):
        intent = replace(
            meaning.intent,
            asks=f"Кто будет играть: {request.name} или {other}?",
            answered_in="table.whom",
        )
        meaning, spelled = replace(meaning, intent=intent), None
    role = _role(state, request, is_half=bool(meaning.intent.asks) and not spelled)
    order = Order(meaning, request, role, concerns=_concerned(state, request))
    return order, {each for each, holds in found.items() if holds}


def _concerned(state: DialogueState, request: Request) -> str | None:
    match = state.scene.match
    if not COMMANDS[request.verb].in_turn or match is None or state.anyones_turn:
        return None
    return request.speaker or play.mover(match)


def _other_nominative(request: Request, meaning: Meaning) -> str | None:
    """«Добавь Валентина» names a man, unless it was said carelessly of a woman."""
    name = request.name.lower()
    said = (word for word in meaning.gist.split() if word != name and name.startswith(word[:-1]))
    others = (word.capitalize() for word in said if may_be_nominative(word) and name.isalpha())
    return next(others, None)


def _role(state: DialogueState, request: Request, is_half: bool) -> Role:
    if not request.corrects and not _applies(state, request):
        return Role.OUT_OF_PLACE
    if is_half or request.corrects:
        return Role.HALF if is_half else Role.REPLACES
    return Role.FINAL if confirmation_of(state, request) else Role.PLAIN


def _applies(state: DialogueState, request: Request) -> bool:
    policy, scene = COMMANDS[request.verb], state.scene
    if scene.stage not in policy.where:
        return False
    if not policy.in_turn or scene.match is None or state.anyones_turn:
        return True
    seats, (turn, playing, _) = scene.match.table.seats, scene.match.standing
    if request.verb == "give_up" and request.speaker:
        return any(seats[it].name == request.speaker and not seats[it].level for it in playing)
    seat = seats[turn or 0]
    return seat.level is None and request.speaker in (None, seat.name)


def _as_an_answer(request: Request, pending: AboutRequest) -> Role | None:
    if request.verb == "no":
        return Role.DECLINES
    if isinstance(pending, Confirmation) and _agrees(request, pending.request):
        return Role.AGREES
    return Role.NO_ANSWER if request.verb in ("yes", "repeat") else None


def _agrees(request: Request, asked: Request) -> bool:
    """Saying the same again is a yes too, unless it begins with «нет» as the question's did."""
    again = request.commands == asked.commands and request.speaker in (None, asked.speaker)
    return request.verb == "yes" or (again and not (request.corrects and asked.corrects))


def _is_for_another(request: Request, asked: Request, state: DialogueState) -> bool:
    """«Папа, да» is no answer to «Маша, сдаёшься?»."""
    if request.speaker in (None, asked.speaker):
        return False
    if asked.verb == "give_up" and not state.anyones_turn:
        return request.speaker != (asked.speaker or play.mover(state.match))
    return not _applies(state, replace(asked, speaker=request.speaker))


def _in_reply_to(pending: AboutRequest, request: Request) -> Request:
    """A move named while a correction is in question is part of it, not the next player's."""
    asked = pending.request
    if COMMANDS[request.verb] is not MOVE or request.speaker not in (None, asked.speaker):
        return request
    completes = isinstance(pending, MissingPart) and request.verb == asked.verb
    if completes and asked.words not in request.words:
        request = replace(request, words=f"{asked.words} {request.words}")
    return replace(request, corrects=request.corrects or asked.corrects)


def _whose_move_it_corrects(state: DialogueState, request: Request) -> str | None:
    if not request.corrects or state.scene.stage not in Stage.PLAYING | Stage.FINISHED:
        return None
    mover = play.last_mover(state.match)
    return mover if request.speaker in (None, mover) else None
