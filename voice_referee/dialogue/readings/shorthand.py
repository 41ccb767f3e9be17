"""Commands that only the scene can complete: «назад», «мин побольше», «отмени круг»."""

import operator
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from voice_referee.dialogue.draft import COMPUTER, UNNAMED, Draft, robot_names
from voice_referee.dialogue.evening.pending import MoreOfACode
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.evening.seating import place_of
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers import saved_games, voyage
from voice_referee.errors import RefusalError
from voice_referee.games import teams
from voice_referee.games.contract import Command, Level
from voice_referee.games.match import Match

_SHIFTS = {"more": ("+1", "+2"), "fewer": ("-1", "-2")}  # pits may come only in pairs
_SUM = re.compile(r"([-+*/])([1-9]\d*)")
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
_WAYS_BACK = ("undo", "redo", "revert", "step_forward")
_AGAINST, _ROBOTS = "/", "Роботы"  # as the grammar has them
_AT_AN_ISLAND = {"rematch": "voyage {}", "easier": "voyage {} easier"}
_LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")


def spelled_out(state: DialogueState, request: Request) -> Request | None:
    """None if there is nothing to complete, or nothing to go by."""
    if request.verb == "forget_game":
        return pinned if (pinned := saved_games.pinned(state, request)).arguments else None
    if request.topic == "more" and isinstance(pending := state.pending, MoreOfACode):
        return replace(request, arguments=(*pending.words, *request.arguments), topic="")
    commands = _way_back(state, request) or tuple(
        it for each in request.commands for it in _commands(state, each, request.speaker)
    )
    if commands == request.commands:
        return None
    spelled = Request.in_a_row(commands, request.speaker)
    return replace(request, verb=spelled.verb, arguments=spelled.arguments, then=spelled.then)


def _way_back(state: DialogueState, request: Request) -> tuple[Command, ...]:
    """«Отмени» and «верни как было» are about the last change, whatever kind it was."""
    has_nowhere_to_go = request.verb == "cancel" and not (state.game or state.lesson)
    if request.then or not (request.command in _WAYS_BACK or has_nowhere_to_go):
        return ()
    if request.verb == "step_forward":
        return () if state.stepped_back else ("step_back",)
    if state.renamed:
        return (Request("rename", state.renamed[::-1]).command,)
    last = state.last_change
    hurried = last and last.verb == "finish_in" and last.arguments != ("0",)
    if hurried and not state.undone and "ход" not in request.words:
        return ("finish_in 0",)
    if request.verb == "undo" or state.undone:
        return ()
    return ("revert",) if state.before_wishes else ("undo",) * (request.verb == "redo")


def _commands(state: DialogueState, command: Command, speaker: str | None) -> list[Command]:
    request, match = Request.parse(command), state.scene.match
    if command in _AT_AN_ISLAND and (island := voyage.island_on_the_table(state)):
        return [_AT_AN_ISLAND[command].format(island)]
    if command == "undo round":
        return ["undo"] * (sum(1 for _ in _a_round_back(match)) if match else 0) or ["undo"]
    if request.verb == "more_names" and state.scene.stage is Stage.PLAYING:
        return [f"join {name}" for name in request.arguments]
    if request.verb == "rename" and request.name == UNNAMED:
        with suppress(RefusalError):
            own = state.seats[place_of(UNNAMED, state.seats, speaker)].name
            return [f"rename {own.replace(' ', '_')} {request.arguments[1]}"]
    if match and (turn := match.standing.turn) is not None:
        spell_out = match.game.spell_out
        return [(spell_out and spell_out(match.table, turn, command)) or command]
    is_wish = state.scene.stage is not Stage.DICTATION
    if is_wish and (preset := _preset_with_level(state.next_draft, request)):
        return [f"preset {preset}", command]
    return [(_wish(state.next_draft, request) if is_wish else None) or command]


def _a_round_back(match: Match) -> Iterator[Match]:
    """After each undo, until the turn has gone round and come back."""
    turn, gone_round = match.standing.turn, sum(not it.level for it in match.table.seats) == 1
    while (last := match.last_human_step()) is not None:
        yield (match := match.rewound(last))
        if gone_round and turn in (None, match.standing.turn):
            return
        gone_round |= match.standing.turn != turn


def _preset_with_level(draft: Draft, request: Request) -> str | None:
    """«Добрый Минотавр», with no preset chosen, asks for his own game."""
    if request.verb != "set" or draft.choices.preset or request.arguments[-1] not in _LEVELS:
        return None
    name = request.arguments[0]
    with suppress(RefusalError):
        return name if draft.with_choices(preset=name).level_option == name else None
    return None


def _wish(draft: Draft, request: Request) -> Command | None:
    if request.command == f"join {COMPUTER}":
        return f"bots {draft.bots + 1}"
    if request.verb == "teams":
        return f"set {teams.OPTION} {teams.written(_two_teams(draft, request.names))}"
    if request.verb in ("harder", "easier"):
        harder = request.verb == "harder"
        if (option := draft.level_option) and (now := getattr(draft.options(), option)) in _LEVELS:
            place = _LEVELS.index(now) + (1 if harder else -1)
            return f"set {option} {_LEVELS[place]}" if 0 <= place < len(_LEVELS) else None
        if hasattr(draft.options(), "width"):
            return _shifted(draft, "size", "more" if harder else "fewer")
        place = _LEVELS.index(draft.level) + (1 if harder else -1)
        return f"level {_LEVELS[place]}" if draft.computers and 0 <= place < len(_LEVELS) else None
    return _shifted(draft, *request.arguments) if request.verb == "set" else None


def _two_teams(draft: Draft, names: Sequence[str]) -> list[list[str]]:
    """«Против роботов» is against all of them, or as many as there are people."""
    unlisted = [it.name for it in draft.seats() if not it.level and it.name not in names]
    me = unlisted[0] if len(unlisted) == 1 else UNNAMED
    names = [me if name == UNNAMED else name for name in names]
    middle = names.index(_AGAINST)
    own, other = list(names[:middle]), list(names[middle + 1 :])
    if other == [_ROBOTS]:
        other = [COMPUTER] * (draft.bots or len(own))
    robots = iter(robot_names(max(draft.bots, [*own, *other].count(COMPUTER))))
    return [[next(robots) if name == COMPUTER else name for name in it] for it in (own, other)]


def _shifted(draft: Draft, option: str, way: str) -> Command | None:
    """A sum as it comes out; for «побольше», the next value that can be played, if any."""
    options = draft.options()
    now = (options.width, options.height) if option == "size" else (getattr(options, option, None),)
    numbers = [each for each in now if isinstance(each, int)]

    def value(by: re.Match[str]) -> str:
        return "x".join(str(max(0, _OPERATIONS[by[1]](each, int(by[2])))) for each in numbers)

    if numbers and (by := _SUM.fullmatch(way)):
        return f"set {option} {value(by)}"
    for each in map(
        value, filter(None, map(_SUM.fullmatch, _SHIFTS.get(way, ()) if numbers else ()))
    ):
        with suppress(RefusalError):
            if (
                draft.with_choices(options={**draft.choices.options, option: each}).options()
                != options
            ):
                return f"set {option} {each}"
    return None
