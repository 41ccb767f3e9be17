"""What the classic game's half commands stand for in a siege."""

from voice_referee.games.contract import Command, Player
from voice_referee.games.knights.options import WHITE
from voice_referee.games.knights.player.ledger import KnightsTable
from voice_referee.games.knights.player.siege.ledger import castle_of
from voice_referee.games.knights.siege.formations import BY_STRENGTH
from voice_referee.games.knights.siege.orders import Wish


def spell_out(table: KnightsTable, player: Player, command: Command) -> Command | None:
    """«Самого сильного» is a guard for white, and a formation for black."""
    if command == "fight some":
        return "fight"
    if not (command.startswith("pair ") and (pick := Wish.parse(command).pick)):
        return None
    castle = castle_of(table)
    if castle.mover == WHITE:
        return f"post {pick}"
    choose = max if pick == "strongest" else min
    return f"storm {choose(castle.ready, key=BY_STRENGTH.index)}"
