"""Carries out a request, and whatever else the same phrase asked for."""

from collections import deque
from dataclasses import replace
from itertools import groupby

from voice_referee.dialogue.evening.pending import AboutRequest, Awaiting, Pending
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import SetupScene
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.commands import COMMANDS, Stakes
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.telling.company import describe_company
from voice_referee.errors import RefusalError
from voice_referee.games.match import Match

# The rules depend on the game and on who plays, so these go first: «дуэль с компьютером».
_FIRST = ("game", "people", "names", "bots", "level")


def carry_out(state: DialogueState, request: Request) -> Awaiting:
    """A run stops at a question, and a run of moves at anything but a plain step.

    Wishes are judged by where they end: one that is refused is tried again after the others.
    """
    waiting, put_off = deque(_parts(request)), set[Request]()
    replies: list[Reply] = []
    awaits: Pending | None = None
    last: Request | None = None
    while waiting:
        part, before = waiting.popleft(), state.scene.match
        try:
            reply, asked = _handled(state, part)
        except RefusalError as refusal:
            wishes = sum(map(_is_wish, waiting)) if _is_wish(part) else 0
            if wishes and part not in put_off:
                put_off.add(part)
                waiting.insert(wishes, part)
                continue
            last = None
            waiting, dropped = deque(filter(_is_wish, waiting)), not all(map(_is_wish, waiting))
            replies.append(Reply(refusal.say).saying(refusal.say, "Остального не делаю." * dropped))
            # A list stays open for another choice.
            awaits = awaits or (
                state.question if state.question and state.question.lasting else None
            )
            continue
        if last and last.verb == "preset" and _is_its_level(state, part):
            reply = replace(replies.pop(), say=SetupScene(state.next_draft).description())
        replies.append(reply)
        last = part
        awaits, company = asked or awaits, describe_company(state.next_draft)
        if isinstance(asked, AboutRequest):
            break
        if (
            waiting
            and _is_move(part)
            and _is_move(waiting[0])
            and (why := _why_not_on(before, state.match))
        ):
            replies.append(Reply("" if state.match.over else why))
            break
        if waiting and (
            (reply.say == company and waiting[0].verb in _FIRST[1:])
            or (part.verb, waiting[0].verb) == ("game", "preset")
        ):
            replies.pop()  # the next reply tells the company, or the game, as it ends up
    first, *rest = replies
    for reply in rest:
        first = first.then(reply)
    return Awaiting(first, awaits)


def _is_its_level(state: DialogueState, part: Request) -> bool:
    """«Добрый Минотавр» is described once, and not first at the usual level."""
    return part.verb == "set" and part.arguments[0] == state.next_draft.level_option


def _parts(request: Request) -> list[Request]:
    """«Отмени два хода» is one part, so that it gets one reply."""
    parts: list[Request] = []
    for command, alike in groupby(request.parts, key=lambda each: each.command):
        same = list(alike)
        parts += [replace(same[0], times=len(same))] if command == "undo" else same
    return sorted(parts, key=lambda each: each.verb not in _FIRST)


def _handled(state: DialogueState, request: Request) -> Awaiting:
    policy, match = COMMANDS[request.verb], state.scene.match
    if state.scene.stage not in policy.where:
        raise RefusalError(state.scene.not_now())
    if policy.in_turn and match and match.computer_to_move:
        raise RefusalError(state.scene.not_now())
    handled = policy.handler(state, request)
    return handled if isinstance(handled, Awaiting) else Awaiting(handled, None)


def _is_wish(request: Request) -> bool:
    return COMMANDS[request.verb].stakes is not Stakes.GAME


def _is_move(request: Request) -> bool:
    return COMMANDS[request.verb].in_turn


def _why_not_on(before: Match | None, after: Match) -> str:
    assert before is not None
    steps = after.table.steps[len(before.table.steps) :]
    if len(steps) > 1 or after.standing.turn != before.standing.turn:
        return "За раз только один ход."
    plain = steps and all(event.kind in after.game.uneventful for event in steps[0].events)
    return "" if plain else "Дальше не идём."
