"""Carries out a request, and whatever else the same phrase asked for."""

from dataclasses import replace

from voice_referee.dialogue.evening.pending import AboutRequest, Awaiting
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.commands import COMMANDS
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.telling.company import describe_company
from voice_referee.errors import RefusalError
from voice_referee.games.match import Match

# The rules depend on the game and on who plays, so these go first: «дуэль с компьютером».
_FIRST = ("game", "people", "names", "bots", "level")


def carry_out(state: DialogueState, request: Request) -> Awaiting:
    first, *rest = sorted(_each(request), key=lambda each: each.verb not in _FIRST)
    then = Request.in_a_row([each.command for each in rest]) if rest else None
    return _in_order(state, replace(first, then=then))


def _in_order(state: DialogueState, request: Request) -> Awaiting:
    """A run stops at a refusal or a question, and a run of moves at anything but a plain step."""
    policy, before = COMMANDS[request.verb], state.scene.match
    if state.scene.stage not in policy.where:
        return Awaiting(Reply(state.scene.not_now()), None)
    try:
        handled = policy.handler(state, request)
    except RefusalError as refusal:  # a list stays open for another choice
        question = state.question
        return Awaiting(Reply(refusal.say), question if question and question.lasting else None)
    reply, asked = handled if isinstance(handled, Awaiting) else (handled, None)
    if request.then is None or isinstance(asked, AboutRequest):
        return Awaiting(reply, asked)
    if policy.in_turn and (why := _why_not_on(before, state.scene.match)):
        return Awaiting(reply if state.match.over else reply.saying(reply.say, why), asked)
    only_the_company = reply.say == _company(state)
    later, asked_later = _in_order(state, request.then)
    told_again = only_the_company and _company(state) in later.say
    return Awaiting(later if told_again else reply.then(later), asked_later or asked)


def _company(state: DialogueState) -> str:
    return describe_company(state.next_draft)


def _each(request: Request) -> list[Request]:
    return [request, *(_each(request.then) if request.then else ())]


def _why_not_on(before: Match | None, after: Match | None) -> str:
    assert before is not None and after is not None
    steps = after.table.steps[len(before.table.steps) :]
    if len(steps) > 1 or after.standing.turn != before.standing.turn:
        return "За раз только один ход."
    plain = steps and all(event.kind in after.game.uneventful for event in steps[0].events)
    return "" if plain else "Дальше не идём."
