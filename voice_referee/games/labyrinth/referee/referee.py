"""Runs a rulebook: deals the mazes, plays one action, and passes the turn on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from voice_referee.games.contract import Choices, Command, Player, Standing
from voice_referee.games.labyrinth.events import Again, AnyEvent, NobodyWon, Out, Skipped, Won
from voice_referee.games.labyrinth.geometry import Direction
from voice_referee.games.labyrinth.options import HANDICAP_MOVES, Options
from voice_referee.games.labyrinth.referee import configuration
from voice_referee.games.labyrinth.referee.drawn import drawn_boards
from voice_referee.games.labyrinth.referee.generator import generate
from voice_referee.games.labyrinth.referee.state import State, Walker
from voice_referee.games.labyrinth.referee.turn import Rule, Turn

Outcome = tuple[State, tuple[AnyEvent, ...]]


@dataclass(frozen=True)
class Referee:
    rulebook: Sequence[Rule]

    @property
    def actions(self) -> frozenset[str]:
        return frozenset(
            verb for rule in self.rulebook for verb in (*rule.actions, *rule.aimed_actions)
        )

    def fewest_players(self, choices: Choices) -> int:
        return configuration.fewest_players(choices)

    def configure(self, choices: Choices, players: int) -> Options:
        return configuration.configure(choices, players)

    def start(self, options: Options, choices: Choices, players: int, seed: int) -> Outcome:
        if choices.drawings:
            boards = drawn_boards(options, choices.drawings, players)
        else:
            boards = generate(options, players, seed)
        walkers = tuple(
            Walker(start=start, cell=start, mines=options.mines, bullets=options.bullets)
            for board in boards
            for start in board.starts
        )
        return State(mazes=tuple(board.maze for board in boards), walkers=walkers), ()

    def apply(self, options: Options, state: State, command: Command) -> Outcome:
        if state.turn is None:
            raise ValueError("the game is over")
        turn = Turn(self.rulebook, options, state, state.turn)
        self._act(turn, command)
        if turn.kept:
            return state, tuple(turn.events)
        turn.update(turn.actor, turns=turn.walker.turns + 1)
        if not turn.won:
            for rule in self.rulebook:
                rule.after_turn(turn)
        winner = declare_result(turn)
        following, extra_moves = None, 0
        if winner is None and _goes_again(turn, state.extra_moves):
            turn.announce(Again(player=turn.actor))
            following, extra_moves = turn.actor, state.extra_moves + 1
        elif winner is None and turn.playing():
            following = next_player(turn, turn.actor)
        mazes, walkers = tuple(turn.mazes), tuple(turn.walkers)
        after = State(
            mazes=mazes, walkers=walkers, turn=following, winner=winner, extra_moves=extra_moves
        )
        return after, tuple(turn.events)

    def standing(self, state: State) -> Standing:
        playing = tuple(player for player, walker in enumerate(state.walkers) if not walker.out)
        return Standing(state.turn, playing, () if state.winner is None else (state.winner,))

    def _act(self, turn: Turn, command: Command) -> None:
        verb, _, direction = command.partition(" ")
        for rule in self.rulebook:
            if verb in rule.actions:
                return rule.actions[verb](turn)
            if verb in rule.aimed_actions:
                return rule.aimed_actions[verb](turn, cast(Direction, direction))
        raise ValueError(f"no rule knows the command {command!r}")


def declare_result(turn: Turn) -> Player | None:
    playing = turn.playing()
    if turn.won:
        turn.announce(Won(player=turn.actor, turns=turn.walker.turns))
        return turn.actor
    # Whoever is alone because the others have stopped playing still has the treasure to find.
    if len(playing) == 1 and turn.announced(Out):
        turn.announce(Won(player=playing[0], by="last", turns=turn.walkers[playing[0]].turns))
        return playing[0]
    if not playing:
        turn.announce(NobodyWon())
    return None


def _goes_again(turn: Turn, extra_moves: int) -> bool:
    """A pass gives up the whole turn."""
    walker = turn.walker
    stopped = walker.out or walker.skips or walker.passes
    has_moves = walker.handicap and extra_moves + 1 < HANDICAP_MOVES
    return has_moves and not stopped and len(turn.awake()) > 1


def next_player(turn: Turn, player: Player) -> Player:
    """Whose turn follows that player's. It is a sleeper's only if nobody is awake."""
    waiting = turn.awake() or turn.playing()
    while True:
        player = (player + 1) % len(turn.walkers)
        walker = turn.walkers[player]
        if player not in waiting:
            continue
        if walker.skips:
            turn.update(player, skips=walker.skips - 1, turns=walker.turns + 1)
            turn.announce(Skipped(player=player))
        elif walker.excused:
            turn.update(player, excused=False)
        else:
            return player
