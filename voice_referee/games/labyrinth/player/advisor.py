"""Advice with no map: any direction that has not just been refused."""

from random import Random

from voice_referee.games.contract import Command, Hint, Level, Player
from voice_referee.games.labyrinth.geometry import DIRECTIONS
from voice_referee.games.labyrinth.player.wording import LabyrinthTable


def choose(table: LabyrinthTable, player: Player, level: Level) -> Command:
    moves = [f"move {direction}" for direction in DIRECTIONS]
    tried = []
    for step in reversed(table.steps):
        if step.player != player or step.events[0].kind not in ("blocked", "gate"):
            break
        tried.append(step.command)
    random = Random(len(table.steps))
    if untried := [move for move in moves if move not in tried]:
        return random.choice(untried)
    refused = table.steps[-1].events[0].kind == "no_ammo"
    return "pass" if refused else f"blast {random.choice(DIRECTIONS)}"


def hint(table: LabyrinthTable, player: Player) -> Hint:
    return Hint(choose(table, player, "easy"), "Карты у меня нет, попробуйте наугад.")
