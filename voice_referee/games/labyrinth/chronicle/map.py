"""The maze and everyone's path as SVG, with the same facts as text for a screen reader."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from typing import TypeVar

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.chronicle.tale import place
from voice_referee.games.labyrinth.geometry import DIRECTIONS, OFFSETS, Cell, neighbour
from voice_referee.games.labyrinth.player.wording import BESIDE, LabyrinthTable
from voice_referee.games.labyrinth.referee.maze import Maze, Side
from voice_referee.games.labyrinth.referee.state import State, Walker
from voice_referee.russian import listing

T = TypeVar("T", bound=Hashable)

_CELL = 100
# Dark enough for white numerals. Every token and legend line also has the player's number.
_COLOURS = ("#0b5cad", "#b3400a", "#1d7044", "#8a2f9e", "#6b5900", "#0a6e78", "#b01e55", "#444")
_DENS = {"skip": "ловушка", "map": "карта", "sick": "зараза"}
_ARROWS = {(0, -1): "↑", (0, 1): "↓", (-1, 0): "←", (1, 0): "→"}
_KEY = (
    "Красные точки — взорванная стена, проём на краю — ворота, золотое кольцо — игрок с кладом. "
    "Пунктир — путь через яму, по реке, на старт или в логово."
)
_STYLE = """<style>
.maps { display: flex; flex-wrap: wrap; gap: 1rem; }
.maps figure { flex: 1 1 14rem; margin: 0; }
.maps svg { width: 100%; max-height: 66vh; font-size: 16px; text-anchor: middle; }
.maps line { stroke-linecap: round; }
.label { fill: #222; stroke: #fffaf0; stroke-width: 3; paint-order: stroke; }
.treasure { fill: #7a4b00; font-weight: bold; }
.wall { stroke: #2b2620; stroke-width: 6; }
.rubble { stroke: #c22; stroke-width: 6; stroke-dasharray: 1 14; }
.places { list-style: none; padding: 0; }
.places b { color: #fff; border-radius: 1em; padding: 0 .45em; }
</style>"""


def picture(table: LabyrinthTable, states: Sequence[State]) -> str:
    everyone = range(len(table.seats))
    groups = [[player] for player in everyone] if table.options.separate_mazes else [[*everyone]]
    figures = "".join(_figure(table, states, players) for players in groups)
    places = "".join(_places(table, states, player) for player in everyone)
    places += _minotaurs_places(states)
    return f'{_STYLE}<div class="maps">{figures}</div><ul class="places">{places}</ul>'


def _arrival(states: Sequence[State], player: Player) -> int:
    """The step at which he took his seat."""
    return next(index for index, state in enumerate(states) if player < len(state.walkers))


def _walkers(states: Sequence[State], player: Player) -> list[Walker]:
    """At each step. Before he came, he is out of the game."""
    first = _arrival(states, player)
    absent = states[first].walkers[player].model_copy(update={"out": True, "carrying": None})
    return [absent] * first + [state.walkers[player] for state in states[first:]]


def _colour(player: Player) -> str:
    return _COLOURS[player % len(_COLOURS)]


def _spans(values: Iterable[T]) -> Iterator[tuple[T, str]]:
    """Each run of one value over the steps, with the attributes that show it then."""
    start = 0
    for value, run in groupby(values):
        end = start + len(list(run))
        yield value, f'data-from="{start}" data-until="{end}"'
        start = end


def _figure(table: LabyrinthTable, states: Sequence[State], players: list[Player]) -> str:
    arrivals = {player: _arrival(states, player) for player in players}
    first = arrivals[players[0]]
    mazes = [state.maze_of(players[0]) for state in (*[states[first]] * first, *states[first:])]
    width, height = mazes[0].width * _CELL, mazes[0].height * _CELL
    title = escape(f"Лабиринт: {listing(table.seats[player].name for player in players)}")
    labels = _labels(
        mazes[0], {player: states[at].walkers[player].start for player, at in arrivals.items()}
    )
    shapes = [
        *(_ground(mazes[0], cell) for cell in mazes[0].cells),
        *_walls(mazes),
        *(line for player in players for line in _path(table, states, player)),
        *(_label(cell, label) for cell, label in labels.items()),
        *_treasures(mazes),
        *(token for player in players for token in _tokens(states, player)),
        *_minotaurs_tokens(states),
    ]
    return (
        f'<figure><svg role="img" aria-label="{title}" viewBox="-8 -8 {width + 16} {height + 16}">'
        f"{''.join(shapes)}</svg><figcaption>{title}. {_KEY}"
        f"</figcaption>{_in_words(mazes[0], labels)}</figure>"
    )


def _labels(maze: Maze, starts: dict[Player, Cell]) -> dict[Cell, str]:
    labels = {
        cell: f"старт {','.join(str(it + 1) for it in starts if starts[it] == cell)}"
        for cell in starts.values()
    }
    labels |= {maze.lair: "логово"} if maze.lair else {}
    labels |= dict.fromkeys(maze.arsenals, "арсенал") | dict.fromkeys(maze.hospitals, "лазарет")
    labels |= {cell: _DENS[kind] for cell, kind in maze.dens}
    pits = [cell for ring in maze.pits for cell in ring]
    for number, cell in enumerate(pits, 1):
        labels[cell] = f"яма {number} → {pits.index(maze.far_end(cell) or cell) + 1}"
    for cell in maze.river:
        below = maze.downstream(cell)
        labels[cell] = (
            f"река {_ARROWS[below[0] - cell[0], below[1] - cell[1]]}" if below else "устье"
        )
    return labels


def _label(cell: Cell, text: str) -> str:
    return (
        f'<text class="label" x="{cell[0] * _CELL + 50}" y="{cell[1] * _CELL + 22}">{text}</text>'
    )


def _ground(maze: Maze, cell: Cell) -> str:
    x, y = cell[0] * _CELL, cell[1] * _CELL
    fill = "#cfe8f7" if cell in maze.river else "#ddd5c8" if maze.far_end(cell) else "#fffaf0"
    return (
        f'<rect x="{x}" y="{y}" width="{_CELL}" height="{_CELL}" fill="{fill}" stroke="#e2dacb"/>'
    )


def _walls(mazes: Sequence[Maze]) -> Iterator[str]:
    first = mazes[0]
    inner: list[Side] = [(cell, way) for cell in first.cells for way in ("right", "down")]
    for cell, direction in dict.fromkeys([*inner, *first.outer_sides()]):
        if first.is_open(cell, direction):
            continue
        right, down = OFFSETS[direction]
        x, y = cell[0] * _CELL + 50 + 50 * right, cell[1] * _CELL + 50 + 50 * down
        ends = _ends((x - 50 * down, y - 50 * right), (x + 50 * down, y + 50 * right))
        for blasted, when in _spans(maze.is_open(cell, direction) for maze in mazes):
            yield f'<line class="{"rubble" if blasted else "wall"}" {ends} {when}/>'


def _ends(one: tuple[int, int], other: tuple[int, int]) -> str:
    return f'x1="{one[0]}" y1="{one[1]}" x2="{other[0]}" y2="{other[1]}"'


def _centre(cell: Cell, player: Player) -> tuple[int, int]:
    """A little apart for each player, so that paths do not hide each other."""
    shift = (player + 1) // 2 * (6 if player % 2 else -6)
    return cell[0] * _CELL + 50 + shift, cell[1] * _CELL + 54 + shift


def _path(table: LabyrinthTable, states: Sequence[State], player: Player) -> Iterator[str]:
    walkers = _walkers(states, player)
    for index, step in enumerate(table.steps[1:], 1):
        origin, end = walkers[index - 1].cell, walkers[index].cell
        stepped = origin
        match step.events[0]:
            case ev.Moved() | ev.Blasted(entered=True) as event if event.player == player:
                stepped = neighbour(origin, event.direction)
        for one, other, dashes in ((origin, stepped, "none"), (stepped, end, "3 10")):
            if one != other:
                yield (
                    f'<line class="path" {_ends(_centre(one, player), _centre(other, player))} '
                    f'stroke="{_colour(player)}" stroke-width="4" stroke-dasharray="{dashes}" '
                    f'data-from="{index}"/>'
                )


def _treasures(mazes: Sequence[Maze]) -> Iterator[str]:
    for treasures, when in _spans(maze.treasures for maze in mazes):
        # A real treasure is written last, over any false one in its cell.
        for (column, row), kind in dict(sorted(treasures)).items():
            label = "★ клад" if kind == "real" else "☆ ложный"
            x, y = column * _CELL + 50, row * _CELL + 91
            yield f'<text class="label treasure" x="{x}" y="{y}" {when}>{label}</text>'


def _tokens(states: Sequence[State], player: Player) -> Iterator[str]:
    walkers = _walkers(states, player)
    for (cell, carrying, out), when in _spans((w.cell, w.carrying, w.out) for w in walkers):
        if not out:
            x, y = _centre(cell, player)
            ring = ' stroke="#f2b705" stroke-width="6"' if carrying else ""
            yield (
                f'<g class="token" {when}><circle cx="{x}" cy="{y}" r="17" '
                f'fill="{_colour(player)}"{ring}/><text x="{x}" y="{y + 6}" fill="#fff" '
                f'font-weight="bold">{player + 1}</text></g>'
            )


def _minotaurs_tokens(states: Sequence[State]) -> Iterator[str]:
    sightings = (it.minotaur and (it.minotaur.cell, it.minotaur.asleep > 0) for it in states)
    for sighting, when in _spans(sightings):
        if sighting:
            (column, row), asleep = sighting
            x, y = column * _CELL + 76, row * _CELL + 46
            yield (
                f'<g class="minotaur" {when} opacity="{0.55 if asleep else 1}" fill="#5a1d0e">'
                f'<path d="M{x - 20} {y - 24} l10 20 h20 l10 -20 l-14 12 h-12 z"/>'
                f'<circle cx="{x}" cy="{y}" r="15"/>'
                f'<text x="{x}" y="{y + 6}" fill="#fff" font-weight="bold">М</text></g>'
            )


def _minotaurs_places(states: Sequence[State]) -> str:
    seen = (state.minotaur for state in states)
    texts = (him and place(him.cell) + ", спит" * bool(him.asleep) for him in seen)
    badge = '<b style="background: #5a1d0e">М</b>'
    return "".join(
        f"<li {when}>{badge} Минотавр: {text}</li>" for text, when in _spans(texts) if text
    )


def _places(table: LabyrinthTable, states: Sequence[State], player: Player) -> str:
    badge = f'<b style="background: {_colour(player)}">{player + 1}</b>'
    loads = {None: "", "real": ", с кладом", "fake": ", с ложным кладом"}
    walkers = _walkers(states, player)
    texts = (
        "вне игры"
        if w.out
        else place(w.cell) + loads[w.carrying] + ", в плену" * (w.captive is not None)
        for w in walkers
    )
    name = escape(table.seats[player].name)
    return "".join(f"<li {when}>{badge} {name}: {text}</li>" for text, when in _spans(texts))


def _in_words(maze: Maze, labels: dict[Cell, str]) -> str:
    treasures = {cell: "клад" if kind == "real" else "ложный клад" for cell, kind in maze.treasures}
    rows = []
    for row in range(maze.height):
        cells = []
        for cell in ((column, row) for column in range(maze.width)):
            ways = [
                BESIDE[way] + ("" if maze.contains(neighbour(cell, way)) else " (ворота)")
                for way in DIRECTIONS
                if maze.is_open(cell, way)
            ]
            content = (labels | treasures).get(cell, "пусто")
            cells.append(
                f"<td>{content}; {'проход ' + listing(ways) if ways else 'всюду стены'}</td>"
            )
        rows.append(f"<tr>{''.join(cells)}</tr>")
    return (
        "<details><summary>Карта словами</summary>"
        f"<table><caption>Клетки в начале игры</caption>{''.join(rows)}</table></details>"
    )
