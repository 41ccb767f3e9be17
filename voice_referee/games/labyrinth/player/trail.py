"""Where a player has walked, as far as anyone can count from what was announced."""

from voice_referee.games.company import Seated
from voice_referee.games.contract import Player
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.geometry import Cell, neighbour
from voice_referee.games.labyrinth.player.wording import LabyrinthTable


def stretches(table: LabyrinthTable, player: Player) -> list[list[Cell]]:
    """The cells in order. A pit, the river or a push begins a new stretch, counted from nothing."""
    walked: list[list[Cell]] = [[(0, 0)]]
    for event in (event for step in table.steps for event in step.events):
        if getattr(event, "player", None) != player:
            continue
        match event:
            case ev.Moved() | ev.Blasted(entered=True):
                walked[-1].append(neighbour(walked[-1][-1], event.direction))
            case (
                ev.Pit()
                | ev.Swam()
                | ev.Drifted()
                | ev.SentHome()
                | ev.Displaced()
                | ev.CarriedOff()
            ):
                walked.append([(0, 0)])
            case Seated(again=True) if not table.options.separate_mazes:
                walked.append([(0, 0)])
    return walked
