"""Teams as people write them, `Соня+Тимур,Мама+Папа`, and as the number of each seat's team."""

from collections.abc import Sequence

from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices, Player
from voice_referee.games.options import quoted

OPTION = "teams"


def has_names(value: str) -> bool:
    return "+" in value or "," in value


def named_teams(choices: Choices) -> list[list[str]]:
    """Empty unless the option has names. In a command, `_` joins the words of one."""
    values = (value for key, value in choices.options.items() if _is_the_option(key))
    text = str(next(values, "")).replace("_", " ")
    if not has_names(text):
        return []
    return [[" ".join(name.split()) for name in team.split("+")] for team in text.split(",")]


def written(teams: Sequence[Sequence[str]]) -> str:
    return ",".join("+".join(team) for team in teams).replace(" ", "_")


def with_teams(choices: Choices, teams: Sequence[Sequence[str]]) -> Choices:
    """With no option at all if there is only one name to put in it."""
    others = {key: value for key, value in choices.options.items() if not _is_the_option(key)}
    text = written([team for team in teams if team])
    return choices.model_copy(
        update={"options": others | ({OPTION: text} if has_names(text) else {})}
    )


def grouped(names: Sequence[str], sides: Sequence[int]) -> list[list[str]]:
    pairs = list(zip(names, sides, strict=True))
    return [[name for name, side in pairs if side == team] for team in dict.fromkeys(sides)]


def seated(choices: Choices, names: Sequence[str]) -> Choices:
    """With `sides` for these players. Whoever is not listed joins the smallest team."""
    teams, seats = named_teams(choices), [_key(name) for name in names]
    side_by_name: dict[str, int] = {}
    for side, team in enumerate(teams):
        for name in team:
            if _key(name) not in seats:
                raise RefusalError("В команде назван тот, кого нет за столом.", quoted(name))
            if _key(name) in side_by_name:
                raise RefusalError("Один игрок назван в командах дважды.", quoted(name))
            side_by_name[_key(name)] = side
    for name in seats if teams else ():
        others = _smallest(list(side_by_name.values())) if teams[1:] else 1
        side_by_name.setdefault(name, others)
    sides = tuple(side_by_name[name] for name in seats) if teams else ()
    return choices.model_copy(update={"sides": sides})


def side_of(sides: Sequence[int], player: Player) -> int:
    """Each latecomer joins the team that has had the fewest players."""
    dealt = list(sides)
    while len(dealt) <= player:
        dealt.append(_smallest(dealt))
    return dealt[player]


def _smallest(sides: list[int]) -> int:
    return min(sorted(set(sides)), key=sides.count)


def _is_the_option(key: str) -> bool:
    return key.strip().lower() == OPTION


def _key(name: str) -> str:
    return name.lower().replace("ё", "е")
