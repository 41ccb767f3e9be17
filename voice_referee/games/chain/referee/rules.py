"""Meets `Rules`."""

from voice_referee.games.chain.events import AnyEvent, Refused
from voice_referee.games.chain.options import FEWEST_SIDES, Options, sides_for
from voice_referee.games.chain.referee.classic_play import ClassicPlay
from voice_referee.games.chain.referee.configuration import configure
from voice_referee.games.chain.referee.market_play import MarketPlay
from voice_referee.games.chain.referee.play import Play
from voice_referee.games.chain.referee.state import State
from voice_referee.games.contract import TIME_UP, Choices, Command, Standing, Table

__all__ = ["apply", "configure", "fewest_players", "rounds", "standing", "start"]

Outcome = tuple[State, tuple[AnyEvent, ...]]


def fewest_players(choices: Choices) -> int:
    """A seat for each side. One person who asks to play alone gets both sides."""
    return FEWEST_SIDES


def play_from(options: Options, state: State) -> Play:
    return (MarketPlay if options.has_market else ClassicPlay)(options, state)


def start(options: Options, choices: Choices, players: int, seed: int) -> Outcome:
    sides = sides_for(players)
    empty = State(seed=seed, seats=players, playing=tuple(range(sides)), wins=(0,) * sides)
    play = play_from(options, empty)
    play.deal()
    return play.state, tuple(play.events)


def apply(options: Options, state: State, command: Command) -> Outcome:
    if state.turn is None:
        raise ValueError("the game is over")
    play = play_from(options, state)
    match command.split(), state.held:
        case ["give_up"], _:
            play.give_up(state.turn)
        case _ if command == TIME_UP:
            play.call_off()
        case ["draw"], None:
            play.draw(state.turn)
        case ["take", one, other], None if one.isdecimal() and other.isdecimal():
            low, high = sorted((int(one), int(other)))
            play.take(state.turn, (low, high))
        case ["pick", place], None:
            play.pick(state.turn, place)
        case _, None:
            return state, (Refused(reason="nothing_to_choose"),)
        case ["number", end], _ if state.held and end in map(str, state.held):
            play.join(state.turn, state.held, int(end))
        case ["number", _], _:
            return state, (Refused(reason="no_such_end"),)
        case _:
            return state, (Refused(reason="choose_first"),)
    return play.state, tuple(play.events)


def standing(state: State) -> Standing:
    winners = state.joint_winners if state.winner is None else (state.winner,)
    return Standing(
        turn=None if state.turn is None else state.turn % state.seats,
        playing=state.playing[: state.seats],
        winners=tuple(sorted({side % state.seats for side in winners})),
    )


def rounds(table: Table[Options, AnyEvent], state: State) -> int:
    """A round is over when everyone has had as many draws as the first, and none is unfinished."""
    if table.options.has_market:
        return state.circles
    draws = sum(it.command == "draw" and it.events[0].kind != "refused" for it in table.steps)
    sides = max(1, len(state.playing))
    played = state.playing.index(state.turn) if state.turn in state.playing else 0
    return -(-(draws - played - bool(state.held)) // sides)
