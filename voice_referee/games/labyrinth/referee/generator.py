"""Seeded mazes that make good games: drafts are drawn until one keeps every promise."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from voice_referee.errors import RefusalError
from voice_referee.games.labyrinth.events import DenKind
from voice_referee.games.labyrinth.geometry import DIRECTIONS, Cell
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.referee.distances import (
    Distance,
    distances,
    far_cells,
    with_near_hospital,
)
from voice_referee.games.labyrinth.referee.lair import with_lair
from voice_referee.games.labyrinth.referee.maze import Board, Maze
from voice_referee.games.labyrinth.referee.routes import Cost, Routes
from voice_referee.games.labyrinth.referee.terrain import random_terrain

# Drafts times cells before giving up. More rescues tighter options but makes a refusal slower.
_EFFORT = 20_000
# The same for each distance of a far treasure. More keeps the distance in more crowded mazes, but
# delays the start of those in which it cannot be kept.
_FAR_EFFORT = 3000
# A tiny maze has few different drafts, so it need not use all that effort.
_MOST_FAR_DRAFTS = 120


class _Draft(NamedTuple):
    """A maze with its real treasure, before starts and the other features."""

    maze: Maze
    routes: Routes
    costs: dict[Cell, Cost]  # to the treasure, from the cells that could be starts
    hiding_places: set[Cell]  # where a treasure could have been put


def generate(options: Options, players: int, seed: int) -> list[Board]:
    """One board for all, or one each. Raises `RefusalError` if no draft is good enough."""
    if options.separate_mazes:
        return _generate(options, players, Random(seed))
    # A team starts on one cell.
    sides = [options.team_of(player) for player in range(players)]
    teams = list(dict.fromkeys(sides))
    [board] = _generate(options, len(teams), Random(seed))
    board = Board(maze=board.maze, starts=tuple(board.starts[teams.index(it)] for it in sides))
    return [with_lair(board) if options.has_minotaur else board]


def _generate(options: Options, players: int, random: Random) -> list[Board]:
    # A maze that is merely fair decides what is refused, and is there to fall back on.
    if not (fair := _boards(options, players, random)):
        raise RefusalError(
            "Не получается построить честный лабиринт: в нём слишком тесно. "
            "Увеличьте размер или уберите лишнее.",
            f"size={options.width}x{options.height}",
        )
    far = (_boards(options, players, random, least) for least in distances(options, players))
    return [with_near_hospital(options, board, random) for board in next(filter(None, far), fair)]


def _boards(
    options: Options, players: int, random: Random, least: Distance | None = None
) -> list[Board]:
    """With fair starts, each at least that far from the treasure; or none."""
    rival_boards: dict[tuple[Cost, int], Board] = {}
    far_effort = min(_FAR_EFFORT, _MOST_FAR_DRAFTS * options.width * options.height)
    for draft in _drafts(options, players, far_effort if least else _EFFORT, random):
        rushes = dict.fromkeys(draft.costs, 0)
        if least:
            [(treasure, _)] = draft.maze.treasures
            rushes = far_cells(options, draft.routes, treasure, draft.costs, least)
            # Far starts are rare, so a duel takes any that is as hard as an earlier maze's.
            even = [cell for cell in rushes if (draft.costs[cell], rushes[cell]) in rival_boards]
            draft = draft._replace(costs={cell: draft.costs[cell] for cell in even or rushes})
        starts = _fair_starts(options, draft, 1 if options.separate_mazes else players, random)
        turns = [rushes[start] for start in starts]
        if not starts or max(turns) - min(turns) > start_spread(players):
            continue
        if (board := _furnished(options, draft, starts, random)) is None:
            continue
        if not options.separate_mazes:
            return [board]
        # A duel takes the first two mazes that are equally hard.
        rival = rival_boards.setdefault((draft.costs[starts[0]], turns[0]), board)
        if rival.maze != board.maze:
            return random.sample([rival, board], 2)
    return []


def start_spread(players: int) -> int:
    """By how many turns the distances from the starts to the treasure may differ."""
    return 1 if players <= 2 else 2 if players <= 4 else 3


def _drafts(options: Options, players: int, effort: int, random: Random) -> Iterator[_Draft]:
    """Those in which the goal can be reached from every cell."""
    mines = 0 if options.preset == "kids" else options.mines
    for _ in range(effort // (options.width * options.height)):
        maze = random_terrain(options, players, mines, random)
        routes = Routes(maze, options.river_drift)
        places = _hiding_places(options, maze, routes)
        if len(places) <= options.fakes:
            continue
        treasure = random.choice(places)
        costs = routes.costs_to([treasure])
        mines_to_leave = options.goal == "carry" and not options.gates
        if len(costs) < len(maze.cells) or max(costs.values()).mines + mines_to_leave > mines:
            continue
        maze = maze.but(treasures=((treasure, "real"),))
        # Cells that need more or fewer mines than most do are in sealed rooms.
        usual = Counter(cost.mines for cost in costs.values()).most_common(1)[0][0]
        open_ground = {
            cell: costs[cell] for cell in maze.plain_cells() if costs[cell].mines == usual
        }
        yield _Draft(maze, routes, open_ground, set(places))


def _hiding_places(options: Options, maze: Maze, routes: Routes) -> list[Cell]:
    """A treasure that must be carried has an open way out, and does not lie at the gate."""
    if options.goal == "find":
        return maze.plain_cells()
    exits = routes.costs_to(dict(maze.gates() or maze.outer_sides()))
    return [
        cell
        for cell in maze.plain_cells()
        if cell in exits and not exits[cell].mines and (exits[cell].turns or not options.gates)
    ]


def _fair_starts(options: Options, draft: _Draft, players: int, random: Random) -> list[Cell]:
    """Not close to the treasure, about equally far from it and safe from a first shot; or none."""
    closest = max(2, (options.width + options.height) // 3 - players // 3)
    cells = [cell for cell, cost in draft.costs.items() if cost.turns >= closest]
    random.shuffle(cells)
    for nearest in dict.fromkeys(draft.costs[cell].turns for cell in cells):
        starts: list[Cell] = []
        under_fire: set[Cell] = set()
        for cell in cells:
            fair = 0 <= draft.costs[cell].turns - nearest <= start_spread(players)
            if fair and cell not in under_fire:
                starts.append(cell)
                if len(starts) == players:
                    return random.sample(starts, players)
                if options.pistols:
                    under_fire.update(*(draft.maze.line_of_fire(cell, way) for way in DIRECTIONS))
    return []


def _furnished(options: Options, draft: _Draft, starts: list[Cell], random: Random) -> Board | None:
    free = [cell for cell in draft.maze.plain_cells() if cell not in starts]
    random.shuffle(free)

    def take(amount: int, among: set[Cell] | None = None) -> list[Cell]:
        cells = [cell for cell in free if among is None or cell in among][:amount]
        free[:] = [cell for cell in free if cell not in cells]
        return cells

    fakes = take(options.fakes, draft.hiding_places)
    hospitals = take(options.hospitals)
    in_time = Cost(mines=0, turns=max(1, options.infection_turns // 3))
    to_hospital = draft.routes.costs_to(hospitals)
    sick = take(options.sick_dens, {cell for cell, cost in to_hospital.items() if cost <= in_time})
    if len(fakes) < options.fakes or len(sick) < options.sick_dens:
        return None
    dens: dict[DenKind, list[Cell]] = {
        "sick": sick,
        "skip": take(options.skip_dens),
        "map": take(options.map_dens),
    }
    maze = draft.maze.but(
        treasures=(*draft.maze.treasures, *((cell, "fake") for cell in fakes)),
        hospitals=tuple(hospitals),
        dens=tuple((cell, kind) for kind, cells in dens.items() for cell in cells),
        arsenals=tuple(take(options.arsenals)),
    )
    return Board(maze=maze, starts=tuple(starts))
