"""Commands that only the scene can complete: «назад», «мин побольше», «добавь робота»."""

from contextlib import suppress
from dataclasses import replace

from voice_referee.dialogue.draft import COMPUTER, Draft
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Command

_SHIFTS = {"more": (1, 2), "fewer": (-1, -2)}  # pits may come only in pairs


def spelled_out(state: DialogueState, request: Request) -> Request | None:
    """None if there is nothing to complete, or nothing to go by."""
    then = request.then and spelled_out(state, request.then)
    if (command := _command(state, request)) is None and then is None:
        return None
    verb, *arguments = (command or request.command).split()
    return replace(request, verb=verb, arguments=tuple(arguments), then=then or request.then)


def _command(state: DialogueState, request: Request) -> Command | None:
    match = state.scene.match
    if match and (turn := match.standing.turn) is not None:
        spell_out = match.game.spell_out
        return spell_out(match.table, turn, request.command) if spell_out else None
    if state.scene.stage is Stage.DICTATION:
        return None
    if request.command == f"join {COMPUTER}":
        return f"bots {state.next_draft.bots + 1}"
    if request.verb == "set" and request.arguments[-1] in _SHIFTS:
        return _shifted(state.next_draft, *request.arguments)
    return None


def _shifted(draft: Draft, option: str, way: str) -> Command:
    """The next value that can be played; at the limit, the value as it is."""
    options = draft.options()
    now = (options.width, options.height) if option == "size" else (getattr(options, option),)

    def moved(shift: int) -> str:
        return "x".join(str(each + shift if isinstance(each, int) else each) for each in now)

    for value in map(moved, _SHIFTS[way]):
        with suppress(RefusalError):
            draft.with_choices(options={**draft.choices.options, option: value}).options()
            return f"set {option} {value}"
    return f"set {option} {moved(0)}"
