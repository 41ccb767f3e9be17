"""The cost of looking at a maze that somebody is searching, or is about to."""

from typing import Any

from voice_referee.dialogue.evening.dictation import WORKSHOP, Desk
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.saving.card import digest
from voice_referee.dialogue.saving.saves import Saves

SPOILS_A_GAME = "В этом лабиринте идёт игра. Теперь он раскрыт, и в счёт она не пойдёт."


def board_of(sketch: Any) -> str:
    return digest(WORKSHOP.layout(sketch))


def is_hidden(state: DialogueState) -> bool:
    """Whether the maze on the desk must be asked about before any of it is told."""
    scene = state.dictation
    return bool(scene and _is_for_a_duel(scene.desk)) or is_being_searched(state)


def is_being_searched(state: DialogueState) -> bool:
    boards = [board_of(state.dictation.desk.sketch)] if state.dictation else []
    return any(not each.record["over"] for each in state.saves.secret_games(boards))


def looked_at(saves: Saves, desk: Desk[Any]) -> Desk[Any]:
    """Call it before telling where anything in its maze is."""
    saves.uncover([board_of(desk.sketch)])
    return desk.but(exposed=desk.exposed or _is_for_a_duel(desk))


def _is_for_a_duel(desk: Desk[Any]) -> bool:
    return not desk.exposed and desk.hidden == board_of(desk.sketch)
