"""What to do about the Minotaur, from his growls alone."""

from typing import Literal

from voice_referee.games.contract import Command
from voice_referee.games.labyrinth.geometry import DIRECTIONS, Direction
from voice_referee.games.labyrinth.player.knowledge.goals import Wishes
from voice_referee.games.labyrinth.player.knowledge.paths import routes
from voice_referee.games.labyrinth.player.knowledge.track import Track
from voice_referee.games.labyrinth.tempers import CAPTIVE_ROUNDS

Caution = Literal["stun", "flee", "ambush", "lure", "rescue", "draught"]
Advice = tuple[Command, Caution]

# The player's step and his own make two.
_PERILOUS_STEPS = 2
# After this many turns with nothing learnt, he had better be caught than go on running.
_CORNERED_TURNS = 12
# In passes. He may stand still for one of them; after two he is after somebody else.
_LONGEST_AMBUSH = 2


def perilous_way(track: Track) -> Direction | None:
    near = track.growl and track.growl.steps <= _PERILOUS_STEPS and track.stale < _CORNERED_TURNS
    return track.growl.direction if track.growl and near else None


def instead_of(wishes: Wishes, planned: Command) -> Advice | None:
    """Something better than the planned command, if the Minotaur gives a reason."""
    track = wishes.notes.tracks[wishes.knowledge.player]
    other = _for_a_friend(wishes, track) or _by_the_draught(wishes, track)
    if not track.growl or track.growl.steps > _PERILOUS_STEPS:
        return other
    way, command = track.growl.direction, other[0] if other else planned
    towards = way is not None and command.endswith(way)
    sheltered = wishes.notes.atlas.spot(wishes.knowledge.here).kind in ("river", "lair")
    if track.growl.steps == _PERILOUS_STEPS:
        waits = towards and wishes.has.bullets and not sheltered and track.passes < _LONGEST_AMBUSH
        return ("pass", "ambush") if waits else other
    cornered = towards or (command.startswith(("pass", "blast")) and not sheltered)
    if wishes.has.bullets and (cornered or wishes.has.carrying or wishes.bearers):
        return f"shoot {way or 'up'}", "stun"
    flees = cornered and not sheltered and track.stale < _CORNERED_TURNS
    return (_way_out(wishes, track) if flees else None) or other


def _way_out(wishes: Wishes, track: Track) -> Advice | None:
    knowledge, here = wishes.knowledge, wishes.knowledge.here
    ways = [it for it in DIRECTIONS if it != perilous_way(track)]
    sides = {
        it: wishes.notes.atlas.seen(here, it) for it in ways if not knowledge.is_border(here, it)
    }
    steps = [f"move {way}" for way, side in sides.items() if side.open or not side.refusals]
    blasts = [f"blast {way}" for way, side in sides.items() if wishes.mines and not side.resisted]
    commands = (it for it in (*steps, *blasts) if it not in track.barred)
    return next(((command, "flee") for command in commands), None)


def _for_a_friend(wishes: Wishes, track: Track) -> Advice | None:
    notes, here = wishes.notes, wishes.knowledge.here
    if wishes.has.carrying or wishes.has.illness is not None:
        return None
    friends = notes.friends(wishes.knowledge.player)
    lairs = {notes.place_of(friend) for friend in friends if notes.tracks[friend].captive}
    for route in routes(notes, here) if lairs else ():
        if route.cost >= CAPTIVE_ROUNDS + 1:
            break
        if route.end in lairs and route.commands and route.commands[0] not in track.barred:
            return route.commands[0], "rescue"
    growls = (notes.tracks[bearer].last_growl for bearer in wishes.bearers)
    hunted = any(growl and growl.steps <= _PERILOUS_STEPS for growl in growls)
    just_lured = notes.lured and notes.time - notes.lured < 4 * len(notes.tracks)
    if not hunted or track.growl or just_lured or not wishes.mines:
        return None
    inner = (way for way in DIRECTIONS if not wishes.knowledge.is_border(here, way))
    way = max(inner, key=lambda it: notes.atlas.seen(here, it).refusals, default="up")
    return f"blast {way}", "lure"


def _by_the_draught(wishes: Wishes, track: Track) -> Advice | None:
    command = f"move {track.draught}"
    follows = track.draught and wishes.has.carrying and wishes.leaving
    return (command, "draught") if follows and command not in track.barred else None
