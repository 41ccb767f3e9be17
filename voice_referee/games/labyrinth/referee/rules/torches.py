"""When the last torch has burnt down, everyone has lost."""

from voice_referee.games.labyrinth.events import Torch
from voice_referee.games.labyrinth.referee.turn import Rule, Turn
from voice_referee.games.labyrinth.tempers import temper_of


def burn(turn: Turn) -> None:
    if turn.torches and turn.rounds % turn.options.torch_rounds == 0:
        turn.torches -= 1
        turn.announce(Torch(left=turn.torches))
        turn.lost = not turn.torches


def snuff(turn: Turn) -> None:
    """Never the last one: a game is not to end on one false step."""
    if turn.torches > 1 and not temper_of(turn.options).gentle:
        turn.torches -= 1
        turn.announce(Torch(left=turn.torches, snuffed=True))


RULE = Rule(after_round=burn, on_catch=snuff)
