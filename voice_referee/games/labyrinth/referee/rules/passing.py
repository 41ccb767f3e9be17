"""A player may always pass, or give up."""

from voice_referee.games.labyrinth.events import Passed
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def pass_turn(turn: Turn) -> None:
    turn.update(turn.actor, passes=turn.walker.passes + 1)
    turn.announce(Passed(player=turn.actor, in_a_row=turn.walker.passes))


def give_up(turn: Turn) -> None:
    turn.remove(turn.actor, "gave_up")


def end_run_of_passes(turn: Turn) -> None:
    if not turn.announced(Passed):
        turn.update(turn.actor, passes=0)


RULE = Rule(actions={"pass": pass_turn, "give_up": give_up}, after_turn=end_run_of_passes)
