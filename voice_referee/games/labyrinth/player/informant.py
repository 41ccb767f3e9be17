"""The Labyrinth's `Informant`."""

from voice_referee.games.address import listed, spoken_names
from voice_referee.games.contract import Player
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.player import answers, survey
from voice_referee.games.labyrinth.player.glossary import explain
from voice_referee.games.labyrinth.player.knowledge.deduction import know
from voice_referee.games.labyrinth.player.knowledge.reading import keeps_turn
from voice_referee.games.labyrinth.player.knowledge.reasons import DEEDS
from voice_referee.games.labyrinth.player.knowledge.signposts import bearing
from voice_referee.games.labyrinth.player.notebook import position, things_at
from voice_referee.games.labyrinth.player.wording import LabyrinthTable, is_shared
from voice_referee.russian import listing, sentences

__all__ = ["explain", "holdings", "known", "turns", "unexplored", "whereabouts"]


def turns(table: LabyrinthTable) -> list[int]:
    """Those lost to a bullet or a den count too, as in the winner's score."""
    taken = [0] * len(table.seats)
    for step in table.steps:
        if step.player is not None and step.command in DEEDS:
            taken[step.player] += not keeps_turn(step.events[0], table.options.wall_ends_turn)
        for event in step.events:
            if isinstance(event, ev.Skipped):
                taken[event.player] += 1
    return taken


def whereabouts(table: LabyrinthTable, player: Player, asker: Player) -> str:
    knowledge, name = know(table, player), table.seats[player].name
    notes, here = knowledge.notes, knowledge.here
    if notes.tracks[player].out:
        return answers.has_left(table, player)
    things = things_at(knowledge, here)
    said = sentences(position(knowledge, name), f"Там {listing(things)}." if things else "")
    if not is_shared(table) or asker == player or notes.tracks[asker].out:
        return said
    if (origin := notes.place_of(asker)).fragment != here.fragment:
        return said
    whom = listed([spoken_names(table.seats)[asker]])
    if origin == here:
        return sentences(said, f"На той же клетке и {whom}.")
    return sentences(said, f"Это {bearing(origin, here)}, чем {whom}.")


def holdings(table: LabyrinthTable, player: Player) -> str:
    name, status = table.seats[player].name, answers.status(table, player)
    return status if status == answers.has_left(table, player) else f"{name}. {status}"


def known(table: LabyrinthTable, player: Player) -> list[str]:
    return survey.known(know(table, player))


def unexplored(table: LabyrinthTable, player: Player) -> str:
    return survey.unexplored(know(table, player))
