"""Teammates may share a cell, and are told when they do."""

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth.events import Met
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def greet(turn: Turn, player: Player) -> None:
    if friends := turn.at(turn.walkers[player].cell, turn.friends(player)):
        turn.announce(Met(player=player, friends=tuple(friends)))


RULE = Rule(on_entry=lambda turn: greet(turn, turn.actor), on_placement=greet)
