"""The options in words: the whole game before it starts, and one option when it is set."""

from voice_referee.games.labyrinth.options import Features, Options
from voice_referee.games.labyrinth.player.wording import (
    BULLETS,
    MINES,
    TURNS,
    ammunition,
    amount,
    by_cells,
)
from voice_referee.games.labyrinth.presets import PRESETS
from voice_referee.russian import Noun, capitalized, cardinal, count, listing, sentences

_COUNTED = {
    "mines": MINES,
    "bullets": BULLETS,
    "pits": Noun("яма", "ямы", "ям", "f"),
    "arsenals": Noun("арсенал", "арсенала", "арсеналов"),
    "gates": Noun("выход", "выхода", "выходов"),
    "fakes": Noun("ложный клад", "ложных клада", "ложных кладов"),
    "skip_dens": Noun("логово с ловушкой", "логова с ловушкой", "логов с ловушкой", "n"),
    "map_dens": Noun("логово с картой", "логова с картой", "логов с картой", "n"),
    "sick_dens": Noun("логово с заразой", "логова с заразой", "логов с заразой", "n"),
    "hospitals": Noun("лазарет", "лазарета", "лазаретов"),
}
_DENS = Noun("логово", "логова", "логов", "n")
_CHOSEN: dict[str, dict[object, str]] = {
    "goal": {"find": "Нужно найти клад.", "carry": "Нужно найти клад и вынести его за ворота."},
    "wall_ends_turn": {
        True: "Если пройти нельзя, ход пропадает.",
        False: "Если пройти нельзя, можно пробовать снова.",
    },
    "outer_walls": {
        "solid": "Внешнюю стену взорвать нельзя.",
        "breakable": "Взрыв пробивает во внешней стене ворота.",
    },
    "pit_links": {"pairs": "Ямы связаны попарно.", "cycle": "Ямы связаны по кругу."},
    "arsenal": {
        "each": "Арсенал снабжает каждого по одному разу.",
        "first": "Арсенал снабжает только первого гостя.",
        "refill": "Арсенал всякий раз пополняет запас до начального.",
    },
    "stranded": {
        "spare_mine": "Кто заперт без мин, получает запасную.",
        "out": "Кто заперт без мин, выбывает.",
    },
    "shot_range": {
        "line": "Пуля летит до первой преграды.",
        "adjacent": "Пуля долетает только до соседней клетки.",
    },
    "hit": {"skip": "Раненый остаётся в игре.", "out": "Раненый покидает игру."},
    "river": {
        "none": "Лабиринт будет сухим.",
        "line": "Река течёт от края до края.",
        "loop": "Река течёт по кольцу.",
    },
    "undo": {True: "Ход можно отменить.", False: "Ход отменить нельзя."},
}


def describe(options: Options) -> str:
    title = PRESETS[options.preset].title
    if options.second_maze is None:
        mazes = f"{title}, {_size(options)}{_contents(options)}."
    else:
        first, second = (_size(maze) + _contents(maze) for maze in (options, options.second_maze))
        mazes = f"{title}, первый лабиринт {first}. Второй {second}."
    stock = ammunition(options.mines, options.bullets)
    return sentences(
        mazes,
        "У каждого свой лабиринт." if options.separate_mazes and not options.second_maze else "",
        f"В запасе {stock}." if stock else "Мин нет.",
        describe_option(options, "goal"),
    )


def describe_option(options: Options, name: str) -> str:
    if name in _CHOSEN:
        return _CHOSEN[name][getattr(options, name)]
    if name in _COUNTED:
        number, noun = getattr(options, name), _COUNTED[name]
        return f"Будет {count(number, noun)}." if number else f"{capitalized(noun.many)} не будет."
    skips, drift = options.skip_turns, options.river_drift
    return {
        "preset": f"Будет {PRESETS[options.preset].title.lower()}.",
        "size": f"Поле будет {_size(options)}.",
        "arsenal_mines": f"В арсенале {amount(options.arsenal_mines, MINES)}.",
        "arsenal_bullets": f"В арсенале {amount(options.arsenal_bullets, BULLETS)}.",
        "skip_turns": (
            f"Рана или ловушка отнимает {count(skips, TURNS)}."
            if skips
            else "Рана и ловушка ходов не отнимают."
        ),
        "infection_turns": f"В лазарет нужно успеть за {count(options.infection_turns, TURNS)}.",
        "river_drift": f"Вода уносит {by_cells(drift)}." if drift else "Вода никого не уносит.",
    }[name]


def _size(maze: Features) -> str:
    return f"{cardinal(maze.width)} на {cardinal(maze.height)}"


def _contents(maze: Features) -> str:
    numbers = [
        *((getattr(maze, name), _COUNTED[name]) for name in ("pits", "arsenals", "gates", "fakes")),
        (maze.skip_dens + maze.map_dens + maze.sick_dens, _DENS),
        (maze.hospitals, _COUNTED["hospitals"]),
    ]
    things = [
        noun.one if number == 1 else count(number, noun) for number, noun in numbers if number
    ]
    things += {"none": [], "line": ["река"], "loop": ["река кольцом"]}[maze.river]
    return f": {listing(things)}" if things else ""
