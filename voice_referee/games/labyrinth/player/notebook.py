"""Answers about the way. No notes are kept."""

from voice_referee.games.contract import Command, Player
from voice_referee.games.labyrinth.player.wording import LabyrinthTable


def answer(table: LabyrinthTable, player: Player, query: Command) -> str:
    return "Записей о дороге у меня нет."
