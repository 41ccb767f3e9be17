"""Wishes about who plays the next game."""

from dataclasses import replace
from typing import cast

from voice_referee.dialogue.draft import COMPUTER, UNNAMED, Draft, robot_names
from voice_referee.dialogue.evening.pending import Awaiting, NextName
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.seating import find, place_of
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.setup import adopt, set_option
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.telling.company import describe_company, who_begins
from voice_referee.errors import RefusalError
from voice_referee.games.changes import check_change
from voice_referee.games.company import Company
from voice_referee.games.contract import Change, ChangeVerb, Level, Standing
from voice_referee.russian import ordinal

_MARKS = {
    "skip": {"asleep": True},
    "wake": {"asleep": False},
    "handicap": {"handicap": True},
    "no_handicap": {"handicap": False},
}


def count_people(state: DialogueState, request: Request) -> Reply | Awaiting:
    """Those who are named stay, unless there are too many of them."""
    draft, people = state.next_draft, int(request.arguments[0])
    names = draft.names if 0 < len(draft.names) <= people else ()
    return _seat(state, replace(draft, people=people, counted=people, names=names, order=()))


def name_people(state: DialogueState, request: Request) -> Reply | Awaiting:
    """A list of names replaces the last one. People who name themselves in turn add up."""
    draft, single = state.next_draft, len(request.names) == 1
    adds = single and (draft.named_singly or len(draft.names) < draft.counted)
    if not adds or draft.counted == 1:
        draft = replace(draft, names=(), order=())
    return _seat(state, replace(_with_names(draft, request.names), named_singly=single))


def add_people(state: DialogueState, request: Request) -> Reply | Awaiting:
    draft = state.next_draft
    if not draft.names and draft.counted <= 1:
        # Whoever asks plays too, and so do those who played last time.
        unnamed = tuple(seat.name for seat in draft.seats() if not seat.level)
        draft = replace(draft, names=unnamed if draft.people else (UNNAMED,))
    return _seat(state, _with_names(draft, request.names))


def count_bots(state: DialogueState, request: Request) -> Reply | Awaiting:
    return _seat(state, replace(state.next_draft, bots=int(request.arguments[0])))


def choose_level(state: DialogueState, request: Request) -> Reply | Awaiting:
    draft, level = state.next_draft, cast(Level, request.arguments[0])
    if request.topic == "of_the_game" and (option := draft.level_option):
        return set_option(state, Request("set", (option, level)))
    return _seat(state, replace(draft, level=level, bots=draft.bots or 1))


def choose_first(state: DialogueState, request: Request) -> Reply:
    draft = state.next_draft
    state.draft = draft.begun_by(place_of(request.name, draft.seats(), request.speaker))
    return Reply(who_begins(state.draft))


def join(state: DialogueState, request: Request) -> Reply | Awaiting:
    draft, name = state.next_draft, request.name
    if name == COMPUTER:
        return _seat(state, replace(draft, bots=draft.bots + 1))
    if name == UNNAMED:
        people = len(draft.seats()) - draft.computers + 1
        return _seat(state, replace(draft, people=people, counted=people))
    if (place := find(name, draft.seats())) is None:
        return add_people(state, request)
    return _mark(state, place, asleep=False)


def change(state: DialogueState, request: Request) -> Reply | Awaiting:
    draft = state.next_draft
    seats = draft.seats()
    place = place_of(request.name, seats, request.speaker)
    if request.verb == "leave":
        others = seats[:place] + seats[place + 1 :]
        if all(seat.level for seat in others):
            raise RefusalError("Тогда играть будет некому. Сначала добавьте другого игрока.")
        return _seat(state, draft.with_company(others))
    if request.verb == "skip_turn":
        raise RefusalError(state.scene.not_now())
    if request.verb in ("skip", "handicap"):
        # What would make no sense at the deal is refused now, in the same words.
        standing = Standing(turn=0, playing=tuple(range(len(seats))))
        wish = Change(cast(ChangeVerb, request.verb), place)
        check_change(wish, seats, standing, Company.at(seats))
    return _mark(state, place, **_MARKS[request.verb])


def _mark(state: DialogueState, place: int, **marks: bool) -> Reply | Awaiting:
    seats = list(state.next_draft.seats())
    seats[place] = seats[place].model_copy(update=marks)
    return _seat(state, state.next_draft.marked_like(seats))


def _with_names(draft: Draft, names: tuple[str, ...]) -> Draft:
    """In the order said, computers too."""
    people = tuple(name for name in names if name != COMPUTER and name not in draft.names)
    bots = names.count(COMPUTER)
    seated = replace(draft, names=draft.names + people, bots=max(draft.bots, bots))
    if draft.names or not bots:
        return seated
    robots = iter(robot_names(seated.bots))
    said = tuple(next(robots) if name == COMPUTER else name for name in names)
    return seated.in_order((*said, *robots))


def _seat(state: DialogueState, wished: Draft) -> Reply | Awaiting:
    reply = adopt(state, wished, wished.with_choices(preset=None))
    reply = reply or Reply(describe_company(wished))
    if not 0 < len(wished.names) < wished.counted:
        return reply
    place = ordinal(len(wished.names) + 1, case="genitive")
    return Awaiting(reply.saying(reply.say, f"Как зовут {place} игрока?"), NextName())
