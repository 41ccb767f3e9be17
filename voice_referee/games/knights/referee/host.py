"""Changes at the table in the classic game. The computer leads a sleeper's army."""

from collections.abc import Sequence

from voice_referee.errors import RefusalError
from voice_referee.games.company import NO_SKIPPING, Handicap, Left, Seated, Slept, Woke
from voice_referee.games.contract import Change, Choices
from voice_referee.games.knights.options import HANDICAP_STRENGTH, SIDES, Options
from voice_referee.games.knights.referee.battle import Battle
from voice_referee.games.knights.referee.rules import Outcome
from voice_referee.games.knights.referee.state import State


def apply(options: Options, choices: Choices, states: Sequence[State], change: Change) -> Outcome:
    state, player = states[-1], change.player
    match change.verb:
        case "join" if player in SIDES:
            return state.model_copy(update={"seats": len(SIDES)}), (Seated(player=player),)
        case "join":
            raise RefusalError(
                "Армий только две, третьему места нет. Ведите одну армию вдвоём "
                "или выберите осаду: в неё играют командами."
            )
        case "leave":
            battle = Battle(options, state, player)
            battle.withdraw(Left(player=player))
            return battle.state, tuple(battle.events)
        case "give_up":
            (battle := Battle(options, state, player)).give_up()
            return battle.state, tuple(battle.events)
        case "skip":
            return state, (Slept(player=player),)
        case "wake":
            return state, (Woke(player=player),)
        case "skip_turn":
            raise RefusalError(NO_SKIPPING)
    given, armies = change.verb == "handicap", list(state.armies)
    armies[player] = armies[player].model_copy(update={"bonus": HANDICAP_STRENGTH * given})
    after = state.model_copy(update={"armies": tuple(armies)})
    return after, (Handicap(player=player, given=given),)
