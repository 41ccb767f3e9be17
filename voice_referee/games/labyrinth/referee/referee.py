"""Runs a rulebook: deals the mazes, plays one action, and passes the turn on."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import cast

from voice_referee.games.contract import TIME_UP, Choices, Command, Standing
from voice_referee.games.labyrinth.events import Again, AnyEvent
from voice_referee.games.labyrinth.geometry import Direction
from voice_referee.games.labyrinth.options import HANDICAP_MOVES, LANDMARKS, Options
from voice_referee.games.labyrinth.referee import configuration
from voice_referee.games.labyrinth.referee.adjudication import adjudicated
from voice_referee.games.labyrinth.referee.drawn import drawn_boards
from voice_referee.games.labyrinth.referee.generator import generate
from voice_referee.games.labyrinth.referee.handing_on import ending, given_to, handed_on
from voice_referee.games.labyrinth.referee.rules import meeting
from voice_referee.games.labyrinth.referee.state import Minotaur, State, Walker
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
            boards = generate(options, choices.dealt_for or players, seed)
        walkers = tuple(
            Walker(start=start, cell=start, mines=options.mines, bullets=options.bullets)
            for board in boards
            for start in board.starts
        )
        lair = boards[0].maze.lair
        varied = options.landmarks and not choices.drawings
        state = State(
            mazes=tuple(board.maze for board in boards),
            walkers=walkers[:players],
            minotaur=lair and Minotaur(cell=lair),
            torches=options.torches,
            first_landmark=Random(f"landmarks {seed}").randrange(LANDMARKS) if varied else 0,
        )
        turn = Turn(self.rulebook, options, state, 0)
        for player in range(players):
            if all(friend > player for friend in turn.friends(player)):
                meeting.greet(turn, player)
        return given_to(turn, 0), tuple(turn.events)

    def apply(self, options: Options, state: State, command: Command) -> Outcome:
        if state.turn is None:
            raise ValueError("the game is over")
        turn = Turn(self.rulebook, options, state, state.turn)
        if command == TIME_UP:
            return adjudicated(turn), tuple(turn.events)
        self._act(turn, command)
        if turn.kept:
            return state, tuple(turn.events)
        turn.update(turn.actor, turns=turn.walker.turns + 1)
        if not turn.won:
            for rule in self.rulebook:
                rule.after_turn(turn)
        if (after := ending(turn)) is None and _goes_again(turn, state.extra_moves):
            turn.announce(Again(player=turn.actor))
            after = given_to(turn, turn.actor, state.extra_moves + 1)
        after = after or handed_on(turn, turn.actor)
        return after, tuple(turn.events)

    def standing(self, state: State) -> Standing:
        playing = tuple(player for player, walker in enumerate(state.walkers) if not walker.out)
        winners = () if state.winner is None else sorted((state.winner, *state.allies))
        return Standing(state.turn, playing, tuple(winners))

    def _act(self, turn: Turn, command: Command) -> None:
        verb, _, direction = command.partition(" ")
        for rule in self.rulebook:
            if verb in rule.actions:
                return rule.actions[verb](turn)
            if verb in rule.aimed_actions:
                return rule.aimed_actions[verb](turn, cast(Direction, direction))
        raise ValueError(f"no rule knows the command {command!r}")


def _goes_again(turn: Turn, extra_moves: int) -> bool:
    """A pass gives up the whole turn."""
    walker = turn.walker
    stopped = walker.out or walker.skips or walker.passes or walker.captive
    has_moves = walker.handicap and extra_moves + 1 < HANDICAP_MOVES
    return has_moves and not stopped and len(turn.awake()) > 1
