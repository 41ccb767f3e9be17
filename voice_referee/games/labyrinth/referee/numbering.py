"""A number for a generated maze and its rules, which a spoken code stands for.

The tables here and the generator are what a code's version means. A change to either that alters
the maze of any number needs a new `VERSION`; the tests have fixed examples that show it.
"""

from contextlib import suppress
from itertools import combinations

from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices, Numbered
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.referee.configuration import configure

VERSION = 0
# A game with no seed chosen gets one below the first. Up to the second, only plain rules fit.
SEEDS, _LONG_SEEDS = 10_000, 1_000_000

_Setting = tuple[str, str | int | bool]
_BASES: list[tuple[str, tuple[_Setting, ...], int]] = [
    ("solo", (), 1),
    ("duel", (), 2),
    *(("party", (), players) for players in range(2, 9)),
    *((preset, (), players) for preset in ("pirate", "kids") for players in range(1, 9)),
    *(
        ("minotaur", (("minotaur", level),), players)
        for level in ("easy", "normal", "hard")
        for players in range(1, 9)
    ),
]
_SIDES = (0, *range(3, 13))  # 0 is the usual one
_CHANGES: tuple[_Setting, ...] = (
    *(("mines", mines) for mines in (0, 1, 2, 3, 4, 5, 10)),
    *(("pits", pits) for pits in (0, 2, 3, 4)),
    *(("bullets", bullets) for bullets in (0, 1, 3, 5)),
    *(("arsenals", 0), ("arsenals", 2), ("fakes", 0), ("fakes", 1), ("gates", 1), ("gates", 2)),
    *(("river", "none"), ("river", "line"), ("river", "loop"), ("river_drift", 1)),
    *(("goal", "find"), ("goal", "carry"), ("hit", "out"), ("outer_walls", "breakable")),
    *(("teams", "none"), ("teams", "together"), ("teams", "two"), ("torches", 0)),
    *(("minotaur", "easy"), ("minotaur", "normal"), ("minotaur", "hard")),
    *(("skip_dens", 1), ("map_dens", 1), ("sick_dens", 0), ("undo", False)),
    *(("wall_ends_turn", True), ("warmth", True), ("warmth", False), ("landmarks", True)),
    ("landmarks", False),
)
_VARIATIONS = [*((each,) for each in _CHANGES), *combinations(_CHANGES, 2)]
_PLAIN = len(_BASES) * len(_SIDES)
# The numbers run through plain rules with any seed, and then through the variations.
COUNT = _PLAIN * (_LONG_SEEDS + SEEDS * len(_VARIATIONS))


def number_of(options: Options, players: int, seed: int) -> int:
    """Raises `RefusalError` with the cause if there is none."""
    if options.drawn:
        raise RefusalError("У нарисованного лабиринта кода нет. Его передают файлом или ссылкой.")
    if all(preset != options.preset for preset, _, _ in _BASES):
        raise RefusalError("У этого режима кода нет.")
    wanted = options.model_copy(update={"sides": ()})
    fitting = [it for it in _VARIATIONS if all(getattr(options, key) == v for key, v in it)]
    for variation in (
        ((), *fitting) if options.teams_among(players) == wanted.teams_among(players) else ()
    ):
        for plain in _plain_rules_like(options, players):
            if _configured(_choices(plain, variation)) == wanted:
                return _number(plain, variation, seed)
    raise RefusalError("Эти правила в код не помещаются: слишком многое в них изменено.")


def numbered(number: int) -> Numbered | None:
    """None if the number stands for nothing that can be played."""
    if not 0 <= number < COUNT:
        return None
    rest, plain = divmod(number, _PLAIN)
    index, seed = divmod(rest - _LONG_SEEDS, SEEDS)
    is_plain = rest < _LONG_SEEDS
    choices = _choices(plain, () if is_plain else _VARIATIONS[index])
    return Numbered(choices, rest if is_plain else seed) if _configured(choices) else None


def _number(plain: int, variation: tuple[_Setting, ...], seed: int) -> int:
    if not 0 <= seed < (SEEDS if variation else _LONG_SEEDS):
        raise RefusalError(
            "Номер этой партии в код не помещается. У следующей код будет.", "--seed"
        )
    rest = _LONG_SEEDS + _VARIATIONS.index(variation) * SEEDS + seed if variation else seed
    return rest * _PLAIN + plain


def _plain_rules_like(options: Options, players: int) -> list[int]:
    bases = (at for at, it in enumerate(_BASES) if (it[0], it[2]) == (options.preset, players))
    return [at * len(_SIDES) + side for at in bases for side in (0, _SIDES.index(options.width))]


def _choices(plain: int, variation: tuple[_Setting, ...]) -> Choices:
    (preset, level, players), side = _BASES[plain // len(_SIDES)], _SIDES[plain % len(_SIDES)]
    size = {"size": f"{side}x{side}"} if side else {}
    return Choices(
        preset=preset, options={**dict(level), **size, **dict(variation)}, dealt_for=players
    )


def _configured(choices: Choices) -> Options | None:
    with suppress(RefusalError):
        return configure(choices, choices.dealt_for)
    return None
