"""Says who is to play."""

from collections.abc import Sequence

from voice_referee.dialogue.draft import COMPUTER, UNNAMED, Draft
from voice_referee.games.address import listed, spoken_names
from voice_referee.games.company import Company, terms_in_force
from voice_referee.games.contract import Seat
from voice_referee.games.match import Match
from voice_referee.games.teams import grouped
from voice_referee.russian import Noun, capitalized, count, listing, ordinal, sentences

_PLAYERS = Noun("игрок", "игрока", "игроков")
_TEAMMATES = Noun("робот", "робота", "роботов")  # in a crew they all do their best
_ROBOTS = {
    "easy": Noun("слабый робот", "слабых робота", "слабых роботов"),
    "normal": Noun("робот средней силы", "робота средней силы", "роботов средней силы"),
    "hard": Noun("сильный робот", "сильных робота", "сильных роботов"),
}


def describe_company(draft: Draft) -> str:
    seats, bots = draft.seats(), draft.computers
    unnamed = len(seats) - bots - len(draft.names)
    if len(seats) == 1:
        return "Вы играете в одиночку." if seats[0].name == UNNAMED else f"Играет {seats[0].name}."
    parts = [
        "вы" if seat.name == UNNAMED else seat.name for seat in seats if seat.name in draft.names
    ]
    if draft.names and unnamed:
        parts.append(f"ещё {count(unnamed, _PLAYERS)}")
    elif unnamed:
        parts.append(count(unnamed, _PLAYERS) if unnamed > 1 else "вы")
    sides = draft.sides()
    robots = _ROBOTS[draft.level] if len(set(sides)) > 1 else _TEAMMATES
    if bots:
        parts.append(count(bots, robots) if bots > 1 else robots.one)
    verb = "Играете" if parts[0] == "вы" else "Играют"
    return sentences(
        "" if 1 < len(set(sides)) < len(sides) and not bots else f"{verb} {listing(parts)}.",
        terms_in_force(Company.at(seats), spoken_names(seats), range(len(seats))),
        teams_in_words(seats, sides),
        who_begins(draft) if draft.order else "",
    )


def teams_in_words(seats: Sequence[Seat], sides: Sequence[int]) -> str:
    """Empty if everyone is for himself."""
    if len(set(sides)) == len(sides):
        return ""
    if len(set(sides)) == 1:
        return "Все в одной команде."
    teams = enumerate(grouped(spoken_names(seats), sides), 1)
    return sentences(*(f"{capitalized(ordinal(n, 'f'))} команда: {listed(it)}." for n, it in teams))


def teams_at(match: Match) -> str:
    """Of those who have not left."""
    here = [it for it in range(len(match.table.seats)) if it not in match.present.gone]
    return teams_in_words([match.table.seats[it] for it in here], [match.sides[it] for it in here])


def who_begins(draft: Draft) -> str:
    name = next((seat for seat in draft.seats() if not seat.asleep), draft.seats()[0]).name
    if name == UNNAMED:
        return "Первый ход ваш."
    is_numbered = name.endswith((UNNAMED.lower(), COMPUTER.lower()))
    return f"Первый ход делает {name.lower() if is_numbered or name == COMPUTER else name}."
