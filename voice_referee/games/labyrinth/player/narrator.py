"""The Labyrinth's `Narrator`."""

from voice_referee.games.contract import Command, Player
from voice_referee.games.labyrinth.player import (
    answers,
    description,
    guide,
    hunt,
    narration,
    notebook,
)
from voice_referee.games.labyrinth.player.wording import LabyrinthTable


class LabyrinthNarrator:
    describe = staticmethod(description.describe)
    describe_option = staticmethod(description.describe_option)
    narrate = staticmethod(narration.narrate)
    help = staticmethod(guide.help_parts)
    rules = staticmethod(guide.rules_parts)

    def question(self, table: LabyrinthTable) -> None:
        """The rules never need to ask."""

    def answer(self, table: LabyrinthTable, player: Player, query: Command) -> str:
        if query == "status":
            return answers.status(table, player)
        if query == "why":
            return answers.why(table)
        if query == "torches":
            return hunt.torches(table)
        if query == "where_minotaur":
            return hunt.whereabouts(table, player)
        return notebook.answer(table, player, query)
