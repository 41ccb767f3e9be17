"""Act, ask or ignore: one decision for typed lines and for every recognizer."""

from dataclasses import replace
from typing import NamedTuple

from voice_referee.dialogue.answering import runs
from voice_referee.dialogue.evening.pending import (
    CHOOSING,
    NUMBER,
    YES_NO,
    AboutRequest,
    Confirmation,
    MissingPart,
    Pending,
    RulesQuestion,
)
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers import confirmations, play, talk
from voice_referee.dialogue.handlers.commands import COMMANDS, MOVE, Effect, Policy, Stakes
from voice_referee.dialogue.heard import ACT_ABOVE, ASK_ABOVE, Heard
from voice_referee.dialogue.readings.shorthand import spelled_out
from voice_referee.dialogue.reply import QUESTION, Decision, Reply
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Command
from voice_referee.language.grammar import Intent
from voice_referee.russian import sentences

__all__ = ["ACT_ABOVE", "ASK_ABOVE", "CONFIRMATIONS", "Decision", "Heard", "decide", "respond"]

CONFIRMATIONS = {
    verb: row.confirmation.question for verb, row in COMMANDS.items() if row.confirmation
}


class Outcome(NamedTuple):
    decision: Decision
    command: Command | None  # what was done, or the best guess
    reply: Reply
    later: tuple[Command, ...] = ()


def decide(heard: Heard) -> tuple[Decision, Command | None]:
    """The decision for a phrase by itself: as in the middle of a game, with nothing to correct."""
    if heard.meaning is None or not is_worth_an_answer(heard):
        return "ignore", None
    intent, command = heard.meaning.intent, heard.meaning.command
    if intent.asks:
        return "ask", None
    certain = heard.clear and not intent.unsure and command not in CONFIRMATIONS
    return "act" if certain else "ask", command


def is_worth_an_answer(heard: Heard) -> bool:
    if heard.meaning is None or not heard.plausible:
        return False
    policy = COMMANDS.get(Request.meant_by(heard.meaning).verb)
    return heard.clear or not (heard.meaning.intent.asks or (policy and policy.slight))


def respond(
    state: DialogueState, request: Request, intent: Intent, clear: bool, late: bool
) -> Outcome:
    """The whole policy, in order. `late` is for when what is pending has passed its deadline."""
    if spelled := spelled_out(state, request):
        request, intent = spelled, replace(intent, asks="")
    pending, policy = state.pending, COMMANDS[request.verb]
    if isinstance(pending, AboutRequest):
        if outcome := _answer(state, pending, request, clear):
            return outcome
        request = _in_reply_to(pending, request)
    mends_question = request.corrects and _is_about(pending, request.verb)
    mover = None if mends_question else _whose_move_it_corrects(state, request)
    # «Ой, вверх» cannot reach back past a change at the table, and may not be the next move either.
    stray = request.corrects and play.follows_a_change(state.scene.match)
    request = replace(request, corrects=mover is not None)

    if not mover and not applies(state, request):
        return _not_now(state, request, policy)
    if intent.asks:
        answers = (intent.answered_in, YES_NO)
        return _ask(state, MissingPart(question=intent.asks, request=request, answers=answers))
    if mover:
        return _offer_to_replace(state, request, mover)
    if policy.confirmation and policy.confirmation.asked(state, request):
        return _ask(state, policy.confirmation.about(state, request))
    if request.verb in ("yes", "no") and (
        late or not clear or not isinstance(pending, RulesQuestion)
    ):
        state.pending = None  # so the rules' question is pending again
        return Outcome("ask", request.command, Reply(state.scene.reminder(), (QUESTION,)))
    unsure = (intent.unsure or stray) and not mends_question
    if unsure or not clear or (late and intent.scope in (NUMBER, CHOOSING)):
        return _ask(state, confirmations.about_doubt(state, request, unsure and policy.in_turn))
    return carry_out(state, request)


def applies(state: DialogueState, request: Request) -> bool:
    policy, scene = COMMANDS[request.verb], state.scene
    if scene.stage not in policy.where:
        return False
    if not policy.in_turn or scene.match is None:
        return True
    seat = scene.match.table.seats[scene.match.standing.turn or 0]
    return seat.level is None and request.speaker in (None, seat.name)


