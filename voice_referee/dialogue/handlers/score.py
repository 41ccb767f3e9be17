"""Commands about the score."""

from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.saving.card import new_id
from voice_referee.dialogue.saving.reckoning import RECKONING, Series
from voice_referee.dialogue.saving.score import is_a_contest
from voice_referee.dialogue.telling import score_wording
from voice_referee.russian import sentences


def tell(state: DialogueState, request: Request) -> Reply:
    return Reply(score_wording.in_full(state.score(), state.game.card.series if state.game else ""))


def play_to(state: DialogueState, request: Request) -> Reply:
    goal, saves, score = int(request.arguments[0]), state.saves, state.score()
    reckoning, race = saves.document(RECKONING), score.race_of_the_table()
    if not goal:
        if race := race or next(score.races(), None):
            saves.keep(RECKONING, reckoning.with_goal(race.id, 0))
        return Reply("Матча больше нет, играем просто так.")
    begun = f"Объявляю матч {score_wording.up_to(goal)}."
    if race and not race._replace(goal=goal).champions:
        id, reckoning = race.id, reckoning.with_goal(race.id, goal)
        note = "Прежние победы в нём остаются." if race.wins else ""
    else:
        id, reckoning, note = new_id(), reckoning.with_goal(race.id, 0) if race else reckoning, ""
        begins = saves.catalogue.clock(saves.now())
        reckoning = reckoning.with_series(id, Series(goal=goal, begun=begins))
    _enter_this_game(state, id)  # first: a card that names no known match does no harm
    saves.keep(RECKONING, reckoning)
    alone = "Для матча нужен соперник, например компьютер." if len(state.seats) < 2 else ""
    return Reply(sentences(begun, note or alone))


def reset(state: DialogueState, request: Request) -> Reply:
    state.saves.keep(RECKONING, state.saves.document(RECKONING).without(state.score().endings()))
    return Reply("Считаю победы заново.")


def reset_records(state: DialogueState, request: Request) -> Reply:
    reckoning = state.saves.document(RECKONING)
    state.saves.keep(RECKONING, reckoning.without(records=state.score().endings()))
    return Reply("Рекордов больше нет.")


def _enter_this_game(state: DialogueState, series: str) -> None:
    if state.game and state.scene.stage is Stage.PLAYING and is_a_contest(state.match):
        card = state.game.card.model_copy(update={"series": series})
        state.game = state.saves.update(state.game._replace(card=card))
