"""Changes at the table in a siege. A latecomer joins a team."""

from collections.abc import Sequence

from voice_referee.errors import RefusalError
from voice_referee.games.company import NO_SKIPPING, Handicap, Left, Seated, Slept, Woke
from voice_referee.games.contract import Change, Choices
from voice_referee.games.knights.events import Out
from voice_referee.games.knights.options import Options
from voice_referee.games.knights.referee.siege.state import SiegeState
from voice_referee.games.knights.referee.siege.step import Outcome, SiegeStep


def apply(
    options: Options, choices: Choices, states: Sequence[SiegeState], change: Change
) -> Outcome:
    state, player = states[-1], change.player
    step = SiegeStep(options, state)
    match change.verb:
        case "join":
            step.announce(Seated(player=player, again=player < state.seats))
            step.set(seats=max(state.seats, player + 1), queue=(*state.queue, player))
            step.give_turn()
        case "leave":
            step.withdraw(player, Left(player=player))
        case "give_up":
            step.withdraw(player, Out(side=player))
        case "skip":
            step.announce(Slept(player=player))
            step.set(asleep=(*state.asleep, player))
            step.give_turn()
        case "wake":
            step.announce(Woke(player=player))
            step.set(asleep=tuple(it for it in state.asleep if it != player))
            step.give_turn()
        case "skip_turn":
            raise RefusalError(NO_SKIPPING)
        case _:
            step.announce(Handicap(player=player, given=change.verb == "handicap"))
    return step.outcome
