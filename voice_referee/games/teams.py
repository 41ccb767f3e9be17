"""Teams as people write them, `Соня+Тимур,Мама+Папа`, and as the number of each seat's team."""

from collections.abc import Sequence

from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices, Player
from voice_referee.russian import name_key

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
    """With `sides` for these players.

    The table may have changed since the teams were named. Whoever has gone is passed over, and
    whoever is new joins the smallest team, or stands against the only one.
    """
    seats = list(map(name_key, names))
    listed = [[key for key in map(name_key, team) if key in seats] for team in named_teams(choices)]
    teams = list(filter(None, listed))
    side_by_name = {name: side for side, team in enumerate(teams) for name in team}
    if len(side_by_name) < sum(map(len, teams)):
        raise RefusalError("Один игрок назван в командах дважды.", OPTION)
    for name in seats if teams else ():
        side_by_name.setdefault(name, _smallest(list(side_by_name.values())) if teams[1:] else 1)
    sides = tuple(side_by_name[name] for name in seats) if teams else ()
    return choices.model_copy(update={"sides": sides})


def strangers(choices: Choices, names: Sequence[str]) -> list[str]:
    """Those whom the teams name, and who are none of these."""
    seats = set(map(name_key, names))
    return [name for team in named_teams(choices) for name in team if name_key(name) not in seats]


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
