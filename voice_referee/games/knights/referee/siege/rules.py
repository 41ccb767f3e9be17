"""The rules of a siege."""

from random import Random

from voice_referee.games.contract import TIME_UP, Choices, Command, Standing, Table
from voice_referee.games.dominoes import shuffled
from voice_referee.games.knights import events as ev
from voice_referee.games.knights.options import BLACK, GATES, WHITE, Gate, Options
from voice_referee.games.knights.referee.siege.state import SiegeState
from voice_referee.games.knights.referee.siege.step import Outcome, SiegeStep
from voice_referee.games.knights.siege.castle import Castle
from voice_referee.games.knights.siege.orders import ORDERS, Wish
from voice_referee.games.knights.siege.tactics import Tactics

_LOTS = 100_000


def start(options: Options, choices: Choices, players: int, seed: int) -> Outcome:
    tiles = shuffled(f"{seed} siege")
    state = SiegeState(
        seed=seed,
        castle=Castle(),
        guards={gate: (tile,) for gate, tile in zip(GATES, tiles, strict=False)},
        barracks=tiles[len(GATES) :],
        seats=players,
        queue=tuple(range(players)),
    )
    step = SiegeStep(options, state)
    step.announce(ev.Besieged(lot=int(Random(f"{seed} lot").random() * _LOTS)))
    return step.outcome


def apply(options: Options, state: SiegeState, command: Command) -> Outcome:
    if state.turn is None:
        raise ValueError("the game is over")
    step, tactics = SiegeStep(options, state), Tactics(options, state.castle)
    verb, wish = command.partition(" ")[0], Wish.parse(command)
    if command == "give_up":
        step.withdraw(state.turn, ev.Out(side=state.turn))
    elif command == TIME_UP:
        step.call_off()
    elif reason := _objection(state.castle, command, wish):
        step.announce(ev.Refused(reason=reason))
    elif verb == "scout":
        _scout(step, wish.gate or tactics.least_known())
    elif state.castle.mover == WHITE:
        # «В бой» is fair to both sides at this level. Half an order deserves the best other half.
        step.post(tactics.post("hard" if any(wish) else "normal", wish))
    else:
        step.storm(tactics.storm("normal", wish))
    return step.outcome


def standing(state: SiegeState) -> Standing:
    return Standing(state.turn, tuple(sorted(state.queue)), state.winners)


def rounds(table: Table[Options, ev.AnyEvent], state: SiegeState) -> int:
    return state.castle.assaults


def _objection(castle: Castle, command: Command, wish: Wish) -> ev.Reason | None:
    verb, _, pairs = command.partition(" ")
    objections: dict[ev.Reason, bool] = {
        "classic_only": pairs.isdigit() if verb == "fight" else verb not in (*ORDERS, "fight_on"),
        "whites_move": verb in ("storm", "scout") and castle.mover == WHITE,
        "blacks_move": verb == "post" and castle.mover == BLACK,
        "gate_taken": wish.gate not in (None, *castle.gates),
        "resting": wish.formation not in (None, *castle.ready),
        "no_scouts": verb == "scout" and not castle.scouts,
    }
    return next((reason for reason, holds in objections.items() if holds), None)


def _scout(step: SiegeStep, gate: Gate | None) -> None:
    if gate is None or (guard := step.state.castle.face_down(gate)) is None:
        step.announce(ev.Refused(reason="all_seen"))
    else:
        step.scout(gate, guard)
