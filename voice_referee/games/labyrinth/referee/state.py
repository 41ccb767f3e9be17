"""The whole secret position. Saved games hold it as JSON: add fields only with a default."""

from voice_referee.games.contract import Frozen, Player
from voice_referee.games.labyrinth.geometry import Cell
from voice_referee.games.labyrinth.referee.maze import Maze, TreasureKind


class Walker(Frozen):
    start: Cell
    cell: Cell
    mines: int
    bullets: int
    carrying: TreasureKind | None = None
    visited: tuple[Cell, ...] = ()  # the arsenals and dens that have acted on him
    turns: int = 0  # played or skipped
    skips: int = 0  # turns still to lose
    passes: int = 0  # in a row
    shielded: bool = False  # bullets pass him by
    illness: int | None = None  # turns left to reach a hospital
    immune: bool = False
    out: bool = False
    gone: bool = False  # he has left the table, and so has no share in his team's win
    asleep: bool = False  # he has no turns, blocks nobody, and cannot be hurt
    excused: bool = False  # from his next turn
    handicap: bool = False
    warned: bool = False  # he heard the Minotaur before his last turn, and so can be caught
    in_earshot: bool = False  # then, whether he was told so again or not
    captive: int | None = None  # turns still to lose in the lair


class Minotaur(Frozen):
    cell: Cell
    asleep: int = 0  # rounds in which he neither walks nor catches
    strides: int = 0  # since he last stood still
    noise: Cell | None = None  # of a blast, until he gets there


class State(Frozen):
    mazes: tuple[Maze, ...]  # one for all, or one each
    walkers: tuple[Walker, ...]
    turn: Player | None = 0
    winner: Player | None = None
    extra_moves: int = 0  # that a handicap has given in this turn
    allies: tuple[Player, ...] = ()  # who share the winner's win
    rounds: int = 0  # that are over
    minotaur: Minotaur | None = None
    torches: int = 0  # left, the burning one included
    landmarks: tuple[tuple[int, Cell], ...] = ()  # each with its team, in the order met
    first_landmark: int = 0  # its number, so that games do not all begin with the same one

    def maze_of(self, player: Player) -> Maze:
        return self.mazes[player % len(self.mazes)]
