"""What an arsenal has for a player."""

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth.geometry import Cell
from voice_referee.games.labyrinth.referee.turn import Turn


def supplies(turn: Turn, player: Player, arsenal: Cell) -> tuple[int, int]:
    """The mines and bullets that he would gain there now."""
    options, walker = turn.options, turn.walkers[player]
    if options.arsenal == "refill":
        return max(options.mines - walker.mines, 0), max(options.bullets - walker.bullets, 0)
    for_everyone = options.arsenal == "first" and not options.separate_mazes
    if any(arsenal in visitor.visited for visitor in (turn.walkers if for_everyone else [walker])):
        return 0, 0
    return options.arsenal_mines, options.arsenal_bullets if options.pistols else 0
