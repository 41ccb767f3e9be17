"""Follows «теплее»: from the warmest cell so far, one of the ways not yet felt is warmer still."""

from voice_referee.games.contract import Command
from voice_referee.games.labyrinth.geometry import DIRECTIONS
from voice_referee.games.labyrinth.player.knowledge.atlas import Place
from voice_referee.games.labyrinth.player.knowledge.goals import Wishes
from voice_referee.games.labyrinth.player.knowledge.paths import routes
from voice_referee.games.labyrinth.player.knowledge.wariness import perilous_way


def warmer_way(wishes: Wishes, planned: Command) -> Command | None:
    """The planned command if it will do. None if warmth tells nothing, or the way is barred."""
    notes, here = wishes.notes, wishes.knowledge.here
    track = notes.tracks[wishes.knowledge.player]
    has_other_business = wishes.has.illness is not None or (wishes.helps and not wishes.leaving)
    if track.warmest is None or has_other_business:
        return None
    warmest = notes.atlas.find(track.warmest)
    commands = _ways_on(wishes, warmest)
    if commands and warmest != here:
        back = next((route for route in routes(notes, here) if route.end == warmest), None)
        commands = list(back.commands[:1]) if back else []
    shunned = {*track.barred, *[f"move {perilous_way(track)}"] * (not wishes.has.bullets)}
    commands = [command for command in commands if command not in shunned]
    return planned if planned in commands else next(iter(commands), None)


def _ways_on(wishes: Wishes, place: Place) -> list[Command]:
    atlas = wishes.notes.atlas
    felt = set(map(atlas.find, wishes.notes.tracks[wishes.knowledge.player].felt))
    return [
        f"move {way}"
        for way in DIRECTIONS
        if place.beyond(way) not in felt
        and ((side := atlas.seen(place, way)).open or not side.refusals)
        and (wishes.leaving or not wishes.knowledge.is_border(place, way))
    ]
