"""Changes at the table. In play each is a step of the match: it is saved, and can be undone."""

from typing import cast

from voice_referee.dialogue.draft import COMPUTER, UNNAMED
from voice_referee.dialogue.evening.pending import Awaiting
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.evening.seating import find, new_seat, place_of
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers import company
from voice_referee.dialogue.handlers.play import play_on
from voice_referee.dialogue.reply import Reply
from voice_referee.errors import RefusalError
from voice_referee.games.address import does, spoken_names
from voice_referee.games.contract import Change, ChangeVerb, Player
from voice_referee.games.match import Match


def join(state: DialogueState, request: Request) -> Reply | Awaiting:
    """A sleeper wakes, whoever is out comes back, and anybody else takes a new seat."""
    if state.scene.stage is not Stage.PLAYING:
        return company.join(state, request)
    match = state.match
    player = _returning(match, request.name)
    if player is None:
        after = match.joined(new_seat(request.name, match.table.seats))
    else:
        after = match.changed(Change("wake" if player in match.present.asleep else "join", player))
    return play_on(state, after, since=len(match.states))


def change(state: DialogueState, request: Request) -> Reply | Awaiting:
    if state.scene.stage is not Stage.PLAYING:
        return company.change(state, request)
    match = state.match
    return play_on(state, match.changed(_change(match, request)), since=len(match.states))


def leaving_question(state: DialogueState, request: Request) -> str:
    """Empty if nothing is at stake, or if the request is going to be refused."""
    if state.scene.stage is not Stage.PLAYING:
        return ""
    match = state.match
    try:
        wish = _change(match, request)
        ending = ", и партия на этом кончится" if match.changed(wish).over else ""
    except RefusalError:
        return ""
    return f"{does(spoken_names(match.table.seats)[wish.player], 'покидает игру')}{ending}. Так?"


def _change(match: Match, request: Request) -> Change:
    seats = match.table.seats
    robots = [player for player in match.standing.playing if seats[player].level]
    is_any_robot = request.name == COMPUTER and robots
    player = robots[-1] if is_any_robot else place_of(request.name, seats, request.speaker)
    return Change(cast(ChangeVerb, request.verb), player)


def _returning(match: Match, name: str) -> Player | None:
    """«Добавь робота» and «добавь игрока» ask for one more, unless such a one is out."""
    seats, playing = match.table.seats, match.standing.playing
    if name == COMPUTER:
        robots = (player for player, seat in enumerate(seats) if seat.level)
        return next((player for player in robots if player not in playing), None)
    player = find(name, seats)
    return None if name == UNNAMED and player in playing else player
