"""The Minotaur's lair. A friend who comes there frees its captives."""

from voice_referee.games.labyrinth.events import Freed, Lair
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def enter_lair(turn: Turn) -> None:
    if turn.walker.cell == turn.maze.lair:
        turn.announce(Lair(player=turn.actor))


def rescue(turn: Turn) -> None:
    for player in turn.playing():
        if (walker := turn.walkers[player]).captive is None:
            continue
        for friend in list(filter(turn.at_large, turn.at(walker.cell, turn.friends(player))))[:1]:
            turn.update(player, captive=None)
            turn.announce(Freed(player=player, by=friend))


RULE = Rule(on_entry=enter_lair, after_turn=rescue, on_catch=rescue)
