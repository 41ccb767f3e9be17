"""Joins the fragments that fit together in only one way. Nothing here is a guess."""

from collections.abc import Iterator
from dataclasses import dataclass

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth.geometry import Direction
from voice_referee.games.labyrinth.player.knowledge.atlas import NEVER, Place, feature_counts
from voice_referee.games.labyrinth.player.knowledge.layout import Layout, Shape, shapes_of
from voice_referee.games.labyrinth.player.knowledge.points import STEP, Grid, Point, grid_of
from voice_referee.games.labyrinth.player.knowledge.reading import Notes
from voice_referee.games.labyrinth.player.wording import LabyrinthTable

# Every fragment is tried against this many of the largest. More finds rare joins, slowly.
_ANCHORS = 3
# How many places may be tried for all fragments together. More finds the last joins among hundreds
# of fragments, but delays the answer. Stopping early leaves joins out, and makes no false one.
_MOST_TRIALS = 15_000
# Preparing a fragment takes about as long as this many trials.
_TRIALS_PER_SHAPE = 20


@dataclass(frozen=True)
class Knowledge:
    """All that one player can be sure of."""

    notes: Notes
    player: Player
    shapes: dict[int, Shape]  # by fragment, those that say the most first
    grid: Grid

    @property
    def here(self) -> Place:
        return self.notes.place_of(self.player)

    @property
    def treasure_distance(self) -> int:
        """How far from his start the treasure is taken to lie; 0 if it may lie anywhere.

        In company this is not used: crossing several players' distances all but points at the
        treasure, and a computer that did so would end the game before people had got going.
        """
        return 0 if len(self.notes.tracks) > 1 else self.notes.options.treasure_distance(1)

    def is_border(self, place: Place, way: Direction) -> bool:
        beyond = place.point + STEP[way]
        origins = self.shapes[place.fragment].origins
        return not any(origin + beyond in self.grid.inside for origin in origins)

    def too_near(self, layout: Layout) -> int:
        """The mask of the cells that the generator keeps the treasure out of, if it can."""
        start = layout.locate(self.notes.atlas.find(self.notes.tracks[self.player].start))
        return 0 if start is None else self.grid.closer_than(self.treasure_distance, start)

    def last_blast_outside(self, fragment: int) -> int:
        """A wall that was met before then may be gone."""
        others = (shape for shape in self.shapes.values() if shape.number != fragment)
        sides = (side for it in others if it.blasts for side in it.fragment.sides.values())
        return max((side.blasted for side in sides), default=NEVER)


def know(table: LabyrinthTable, player: Player, since: int = 0) -> Knowledge:
    """With `since`, the places met before that step are forgotten."""
    notes = Notes(table, player, since)
    trials = _MOST_TRIALS
    while True:
        notes.atlas.close_rings()
        shapes = shapes_of(notes.atlas, notes.options)
        fitter = _Fitter(notes, shapes, trials)
        joins = list(fitter.forced_joins())
        trials = fitter.trials_left - _TRIALS_PER_SHAPE * len(shapes)
        if not joins:
            grid = grid_of(notes.options.width, notes.options.height)
            return Knowledge(notes, player, {shape.number: shape for shape in shapes}, grid)
        for one, other in joins:
            notes.atlas.join(one, other)


class _Fitter:
    def __init__(self, notes: Notes, shapes: list[Shape], trials: int) -> None:
        self.trials_left = trials
        self._shapes = shapes
        self._walls_are_sure = not notes.shared
        self._counts = feature_counts(notes.options)
        self._blasts = sum(shape.blasts for shape in shapes)

    def forced_joins(self) -> Iterator[tuple[Place, Place]]:
        """Also rules out the origins that do not fit a fragment whose own place is known."""
        for index, anchor in enumerate(self._shapes[:_ANCHORS]):
            layouts = [Layout().plus(anchor, origin) for origin in anchor.origins]
            joined = False
            for shape in self._shapes[index + 1 :]:
                if self.trials_left <= 0:
                    return
                if len(layouts) == 1:
                    fitting = (
                        at for at in shape.origins if self._fits(anchor, layouts[0], shape, at)
                    )
                    shape.origins = list(fitting)
                if (shift := self._only_shift(anchor, layouts, shape)) is not None:
                    joined = True
                    yield Place(anchor.number, shift), Place(shape.number, 0)
            if joined:
                return

    def _only_shift(self, anchor: Shape, layouts: list[Layout], shape: Shape) -> Point | None:
        found, tried = None, set()
        for base, layout in zip(anchor.origins, layouts, strict=True):
            for origin in shape.origins:
                if (shift := origin - base) not in tried:
                    tried.add(shift)
                    if self._fits(anchor, layout, shape, origin):
                        if found is not None:
                            return None
                        found = shift
        return found

    def _fits(self, anchor: Shape, layout: Layout, shape: Shape, origin: Point) -> bool:
        self.trials_left -= 1
        # Each blast in a third fragment may have removed one of the walls that disagree.
        excuses = self._blasts - anchor.blasts - shape.blasts
        if self._walls_are_sure and layout.layer.clashes(shape.at(origin)) > excuses:
            return False
        return layout.admits(shape, origin, self._counts)
