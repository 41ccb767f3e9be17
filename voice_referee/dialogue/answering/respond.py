"""Turns the judge's verdict into a reply, and into what is awaited next."""

from dataclasses import replace
from typing import NamedTuple

from voice_referee.dialogue.answering import asking_back, runs
from voice_referee.dialogue.evening.pending import (
    YES_NO,
    AboutRequest,
    Awaiting,
    Confirmation,
    MissingPart,
    Pending,
)
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers import confirmations, play, talk, voices
from voice_referee.dialogue.handlers.commands import COMMANDS, Effect, Stakes, confirmation_of
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.judging.verdict import Reason, Verdict
from voice_referee.dialogue.readings.reading import Order, Reading, Role
from voice_referee.dialogue.reply import QUESTION, Decision, Reply
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Command
from voice_referee.language.reader.misgivings import Misgiving
from voice_referee.russian import sentences

_STANDING_IN = "common.standing_in"
_UNKNOWN_VOICE = "Этот голос мне незнаком. Скажите «ведущий» и повторите."


class Outcome(NamedTuple):
    decision: Decision
    reply: Reply
    commands: tuple[Command, ...] = ()  # what was done, or the best guess
    awaits: Pending | None = None


def to_an_order(state: DialogueState, verdict: Verdict, heard: Heard) -> Outcome:
    reading, reason = verdict.reading, verdict.reason
    assert reading and reading.order
    if verdict.decision == "act":
        return _act_and_learn(state, reading.order, heard)
    if reason is Reason.NOBODYS_VOICE:
        return Outcome("ask", Reply(_UNKNOWN_VOICE, (QUESTION,)), awaits=state.pending)
    asked = _ask(state, reading.order, reading, reason)
    if reason is Reason.ANOTHER_VOICE:
        return _with_a_reminder(reading.order, asked, verdict.case.footing.voice.speaker)
    return asked


def _act_and_learn(state: DialogueState, order: Order, heard: Heard) -> Outcome:
    before, asked = state.game, state.pending
    outcome = _act(state, order)
    voices.learn_name(state, heard, order.request, asked)
    voices.learn_move(state, heard, before, order.meaning.on_behalf)
    has_ended = before and state.game and state.game.match.over and not before.match.over
    if (has_ended or state.leaving) and (offer := voices.at_the_end(state)):
        reply = outcome.reply
        return outcome._replace(reply=reply.saying(reply.say, offer.question), awaits=offer)
    return outcome


def _act(state: DialogueState, order: Order) -> Outcome:
    request, pending = order.request, state.pending
    doubted = pending.doubted if isinstance(pending, Confirmation) else None
    if order.role is Role.AGREES and isinstance(pending, Confirmation):
        return _carry_out(state, pending.request, doubted)
    if order.role is Role.DECLINES:
        again = Reply(doubted.question, (QUESTION,)) if isinstance(doubted, MissingPart) else None
        return Outcome("act", again or talk.never_mind(state, request), ("no",), doubted)
    if order.role is Role.OUT_OF_PLACE:
        state.last_reply = Reply(state.scene.not_now())
        told_turn = COMMANDS[request.verb].in_turn and not state.lesson
        return Outcome("act", state.last_reply, ("whose_turn" if told_turn else request.command,))
    return _carry_out(state, request, pending)


def _with_a_reminder(order: Order, asked: Outcome, speaker: str | None) -> Outcome:
    """In the place of the question, if it is known who has spoken for another player."""
    awaits, owner = asked.awaits, order.concerns
    if isinstance(awaits, Confirmation):
        awaits = replace(awaits, answers=tuple(dict.fromkeys((*awaits.answers, _STANDING_IN))))
    if not (speaker and owner):
        return asked._replace(awaits=awaits)
    is_a_move = order.is_a_move and order.role is not Role.REPLACES
    words = f"сейчас ходит {owner}" if is_a_move else f"это решает {owner}"
    # «Куда взрывать?» would make a blast of the player's own next step.
    awaits = None if order.role is Role.HALF else awaits
    return asked._replace(reply=Reply(f"{speaker}, {words}.", (QUESTION,)), awaits=awaits)


def _ask(state: DialogueState, order: Order, reading: Reading, reason: Reason) -> Outcome:
    request, intent, policy = order.request, order.meaning.intent, COMMANDS[order.request.verb]
    match order.role:
        case Role.AGREES | Role.DECLINES | Role.NO_ANSWER:
            assert isinstance(state.pending, AboutRequest)
            return _asking(state.pending)
        case Role.HALF:
            answers = (intent.answered_in, YES_NO)
            return _asking(MissingPart(question=intent.asks, request=request, answers=answers))
        case Role.REPLACES:
            return _offer_to_replace(state, request)
        case Role.FINAL if confirmation := confirmation_of(state, request):
            left = () if Misgiving.QUESTION in reading.misgivings else reading.unexplained
            lead = asking_back.cannot_do(left)
            return _asking(replace(confirmation, question=sentences(lead, confirmation.question)))
    if request.verb in ("yes", "no"):  # so the rules' own question is put again
        return Outcome("ask", Reply(state.scene.reminder(), (QUESTION,)), request.commands)
    lead, offer = "", ""
    if Misgiving.QUESTION in reading.misgivings:
        lead, offered = asking_back.facts_about(state, request)
        if offered is None:
            return Outcome("ask", Reply(lead))
        offer = offered
    elif reason is Reason.WORDS_LEFT_OVER and not policy.in_turn:
        lead = asking_back.cannot_do(reading.unexplained)
    return _asking(asking_back.about_doubt(state, request, lead, offer))


def _carry_out(state: DialogueState, request: Request, pending: Pending | None) -> Outcome:
    policy = COMMANDS[request.verb]
    withdrawn = policy.pending is Effect.WITHDRAWS and isinstance(pending, AboutRequest)
    kept = None if policy.pending is Effect.CLOSES or withdrawn else pending
    reply, asked = (runs.carry_out if policy.stakes is Stakes.NONE else _change)(state, request)
    if policy.repeatable:
        state.last_reply = reply
    if isinstance(asked, AboutRequest):
        return _asking(asked)._replace(reply=reply.saying(reply.say, asked.question))
    if isinstance(kept, AboutRequest) and not policy.slight:
        reply = reply.saying(reply.say, kept.question)
    return Outcome("act", reply, request.commands, asked or kept)


def _change(state: DialogueState, request: Request) -> Awaiting:
    """Notes what it takes to go back."""
    draft, steps = state.next_draft, _steps_by_people(state)
    if request.verb != "rename":
        state.renamed = None
    done = runs.carry_out(state, request)
    if state.draft not in (None, draft) and request.verb not in ("revert", "rename", "new_game"):
        state.before_wishes = (*state.before_wishes, draft)
    state.last_change = replace(request, times=max(1, _steps_by_people(state) - steps))
    return done


def _steps_by_people(state: DialogueState) -> int:
    if not (match := state.scene.match):
        return 0
    return sum(not match.table.seats[step.player or 0].level for step in match.table.steps)


def _offer_to_replace(state: DialogueState, request: Request) -> Outcome:
    try:
        play.check_undo_is_allowed(state.match)
    except RefusalError as refusal:
        return Outcome("ask", Reply(sentences(refusal.say, state.scene.reminder())))
    return _asking(confirmations.about_replacing(state, request))


def _asking(question: AboutRequest) -> Outcome:
    guess = question.request.commands if isinstance(question, Confirmation) else ()
    return Outcome("ask", Reply(question.question, (QUESTION,)), guess, question)
