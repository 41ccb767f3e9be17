"""Where the Minotaur lives, in a generated maze or a drawn one."""

from voice_referee.errors import RefusalError
from voice_referee.games.labyrinth.referee.maze import Board
from voice_referee.games.labyrinth.referee.passages import shunned, steps_from


def with_lair(board: Board) -> Board:
    """A dry walk of just over half the width and height from the nearest start, or the like."""
    maze = board.maze
    steps = steps_from(maze, board.starts, shunned(maze))
    free = [cell for cell in maze.plain_cells() if cell not in board.starts]
    if not free:
        raise RefusalError("Для логова Минотавра в этом лабиринте нет пустой клетки.", "minotaur")
    aim = (maze.width + maze.height) // 2 + 1
    lair = min(free, key=lambda cell: (cell not in steps, abs(steps.get(cell, 0) - aim)))
    return Board(maze=maze.but(lair=lair), starts=board.starts)
