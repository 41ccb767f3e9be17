"""Words for a change at the table."""

from collections.abc import Sequence

from voice_referee.games import company
from voice_referee.games.address import listed
from voice_referee.games.company import CompanyEvent, Handicap, Seated, Slept
from voice_referee.games.labyrinth.options import HANDICAP_MOVES, Options
from voice_referee.games.labyrinth.player.wording import TURNS
from voice_referee.russian import count


def tell_change(event: CompanyEvent, options: Options, names: Sequence[str]) -> str:
    terms = ""
    match event:
        case Seated() if options.teams != "none":
            team = options.team_of(event.player)
            friends = [it for at, it in enumerate(names) if options.team_of(at) == team]
            terms = (
                "команда общая"
                if options.teams == "together"
                else f"теперь в команде {listed(friends)}"
            )
        case Seated() if not options.separate_mazes:
            terms = "старт новый" if event.again else "лабиринт общий, старт свой"
        case Seated(again=False):
            terms = "лабиринт свой, отдельный"
        case Slept():
            terms = "ждать не будем"
        case Handicap(given=True):
            terms = f"по {count(HANDICAP_MOVES, TURNS)} подряд"
    return company.tell(event, names, terms)
