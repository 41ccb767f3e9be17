"""Words that several kinds of reply share."""

from voice_referee.games.contract import Table
from voice_referee.games.labyrinth.events import AnyEvent, DenKind
from voice_referee.games.labyrinth.geometry import Direction
from voice_referee.games.labyrinth.options import Options
from voice_referee.russian import Noun, count, listing

LabyrinthTable = Table[Options, AnyEvent]

TOWARDS: dict[Direction, str] = {"up": "вверх", "down": "вниз", "left": "влево", "right": "вправо"}
BESIDE: dict[Direction, str] = {"up": "сверху", "down": "снизу", "left": "слева", "right": "справа"}
DENS: dict[DenKind, str] = {
    "skip": "логово с ловушкой",
    "map": "логово с картой",
    "sick": "логово с заразой",
}

MINES = Noun("мина", "мины", "мин", "f")
BULLETS = Noun("патрон", "патрона", "патронов")
TURNS = Noun("ход", "хода", "ходов")
STEPS = Noun("шаг", "шага", "шагов")
TORCHES = Noun("факел", "факела", "факелов")
TREASURES = Noun("клад", "клада", "кладов")
_CELLS = Noun("клетку", "клетки", "клеток", "f")


def amount(number: int, noun: Noun) -> str:
    """«две мины», but «мин нет»."""
    return count(number, noun) if number else f"{noun.many} нет"


def ammunition(mines: int, bullets: int) -> str:
    """«две мины и один патрон», without what there is none of."""
    kinds = ((mines, MINES), (bullets, BULLETS))
    return listing(count(number, noun) for number, noun in kinds if number)


def by_cells(number: int) -> str:
    return f"на {count(number, _CELLS, 'accusative')}"


def is_shared(table: LabyrinthTable) -> bool:
    """Whether several players walk one maze, so that each learns from the others' answers."""
    return len(table.seats) > 1 and not table.options.separate_mazes


def has_rivals(table: LabyrinthTable) -> bool:
    """Whether a player may be what stands in the way, so that no wall may be named."""
    return is_shared(table) and table.options.teams_among(len(table.seats)) > 1
