"""One decision: swap, shoot, run the best errand, or get out of a jam."""

from random import Random
from typing import Literal, NamedTuple

from voice_referee.games.contract import Command, Player
from voice_referee.games.labyrinth.geometry import DIRECTIONS
from voice_referee.games.labyrinth.player.knowledge.deduction import Knowledge, know
from voice_referee.games.labyrinth.player.knowledge.goals import Purpose, Wishes
from voice_referee.games.labyrinth.player.knowledge.levels import Style
from voice_referee.games.labyrinth.player.knowledge.paths import hops
from voice_referee.games.labyrinth.player.knowledge.planner import Planner
from voice_referee.games.labyrinth.player.knowledge.shooting import best_shot
from voice_referee.games.labyrinth.player.knowledge.wariness import Caution, instead_of
from voice_referee.games.labyrinth.player.knowledge.warmth import warmer_way
from voice_referee.games.labyrinth.player.knowledge.worlds import (
    World,
    likely_worlds,
    with_room_for_treasure,
)
from voice_referee.games.labyrinth.player.ledger import holdings
from voice_referee.games.labyrinth.player.wording import LabyrinthTable

Reason = Purpose | Caution | Literal["swap", "shot", "wait", "stray", "warmth"]

# Places are remembered for one to two times this many commands. More saves searching a huge maze
# twice, but slows every late move. They are forgotten in one go, so that errands stay steady.
_MEMORY = 1000
# The share of random turns for one who is lost, or has long learned nothing. More breaks a circle
# sooner, and wastes more turns when there was none.
_RESTLESS = 0.4
# With this many recent fragments he is probably going round a ring of pits or a river's loop.
# Fewer gets him out sooner, but sends him wandering in a maze that just has many pits.
_LOST = 4


class Decision(NamedTuple):
    command: Command
    reason: Reason
    direct: bool = True  # the command is the errand's last, not a step on the way
    pieced: bool = False  # it rests on how separate fragments probably fit
    stale: int = 0  # turns since the player last learned anything


def decide(table: LabyrinthTable, player: Player, style: Style) -> Decision:
    knowledge = know(table, player, since=max(0, len(table.steps) // _MEMORY - 1) * _MEMORY)
    wishes = Wishes(knowledge, holdings(table.options, len(table.seats), table.steps), style)
    worlds = likely_worlds(knowledge)
    if style.looks_ahead:
        worlds = with_room_for_treasure(knowledge, worlds)
    decision = _seize_chance(wishes, worlds) or _go(wishes, worlds)
    if table.options.listening or table.options.has_minotaur:
        decision = Decision(*wary) if (wary := instead_of(wishes, decision.command)) else decision
    stale = knowledge.notes.tracks[player].stale
    return decision._replace(pieced=len(worlds[0].layout.origins) > 1, stale=stale)


def _seize_chance(wishes: Wishes, worlds: list[World]) -> Decision | None:
    if wishes.has.illness is not None:
        return None
    here = wishes.knowledge.here
    if wishes.has.carrying and wishes.notes.atlas.spot(here).treasure[1]:
        real = (it for it in worlds if wishes.real_treasure(it.layout) == it.layout.locate(here))
        if sum(world.chance for world in real) > 0.5:
            return Decision("swap", "swap")
    way = best_shot(wishes, worlds)
    return Decision(f"shoot {way}", "shot") if way else None


def _go(wishes: Wishes, worlds: list[World]) -> Decision:
    knowledge = wishes.knowledge
    track = knowledge.notes.tracks[knowledge.player]
    # The same through the refusals of one turn, and in every process.
    random = Random(track.checksum)
    lost = track.lost > _LOST or _is_retracing(knowledge)
    free = (lost and _unrefused_ways(knowledge)) or _free_ways(knowledge)
    stuck = lost or track.stale > len(knowledge.grid.cells)
    strays = max(wishes.style.strays, _RESTLESS * stuck) if wishes.has.illness is None else 0
    errand = None if free and random.random() < strays else Planner(wishes, worlds).best()
    if errand is None:
        return Decision(random.choice(free), "stray") if free else Decision("pass", "wait")
    command = errand.commands[0]
    warmer = warmer_way(wishes, command) if wishes.style.looks_ahead else None
    if warmer and warmer != command and not _meets_player(knowledge, warmer):
        return Decision(warmer, "warmth", direct=not track.chill)
    if command in track.barred or _meets_player(knowledge, command):
        return Decision("pass", "wait")
    return Decision(command, errand.purpose, direct=len(errand.commands) == 1)


def _is_retracing(knowledge: Knowledge) -> bool:
    """Loose fragments hold more cells than the maze has, so he keeps mapping the same ones."""
    main, *loose = knowledge.shapes.values()
    mapped = sum(len(shape.fragment.spots) for shape in loose)
    too_many = mapped > len(knowledge.grid.cells) * len(knowledge.notes.tracks)
    return too_many and knowledge.here.fragment != main.number


def _unrefused_ways(knowledge: Knowledge) -> list[Command]:
    here, atlas = knowledge.here, knowledge.notes.atlas
    ways = [
        f"move {way}"
        for way in DIRECTIONS
        if not atlas.seen(here, way).refusals and not knowledge.is_border(here, way)
    ]
    rides = {"pit": ["dive"], "river": ["swim"]}.get(atlas.spot(here).kind or "", [])
    barred = knowledge.notes.tracks[knowledge.player].barred
    return [command for command in (*ways, *rides) if command not in barred]


def _free_ways(knowledge: Knowledge) -> list[Command]:
    barred = knowledge.notes.tracks[knowledge.player].barred
    known = (command for command, _ in hops(knowledge.notes, knowledge.here))
    return [it for it in known if it not in barred and not _meets_player(knowledge, it)]


def _meets_player(knowledge: Knowledge, command: Command) -> bool:
    """Whether the notes already show that somebody is in the way."""
    atlas, here = knowledge.notes.atlas, knowledge.here
    cells = [here.beyond(way) for way in DIRECTIONS if command.endswith(way)]
    spots = atlas.fragments[here.fragment].spots
    pits = [cell for cell in cells or [here] if cell.point in spots]
    ends = [atlas.follow(cell, "flow" if command == "swim" else "fall") for cell in pits]
    return not knowledge.notes.occupied(knowledge.player).isdisjoint((*cells, *ends))
