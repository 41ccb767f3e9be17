"""Questions about a game. They change nothing."""

from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.telling import narration
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Player
from voice_referee.games.match import Match


def whose_turn(state: DialogueState, request: Request) -> Reply:
    return Reply(narration.whose_turn(state.match))


def story(state: DialogueState, request: Request) -> Reply:
    match = state.match
    if not match.over:
        raise RefusalError("Расскажу, когда игра закончится.")
    match = state.uncovered()
    return Reply(match.game.chronicler.story(match.table, match.states))


def hint(state: DialogueState, request: Request) -> Reply:
    if state.lesson:
        return Reply(state.lesson.reminder(), suggest=state.lesson.awaited)
    match = state.match
    if match.computer_to_move or (turn := match.standing.turn) is None:
        return whose_turn(state, request)
    command, text = match.game.advisor.hint(match.table, turn)
    return Reply(text, suggest=command)


def about_game(state: DialogueState, request: Request) -> Reply:
    match = state.match
    return Reply(match.game.narrator.answer(match.table, asker(match, request), request.command))


def about_player(state: DialogueState, request: Request) -> Reply:
    match = state.match
    player = asker(match, request)
    text = match.game.narrator.answer(match.table, player, request.command)
    return Reply(addressed(match, player, text))


def asker(match: Match, request: Request) -> Player:
    """Who is taken to be asking."""
    if request.speaker:
        return [seat.name for seat in match.table.seats].index(request.speaker)
    if match.computer_to_move:
        return match.table.steps[match.last_human_step() or 0].player or 0
    return match.standing.turn or 0


def addressed(match: Match, player: Player, text: str) -> str:
    """«Где я?» may come from someone whose turn has just passed, so say whom an answer is for."""
    name = match.table.seats[player].name
    several = sum(seat.level is None for seat in match.table.seats) > 1
    return f"{name}. {text}" if several and name not in text else text
