"""Hints and computer moves, from the public answers alone."""

from voice_referee.games.contract import Command, Hint, Level, Player
from voice_referee.games.labyrinth.player.knowledge.levels import STYLES
from voice_referee.games.labyrinth.player.knowledge.reasons import explain
from voice_referee.games.labyrinth.player.knowledge.tactics import decide
from voice_referee.games.labyrinth.player.wording import LabyrinthTable

# A computer resigns, so that every game ends: after this many turns for each cell without news,
_PATIENCE = 20
# or this many commands for each cell in all, since what he has forgotten is news to him again.
_STAMINA = 200


def hint(table: LabyrinthTable, player: Player) -> Hint:
    decision = decide(table, player, STYLES["hard"])
    return Hint(decision.command, explain(decision))


def choose(table: LabyrinthTable, player: Player, level: Level) -> Command:
    # Nobody wants a teammate who strays on purpose, when there is no rival to be fair to.
    crew = table.options.teams == "together" and len(table.seats) > 1
    decision = decide(table, player, STYLES["hard" if crew else level])
    options = table.options.for_player(player)
    cells = options.width * options.height
    commands = sum(step.player == player for step in table.steps)
    hopeless = decision.stale > _PATIENCE * cells or commands > _STAMINA * cells
    return "give_up" if hopeless else decision.command
