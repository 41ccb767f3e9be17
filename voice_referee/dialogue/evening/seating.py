"""Which seat a spoken name means, and what a newcomer's seat is called."""

from collections.abc import Sequence

from voice_referee.dialogue.draft import COMPUTER, MOST_SEATS, UNNAMED, check_names
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Level, Player, Seat
from voice_referee.language.words import fold
from voice_referee.russian import capitalized, ordinal


def place_of(name: str, seats: Sequence[Seat], speaker: str | None = None) -> Player:
    """«Я» and «компьютер» name a seat when it is plain which."""
    if (place := find(speaker if name == UNNAMED and speaker else name, seats)) is not None:
        return place
    people = [place for place, seat in enumerate(seats) if not seat.level]
    robots = [place for place, seat in enumerate(seats) if seat.level]
    if name == COMPUTER:
        if not robots:
            raise RefusalError("Роботов в игре нет.")
        return robots[0]
    if name != UNNAMED:
        raise RefusalError("Такого игрока здесь нет.")
    if len(people) != 1:
        raise RefusalError("Назовите игрока по имени.")
    return people[0]


def find(name: str, seats: Sequence[Seat]) -> Player | None:
    names = [fold(seat.name.lower()) for seat in seats]
    return names.index(wanted) if (wanted := fold(name.lower())) in names else None


def new_seat(name: str, seats: Sequence[Seat]) -> Seat:
    """One more robot is as strong as the last, and whoever has no name gets a number."""
    names = [seat.name for seat in seats]
    if len(seats) >= MOST_SEATS:
        raise RefusalError("Слишком много игроков.")
    levels: list[Level] = [seat.level for seat in seats if seat.level]
    level = (levels or ["normal"])[-1] if name == COMPUTER else None
    if name == UNNAMED or (name == COMPUTER and levels):
        alike = len(levels) if level else len(seats) - len(levels)
        places = range(alike + 1, 2 * MOST_SEATS)
        numbered = (capitalized(f"{ordinal(place)} {name.lower()}") for place in places)
        name = next(each for each in numbered if each not in names)
    check_names([*names, name])
    return Seat(name=name, level=level)
