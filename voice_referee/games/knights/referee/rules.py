"""The rules of the classic game."""

from voice_referee.games.contract import TIME_UP, Choices, Command, Standing, Table
from voice_referee.games.dominoes import shuffled
from voice_referee.games.knights.events import AnyEvent, Mustered, Refused
from voice_referee.games.knights.options import WHITE, Options
from voice_referee.games.knights.referee.battle import Battle
from voice_referee.games.knights.referee.state import Army, State
from voice_referee.games.knights.siege.orders import ORDERS

Outcome = tuple[State, tuple[AnyEvent, ...]]


def start(options: Options, choices: Choices, players: int, seed: int) -> Outcome:
    white, black = (
        Army(tiles=shuffled(f"{seed} {side}")[:size], line=tuple(range(1, size + 1)))
        for side, size in enumerate(options.sizes)
    )
    return State(seats=players, armies=(white, black)), (Mustered(round=1),)


def apply(options: Options, state: State, command: Command) -> Outcome:
    if state.turn is None:
        raise ValueError("the game is over")
    battle = Battle(options, state, state.turn)
    if command == "give_up":
        battle.give_up()
    elif command == TIME_UP:
        battle.call_off()
    elif command.partition(" ")[0] in ORDERS:
        battle.events.append(Refused(reason="siege_only"))
    elif state.between_rounds:
        _answer(battle, command)
    else:
        _fight(battle, command)
    return battle.state, tuple(battle.events)


def standing(state: State) -> Standing:
    playing = tuple(player for player in range(state.seats) if player != state.resigned)
    winners = () if state.winner is None else (state.winner % state.seats,)
    return Standing(state.turn, playing, winners)


def rounds(table: Table[Options, AnyEvent], state: State) -> int:
    """Of turns, not of the battle: each seat has chosen a fight."""
    return sum(it.events[0].kind in ("duel", "melee") for it in table.steps) // state.seats


def _answer(battle: Battle, command: Command) -> None:
    if command in ("yes", "fight_on"):
        battle.fight_on()
    elif command in ("no", "peace"):
        battle.ask_for_peace()
    else:
        battle.events.append(Refused(reason="answer_first"))


def _fight(battle: Battle, command: Command) -> None:
    match command.split():
        case ["fight"] | ["fight", "some"] | ["fight_on"]:
            battle.fight_next(1)
        case ["fight", "all"]:
            battle.fight_next(None)
        case ["fight", pairs] if int(pairs) > 0:
            battle.fight_next(int(pairs))
        case ["pair", own, other]:
            white, black = (own, other) if battle.side == WHITE else (other, own)
            battle.fight_named((int(white), int(black)))
        case ["white_black", white, black]:
            battle.fight_named((int(white), int(black)))
        case _:
            battle.events.append(Refused(reason="not_between_rounds"))