def carry_out(state: DialogueState, request: Request) -> Outcome:
    policy, pending = COMMANDS[request.verb], state.pending
    withdrawn = policy.pending is Effect.WITHDRAWS and isinstance(pending, AboutRequest)
    passed_over = policy.pending is Effect.ANSWERS and isinstance(pending, Confirmation)
    if policy.pending is Effect.CLOSES or withdrawn or passed_over:
        state.pending = None
    reply = runs.carry_out(state, request)
    if policy.repeatable:
        state.last_reply = reply
    if isinstance(state.pending, AboutRequest) and not policy.slight:
        reply = reply.saying(reply.say, state.pending.question)
        if state.pending is not pending:
            return _ask(state, state.pending)._replace(reply=reply)
    return Outcome("act", request.command, reply, request.later)


def _answer(
    state: DialogueState, pending: AboutRequest, request: Request, clear: bool
) -> Outcome | None:
    """None if the request does not answer the question."""
    if clear and request.verb == "no":
        return _decline(state, pending, request)
    sure = clear or _is_cheap(request, pending)
    if sure and isinstance(pending, Confirmation) and _agrees(request, pending.request):
        state.pending = pending.doubted
        return carry_out(state, pending.request)
    return _ask(state, pending) if request.verb in ("yes", "no", "repeat") else None


def _is_cheap(request: Request, pending: AboutRequest) -> bool:
    """Heard badly twice is enough for it, or a voice that is always in doubt would never get it."""
    policy = COMMANDS[request.verb]
    harmless = policy.stakes is not Stakes.GAME and not policy.confirmation
    return harmless and request.verb == pending.request.verb


def _agrees(request: Request, asked: Request) -> bool:
    """Saying the same again is a yes too, unless it begins with «нет» as the question's did."""
    same = (request.command, request.later) == (asked.command, asked.later)
    again = same and request.speaker in (None, asked.speaker)
    return request.verb == "yes" or (again and not (request.corrects and asked.corrects))


def _decline(state: DialogueState, pending: AboutRequest, request: Request) -> Outcome:
    state.pending = doubted = pending.doubted if isinstance(pending, Confirmation) else None
    if isinstance(doubted, MissingPart):
        return Outcome("act", "no", Reply(doubted.question, (QUESTION,)))
    return Outcome("act", "no", talk.never_mind(state, request))


def _in_reply_to(pending: AboutRequest, request: Request) -> Request:
    """A move named while a correction is in question is part of it, not the next player's."""
    asked = pending.request
    if COMMANDS[request.verb] is not MOVE or request.speaker not in (None, asked.speaker):
        return request
    completes = isinstance(pending, MissingPart) and request.verb == asked.verb
    if completes and asked.words not in request.words:
        request = replace(request, words=f"{asked.words} {request.words}")
    return replace(request, corrects=request.corrects or asked.corrects)


def _is_about(pending: Pending | None, verb: str) -> bool:
    """Whether it asks about such a move that is not yet made."""
    if not isinstance(pending, AboutRequest):
        return False
    return pending.request.verb == verb and not pending.request.corrects


def _whose_move_it_corrects(state: DialogueState, request: Request) -> str | None:
    if not request.corrects or state.scene.stage not in Stage.PLAYING | Stage.FINISHED:
        return None
    mover = play.last_mover(state.match)
    return mover if request.speaker in (None, mover) else None


def _offer_to_replace(state: DialogueState, request: Request, mover: str) -> Outcome:
    try:
        play.check_undo_is_allowed(state.match)
    except RefusalError as refusal:
        state.pending = None
        return Outcome("ask", None, Reply(sentences(refusal.say, state.scene.reminder())))
    return _ask(state, confirmations.about_replacing(state, replace(request, speaker=mover), mover))


def _not_now(state: DialogueState, request: Request, policy: Policy) -> Outcome:
    state.pending = None
    state.last_reply = Reply(state.scene.not_now())
    told_turn = policy.in_turn and not state.lesson
    return Outcome("act", "whose_turn" if told_turn else request.command, state.last_reply)


def _ask(state: DialogueState, question: AboutRequest) -> Outcome:
    state.pending = question
    reply = Reply(question.question, (QUESTION,))
    if isinstance(question, Confirmation):
        return Outcome("ask", question.request.command, reply, question.request.later)
    return Outcome("ask", None, reply)
