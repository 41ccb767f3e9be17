"""«Приедем через пять минут»: the game gets a last round, and is then judged as it stands."""

from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.telling.narration import rounds_left
from voice_referee.errors import RefusalError
from voice_referee.games.match import Match
from voice_referee.russian import MINUTES, ROUNDS, count, sentences

LONGEST_MINUTES = 180
_FOR_THE_ENDING = 15  # seconds in which the result is told


def finish_in(state: DialogueState, request: Request) -> Reply:
    """No minutes take the limit off."""
    minutes, match, tempo = int(request.arguments[0]), state.match, state.tempo
    assert state.game is not None
    if minutes > LONGEST_MINUTES:
        raise RefusalError("Это ещё нескоро. Скажите, когда останется меньше трёх часов.")
    seconds = 60 * minutes - _FOR_THE_ENDING
    rounds = max(1, tempo.rounds_in(seconds, match))
    card = state.game.card.model_copy(
        update={"last_round": match.rounds + rounds if minutes else None}
    )
    state.game = state.saves.update(state.game._replace(card=card))
    tempo.deadline = (card.id, tempo.now + seconds) if minutes else None
    if not minutes:
        return Reply(sentences("Не торопимся, играем до конца.", state.scene.reminder()))
    left = (
        f"успеем примерно {count(rounds, ROUNDS, 'accusative')}"
        if rounds > 1
        else "успеем доиграть этот круг"
    )
    told = f"За {count(minutes, MINUTES, 'accusative')} {left}, потом подведу итог."
    return Reply(sentences(told, state.scene.reminder()))


def last_round(state: DialogueState, match: Match) -> int | None:
    """As it was set, or sooner if play has slowed down since."""
    game, tempo = state.game, state.tempo
    if game is None or game.card.last_round is None or match.states[0] is not game.match.states[0]:
        return None
    if not (tempo.deadline and tempo.deadline[0] == game.card.id):
        return game.card.last_round
    seconds = tempo.deadline[1] - tempo.now
    return min(
        game.card.last_round, match.rounds + max(seconds > 0, tempo.rounds_in(seconds, match))
    )


def in_time(state: DialogueState, before: Match, match: Match) -> Match:
    """The match after a step, ended if that closed its last round."""
    last = last_round(state, match)
    is_due = last is not None and not match.over and match.rounds >= max(last, before.rounds + 1)
    return match.called_off() if is_due else match


def warning(state: DialogueState, before: Match, match: Match) -> str:
    is_last = last_round(state, match) == match.rounds + 1 and match.rounds > before.rounds
    return rounds_left(match, match.rounds + 1) if is_last else ""
