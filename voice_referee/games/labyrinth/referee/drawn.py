"""Drawn mazes as a game needs them: their public features, and a start for each player."""

from collections import Counter
from collections.abc import Sequence

from voice_referee.games.contract import Drawing
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.referee.drawing import Mark, fault
from voice_referee.games.labyrinth.referee.lair import with_lair
from voice_referee.games.labyrinth.referee.maze import Board, Maze
from voice_referee.games.labyrinth.referee.maze_file import read_maze
from voice_referee.games.labyrinth.referee.winnable import Solver
from voice_referee.russian import cardinal


def features_of(maze: Maze) -> dict[str, str | int]:
    """The options that a drawing decides."""
    dens = Counter(kind for _, kind in maze.dens)
    is_loop = len(set(maze.river)) < len(maze.river)
    return {
        "width": maze.width,
        "height": maze.height,
        "pits": sum(map(len, maze.pits)),
        "pit_links": "cycle" if any(len(ring) > 2 for ring in maze.pits) else "pairs",
        "arsenals": len(maze.arsenals),
        "gates": len(maze.gates()),
        "fakes": len(maze.treasures) - 1,
        "skip_dens": dens["skip"],
        "map_dens": dens["map"],
        "sick_dens": dens["sick"],
        "hospitals": len(maze.hospitals),
        "river": "loop" if is_loop else "line" if maze.river else "none",
    }


def drawn_boards(options: Options, drawings: Sequence[Drawing], players: int) -> list[Board]:
    """Raises `RefusalError` unless every player has a start from which he can win."""
    boards = []
    for index, drawing in enumerate(drawings):
        maze, starts = read_maze(drawing, options.for_player(index).pit_links)
        if options.separate_mazes:
            numbers = [index + 1 if index + 1 in starts else 1]
        else:
            numbers = list(range(1, players + 1))
        if options.teams == "together" and 1 in starts:  # a crew can do with one start
            numbers = [number if number in starts else 1 for number in numbers]
        for number in numbers:
            if number not in starts:
                raise fault(drawing, f"не хватает стартов: нет клетки с цифрой {cardinal(number)}")
        used = [starts[number] for number in numbers]
        _check_winnable(options, drawing, maze, used)
        board = Board(maze=maze, starts=tuple(start.cell for start in used))
        boards.append(with_lair(board) if options.has_minotaur else board)
    return boards


def _check_winnable(options: Options, drawing: Drawing, maze: Maze, starts: list[Mark]) -> None:
    if options.goal == "carry" and options.outer_walls == "solid" and not maze.gates():
        raise fault(
            drawing, "клад нужно вынести, а ворот во внешней стене нет", detail="goal=carry"
        )
    task = "дойти до клада" if options.goal == "find" else "взять клад и вынести его"
    solver = Solver(options, maze)
    for start in starts:
        if not solver.wins_from(start.cell):
            cause = f"со старта номер {cardinal(int(start.text))} нельзя {task} с таким запасом мин"
            raise fault(drawing, cause, start.line, f"mines={options.mines}")
