"""What costs no turn and may be done on anyone's: marking a cell, and handing a thing over."""

from typing import cast

from voice_referee.dialogue.draft import UNNAMED
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.seating import place_of
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.play import play_on
from voice_referee.dialogue.handlers.queries import asker
from voice_referee.dialogue.reply import Reply
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Aside, Change, Player
from voice_referee.games.match import Match


def mark(state: DialogueState, request: Request) -> Reply:
    match = state.match
    return play_on(state, match.changed(Change("mark", asker(match, request))), len(match.states))


def hand(state: DialogueState, request: Request) -> Reply:
    """The giver is seldom named: it is the first one who could have meant it, and can do it."""
    match, (thing, *named) = state.match, request.names
    receiver = _receiver(match, request, named[0]) if named else None
    refusals = []
    for giver in _givers(match, request, receiver, thing):
        try:
            after = match.changed(Change(cast(Aside, f"hand_{thing}"), giver, receiver))
        except RefusalError as refusal:
            refusals.append(refusal)
        else:
            return play_on(state, after, len(match.states))
    raise refusals[0] if refusals else RefusalError("Передавать здесь некому.")


def _receiver(match: Match, request: Request, name: str) -> Player:
    return asker(match, request) if name == UNNAMED else place_of(name, match.table.seats)


def _givers(match: Match, request: Request, receiver: Player | None, thing: str) -> list[Player]:
    likeliest = asker(match, request)
    if request.speaker and likeliest != receiver:
        return [likeliest]
    movers = (step.player for step in reversed(match.table.steps) if step.player is not None)
    candidates = [likeliest, next(movers, likeliest)]
    if receiver == likeliest or thing == "treasure":
        candidates += match.standing.playing
    return [each for each in dict.fromkeys(candidates) if each != receiver]
