"""Which pair «выпускаю самого сильного» stands for. Only knights that have been seen count."""

from voice_referee.games.contract import Command, Player
from voice_referee.games.knights.player.ledger import KnightsTable, ledger_of

_CHOOSERS = {"pair strongest": max, "pair weakest": min}


def spell_out(table: KnightsTable, player: Player, command: Command) -> Command | None:
    """The opponent is the one whom «в бой» would bring out."""
    if command not in _CHOOSERS:
        return None
    armies = ledger_of(table).armies
    own, enemy = armies[player], armies[1 - player]
    if not (seen := [place for place in own.line if place in own.strengths]) or not enemy.line:
        return None
    return f"pair {_CHOOSERS[command](seen, key=own.strengths.__getitem__)} {enemy.line[0]}"
