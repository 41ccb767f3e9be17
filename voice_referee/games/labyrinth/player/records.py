"""What lists of games and of records say about a labyrinth."""

from voice_referee.games.labyrinth.events import Won
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.player.wording import LabyrinthTable
from voice_referee.russian import cardinal

_KINDS = {
    "solo": "",
    "duel": "дуэль",
    "party": "общий",
    "pirate": "пираты",
    "kids": "детский",
    "minotaur": "Минотавр",
    "crew": "поход",
}


def variant(options: Options) -> str:
    size = f"{cardinal(options.width)} на {cardinal(options.height)}"
    return ", ".join(filter(None, (_KINDS[options.preset], size)))


def solo_turns(table: LabyrinthTable) -> int | None:
    """A drawn maze sets no record: it can be played twice."""
    wins = (
        event for event in table.steps[-1].events if isinstance(event, Won) and event.by != "time"
    )
    return None if table.options.drawn else next((won.turns for won in wins), None)
