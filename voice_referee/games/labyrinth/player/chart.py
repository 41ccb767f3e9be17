"""The player's notebook as a map: the piece of it that he stands on."""

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth.geometry import DIRECTIONS
from voice_referee.games.labyrinth.player.knowledge.atlas import Kind, Place
from voice_referee.games.labyrinth.player.knowledge.deduction import Knowledge, know
from voice_referee.games.labyrinth.player.knowledge.points import right_and_down
from voice_referee.games.labyrinth.player.notebook import (
    EDGE,
    GATE,
    PASSAGE,
    WALL,
    position,
    side_in_words,
)
from voice_referee.games.labyrinth.player.wording import LabyrinthTable
from voice_referee.games.screen import Chart, SideState, Square, SquareKind

_MARKS: dict[Kind | None, tuple[str, SquareKind]] = {
    "pit": ("Я", "danger"),
    "river": ("~", "river"),
    "arsenal": ("А", "plain"),
    "hospital": ("Л", "plain"),
    "lair": ("М", "danger"),
    **dict.fromkeys(("skip", "map", "sick"), ("П", "danger")),
}
# The map shows what the spoken notebook would say, and so cannot know more.
_SIDES: dict[str, SideState] = {PASSAGE: "open", GATE: "open", WALL: "wall", EDGE: "wall"}


def chart(table: LabyrinthTable, player: Player) -> Chart | None:
    """It is cut to the known cells. Where they lie in the maze would be a secret."""
    knowledge = know(table, player)
    if knowledge.notes.tracks[player].out:
        return None
    here = knowledge.here
    points = knowledge.notes.atlas.fragments[here.fragment].spots
    places = {right_and_down(point - here.point): Place(here.fragment, point) for point in points}
    columns, rows = zip(*places, strict=True)
    left, top = min(columns), min(rows)
    squares = [_square(knowledge, places[x, y], x - left, y - top) for x, y in sorted(places)]
    caption = f"Карта: {table.seats[player].name}" if table.seats[1:] else ""
    return Chart(max(columns) - left + 1, max(rows) - top + 1, squares, caption)


def _square(knowledge: Knowledge, place: Place, column: int, row: int) -> Square:
    notes, here = knowledge.notes, place == knowledge.here
    spot, start = notes.atlas.spot(place), notes.atlas.find(notes.tracks[knowledge.player].start)
    mark, kind = _MARKS.get(spot.kind, ("С" if place == start else "", "plain"))
    if place == notes.mark_of(knowledge.player):
        mark = "!"
    if spot.treasure[1]:
        mark, kind = "К", "prize"
    told = {str(way): side_in_words(knowledge, place, way) for way in DIRECTIONS}
    sides = {way: _SIDES.get(words, "doubt") for way, words in told.items() if words}
    return Square(column, row, mark, kind, sides, position(knowledge) if here else "", here)
