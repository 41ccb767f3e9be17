"""Meets `Host`. The computer draws for a sleeper: to lose his draws would be to lose the game."""

from collections.abc import Sequence

from voice_referee.errors import RefusalError
from voice_referee.games.chain.options import MOST_SIDES, Options
from voice_referee.games.chain.referee.rules import Outcome, play_from
from voice_referee.games.chain.referee.state import State
from voice_referee.games.company import NO_SKIPPING, Handicap, Left, Seated, Slept, Woke
from voice_referee.games.contract import Change, Choices


def seats(state: State) -> int:
    return state.seats


def apply(options: Options, choices: Choices, states: Sequence[State], change: Change) -> Outcome:
    state, player = states[-1], change.player
    match change.verb:
        case "join":
            return _seat(options, state, player)
        case "leave":
            play = play_from(options, state)
            play.withdraw(player, Left(player=player))
            return play.state, tuple(play.events)
        case "give_up":
            (play := play_from(options, state)).give_up(player)
            return play.state, tuple(play.events)
        case "skip":
            return state, (Slept(player=player),)
        case "wake":
            return state, (Woke(player=player),)
        case "skip_turn":
            raise RefusalError(NO_SKIPPING)
    given = change.verb == "handicap"
    others = tuple(side for side in state.handicapped if side != player)
    handicapped = (*others, player) if given else others
    after = state.model_copy(update={"handicapped": handicapped})
    return after, (Handicap(player=player, given=given),)


def _seat(options: Options, state: State, player: int) -> Outcome:
    seated = Seated(player=player, again=player < state.seats)
    play = play_from(options, state.model_copy(update={"seats": max(state.seats, player + 1)}))
    if player in state.playing:  # the second side of somebody who was playing both
        return play.state, (seated,)
    if len(state.playing) == MOST_SIDES:
        raise RefusalError("В цепочку играют самое большее вчетвером. Сначала кто-то должен выйти.")
    if not play.has_tiles_for(player):
        when = "следующем раунде" if state.round < options.rounds else "следующей партии"
        pool = "Мешок" if options.has_market else "Базар"
        raise RefusalError(f"{pool} почти пуст. Место для нового игрока будет в {when}.")
    play.admit(player)
    return play.state, (seated, *play.events)
