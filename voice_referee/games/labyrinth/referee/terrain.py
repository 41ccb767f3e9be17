"""The random part of a maze that decides how one can move: river, pits, walls and gates."""

from random import Random

from voice_referee.games.labyrinth.geometry import DIRECTIONS, Cell, Direction, neighbour
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.referee.maze import Maze, Side, pit_rings

# Of the walls that a maze without loops would have. More makes a field, fewer a set of dead ends.
_LOOP_SHARE = 0.2
_CELLS_PER_SEALED_ROOM = 30
_BEND_CHANCE = 0.35
_SMALLEST_LOOP, _MOST_EXTRA_WATER = 4, 1
_ONWARD: tuple[Direction, ...] = ("right", "down")  # meets each inner wall once


def spare_cells(options: Options, players: int) -> int:
    """The cells left over by the starts, the features and the shortest river."""
    dens = options.skip_dens + options.map_dens + options.sick_dens
    features = 1 + options.fakes + options.pits + options.arsenals + dens + options.hospitals
    features += options.has_minotaur
    river = {"none": 0, "line": min(options.width, options.height), "loop": _SMALLEST_LOOP}
    starts = 1 if options.separate_mazes else players
    return options.width * options.height - features - river[options.river] - starts


def random_terrain(options: Options, players: int, mines: int, random: Random) -> Maze:
    """`mines` is how many a player may be made to spend; with none, no room is sealed."""
    maze = Maze.walled(options.width, options.height)
    # The river leaves half of the spare cells, so that there is a choice of starts.
    extra = spare_cells(options, players) // 2
    if options.has_minotaur:  # or the water would be more of a shelter than the maze is a chase
        extra = min(extra, _MOST_EXTRA_WATER)
    if options.river == "line":
        maze = maze.but(river=_line(options, extra, random))
    elif options.river == "loop":
        maze = maze.but(river=_loop(options, extra, random))
    pits = random.sample(maze.plain_cells(), options.pits)
    maze = maze.but(pits=pit_rings(pits, options.pit_links))
    rooms = _sealed_rooms(maze, random) if mines else {}
    passages = _passages(maze, rooms, bool(options.river_drift or options.has_minotaur), random)
    return maze.opened([*passages, *_gates(maze, rooms, options.gates, random)])


def _line(options: Options, extra: int, random: Random) -> tuple[Cell, ...]:
    """Keeps off the side walls, or the current could cut a corner off for good."""
    shortest = min(options.width, options.height)
    fitting = [
        (across, length, breadth)
        for across, length, breadth in (
            (True, options.width, options.height),
            (False, options.height, options.width),
        )
        if length <= shortest + extra
    ]
    across, length, breadth = random.choice(fitting)
    lane = random.randint(1, breadth - 2)
    bends = shortest + extra - length
    course = []
    for along in range(length):
        course.append((along, lane))
        aside = lane + random.choice((-1, 1))
        can_bend = bends and 0 < along < length - 1 and 0 < aside < breadth - 1
        if can_bend and random.random() < _BEND_CHANCE:
            lane, bends = aside, bends - 1
            course.append((along, lane))
    cells = [(along, lane) if across else (lane, along) for along, lane in course]
    return tuple(cells[:: random.choice((1, -1))])


def _loop(options: Options, extra: int, random: Random) -> tuple[Cell, ...]:
    rectangles = [
        (right, down)
        for right in range(1, options.width // 2 + 1)
        for down in range(1, options.height // 2 + 1)
        if 2 * (right + down) <= _SMALLEST_LOOP + extra
    ]
    right, down = random.choice(rectangles)
    course = [(random.randrange(options.width - right), random.randrange(options.height - down))]
    legs: dict[Direction, int] = {"right": right, "down": down, "left": right, "up": down}
    for direction, length in legs.items():
        for _ in range(length):
            course.append(neighbour(course[-1], direction))
    return tuple(course[:: random.choice((1, -1))])


def _sealed_rooms(maze: Maze, random: Random) -> dict[Cell, int]:
    """The number of the room, from 1, for each cell that is walled off."""
    land = [cell for cell in maze.cells if cell not in maze.river]
    most = 1 + len(land) // _CELLS_PER_SEALED_ROOM
    rooms: dict[Cell, int] = {}
    for number, cell in enumerate(random.sample(land, random.randint(most // 2, most)), 1):
        rooms[cell] = number
        if (annex := neighbour(cell, random.choice(DIRECTIONS))) in land and most > 1:
            rooms[annex] = number
    return rooms


def _passages(maze: Maze, rooms: dict[Cell, int], dry_banks: bool, random: Random) -> list[Side]:
    """A random spanning tree of each room and of the rest (Kruskal's), plus a few loops."""
    sides: list[Side] = [
        (cell, direction)
        for cell in maze.cells
        for direction in _ONWARD
        if maze.contains(beyond := neighbour(cell, direction))
        and rooms.get(cell) == rooms.get(beyond)
    ]
    random.shuffle(sides)
    if dry_banks:
        # Nobody walks through a current, nor the Minotaur through any water.
        sides.sort(key=lambda side: side[0] in maze.river or neighbour(*side) in maze.river)
    groups = {cell: {cell} for cell in maze.cells}
    tree, spare = [], []
    for side in sides:
        larger, smaller = sorted((groups[side[0]], groups[neighbour(*side)]), key=len, reverse=True)
        if larger is smaller:
            spare.append(side)
        else:
            tree.append(side)
            larger |= smaller
            groups.update(dict.fromkeys(smaller, larger))
    return tree + random.sample(spare, min(len(spare), max(1, round(len(spare) * _LOOP_SHARE))))


def _gates(maze: Maze, rooms: dict[Cell, int], gates: int, random: Random) -> list[Side]:
    """On different sides, and on plain open ground where a side has any."""
    if not gates:
        return []
    ground = set(maze.plain_cells()) - set(rooms)
    sides = maze.outer_sides()
    random.shuffle(sides)
    sides.sort(key=lambda side: side[0] not in ground)
    return [
        next(side for side in sides if side[1] == direction)
        for direction in random.sample(DIRECTIONS, gates)
    ]
