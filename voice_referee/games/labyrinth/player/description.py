"""The options in words: the whole game before it starts, and one option when it is set."""

from voice_referee.games.labyrinth.options import Features, Options
from voice_referee.games.labyrinth.player.wording import (
    BULLETS,
    MINES,
    TORCHES,
    TURNS,
    ammunition,
    amount,
    by_cells,
)
from voice_referee.games.labyrinth.presets import PRESETS
from voice_referee.games.labyrinth.tempers import temper_of
from voice_referee.russian import (
    ROUNDS,
    Noun,
    capitalized,
    cardinal,
    count,
    listing,
    ordinal,
    sentences,
)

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
# What `describe` tells in its own way. Every other rule goes through `describe_option`.
_ALWAYS_TOLD = {"preset", "width", "height", "goal", "river", "drawn", "second_maze", *_COUNTED}
_ALWAYS_TOLD |= {"sides", "minotaur", "torches"}
_DEN_KINDS = ("skip_dens", "map_dens", "sick_dens")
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
        "none": "Речки не будет.",
        "line": "Река течёт от края до края.",
        "loop": "Река течёт по кольцу.",
    },
    "undo": {True: "Ход можно отменить.", False: "Ход отменить нельзя."},
    "teams": {
        "none": "Каждый играет сам за себя.",
        "together": "Играем одной командой, и победа общая.",
        "two": "Играем командами.",
    },
    "listening": {True: "Можно потратить ход и прислушаться.", False: "Прислушиваться нельзя."},
    "warmth": {
        True: "Буду говорить, теплее стало или холоднее.",
        False: "Подсказок про тепло и холод не будет.",
    },
    "landmarks": {True: "У клеток будут приметы.", False: "Примет у клеток не будет."},
}
_MINOTAURS = {
    "none": "Минотавра не будет.",
    "easy": "Минотавр добрый: кого догонит, зовёт пить чай.",
    "normal": "Минотавр сердитый: кого поймает, уносит в логово.",
    "hard": "Минотавр свирепый: кого поймает, уносит в логово.",
}


def describe(options: Options) -> str:
    """The game, with every rule that differs from its preset."""
    title, usual = PRESETS[options.preset].title, _usual(options)
    if options.second_maze is None:
        mazes = f"{title}, {_size(options)}{_contents(options, usual)}."
    else:
        first, second = (_size(it) + _contents(it, usual) for it in (options, options.second_maze))
        mazes = f"{title}, первый лабиринт {first}. Второй {second}."
    stock = ammunition(options.mines, options.bullets)
    return sentences(
        mazes,
        "У каждого свой лабиринт." if options.separate_mazes and not options.second_maze else "",
        f"Запас на старте: {stock}." if stock else "",
        _left_out(options, usual),
        describe_option(options, "goal"),
        describe_option(options, "torches") if options.torches else "",
        describe_option(options, "minotaur") if options.has_minotaur or usual.has_minotaur else "",
        *(describe_option(options, name) for name in _house_rules(options, usual)),
    )


def describe_option(options: Options, name: str) -> str:
    if name in _CHOSEN:
        return _CHOSEN[name][getattr(options, name)]
    if name in _COUNTED:
        number, noun = getattr(options, name), _COUNTED[name]
        return f"Будет {count(number, noun)}." if number else f"{capitalized(noun.many)} не будет."
    if name == "minotaur":
        return sentences(_MINOTAURS[options.minotaur], gait(options) * options.has_minotaur)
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
        "torches": (
            f"На всё про всё {count(options.torches, TORCHES)}, {_burning(options)}."
            if options.torches
            else "Факелов не будет, спешить некуда."
        ),
        "torch_rounds": f"Факел горит {count(options.torch_rounds, ROUNDS)}.",
        "river_drift": (
            f"Река относит вошедшего {by_cells(drift)}." if drift else "Река никого не уносит."
        ),
    }[name]


def gait(options: Options) -> str:
    """The rule by which the Minotaur walks."""
    still = ordinal(temper_of(options).strides + 1)
    return f"После круга он делает шаг к ближайшему игроку, а каждый {still} круг стоит."


def _burning(options: Options) -> str:
    each = "каждый" if options.torches > 1 else "он"
    return f"{each} горит {count(options.torch_rounds, ROUNDS)}"


def _usual(options: Options) -> Options:
    """What the preset gives in a maze of this size when nothing else is chosen."""
    usual = Options.model_validate({"preset": options.preset, **PRESETS[options.preset].options})
    turns = 2 * (options.width + options.height)
    derived: dict[str, object] = {
        "infection_turns": turns,
        "generator": options.generator,
    }  # that one is no rule
    derived["torch_rounds"] = options.torch_rounds if options.torches else usual.torch_rounds
    derived["listening"] = usual.listening or options.has_minotaur
    # Two pits are linked alike either way, and the drawing's way is nobody's choice.
    links = {"pit_links": options.pit_links} if options.drawn and options.pits < 3 else {}
    return usual.model_copy(update={**derived, **links})


def _house_rules(options: Options, usual: Options) -> list[str]:
    rules = (name for name in Options.model_fields if name not in _ALWAYS_TOLD)
    return [name for name in rules if getattr(options, name) != getattr(usual, name)]


def _left_out(options: Options, usual: Options) -> str:
    """What the preset has and this game lacks. A drawing owes the preset no features."""
    names = ("mines", "bullets") if options.drawn else _COUNTED
    things = [
        _COUNTED[name].many for name in names if getattr(usual, name) and not getattr(options, name)
    ]
    if options.river == "none" != usual.river and not options.drawn:
        things.append("речки")
    return f"{capitalized(listing(things))} нет." if things else ""


def _size(maze: Features) -> str:
    return f"{cardinal(maze.width)} на {cardinal(maze.height)}"


def _contents(maze: Features, usual: Features) -> str:
    dens = [(getattr(maze, name), _COUNTED[name]) for name in _DEN_KINDS]
    if all(getattr(maze, name) == getattr(usual, name) for name in _DEN_KINDS):
        dens = [(sum(number for number, _ in dens), _DENS)]
    numbers = [
        *((getattr(maze, name), _COUNTED[name]) for name in ("pits", "arsenals", "gates", "fakes")),
        *dens,
        (maze.hospitals, _COUNTED["hospitals"]),
    ]
    things = [
        noun.one if number == 1 else count(number, noun) for number, noun in numbers if number
    ]
    things += {"none": [], "line": ["река"], "loop": ["река кольцом"]}[maze.river]
    return f": {listing(things)}" if things else ""
