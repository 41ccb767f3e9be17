"""Asking for the computers' moves that were only summed up."""

from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.telling.retelling import computers_in_full
from voice_referee.errors import RefusalError
from voice_referee.russian import sentences


def tell_in_full(state: DialogueState, request: Request) -> Reply:
    match = state.match
    if not any(seat.level for seat in match.table.seats):
        raise RefusalError("В этой игре роботов нет.")
    moves = computers_in_full(match) or "Компьютер ещё не ходил."
    waiting = match.over or match.computer_to_move
    return Reply(sentences(moves, "" if waiting else state.scene.reminder()))
