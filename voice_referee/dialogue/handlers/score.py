"""Commands about the score."""

from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.saving.score import SCORE, Score
from voice_referee.dialogue.telling import score_wording
from voice_referee.russian import sentences


def tell(state: DialogueState, request: Request) -> Reply:
    text = score_wording.in_full(state.saves.document(SCORE), [seat.name for seat in state.seats])
    return Reply(sentences(*state.saves.take_troubles(), text))


def play_to(state: DialogueState, request: Request) -> Reply:
    goal, score = int(request.arguments[0]), state.saves.document(SCORE)
    if not goal:
        return _keep(
            state, score.changed(0, in_series=False), "Матча больше нет, играем просто так."
        )
    begun = f"Объявляю матч {score_wording.up_to(goal)}."
    longer = score.changed(goal)
    if score.series_goal and longer.wins(in_series=True) and not longer.champion:
        return _keep(state, longer, begun, "Прежние победы в нём остаются.")
    alone = "Для матча нужен соперник, например компьютер." if len(state.seats) < 2 else ""
    return _keep(state, score.changed(goal, in_series=False), begun, alone)


def reset(state: DialogueState, request: Request) -> Reply:
    return _keep(state, state.saves.document(SCORE).changed(winners=()), "Считаю победы заново.")


def reset_records(state: DialogueState, request: Request) -> Reply:
    return _keep(state, state.saves.document(SCORE).changed(solo=None), "Рекордов больше нет.")


def _keep(state: DialogueState, score: Score, *said: str) -> Reply:
    state.saves.keep(SCORE, score)
    return Reply(sentences(*said, *state.saves.take_troubles()))
