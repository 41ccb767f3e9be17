"""Spoken help and rules, in short parts, about what this game has and nothing else."""

from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.player.description import describe_option
from voice_referee.games.labyrinth.player.glossary import explain
from voice_referee.russian import sentences

SETUP_HELP = (
    "Варианты лабиринта: «детский», «одиночный», «дуэль», «общий», «пиратский» и «Минотавр». "
    "Скажите «шесть на шесть», чтобы задать размер.",
    "Можно играть командой: «все вместе» или «Соня и Тимур против мамы и папы». "
    "Минотавр бывает добрый, сердитый и свирепый.",
    "Можно заказать «пять мин», «без ям», «с рекой», «с пистолетами» или «вынести клад».",
    "Есть правила построже: «стена отнимает ход», «раненый выбывает» и «без отмены».",
)


def help_parts(options: Options) -> list[str]:
    mazes = [options, options.for_player(1)]
    special = sentences(
        "Чтобы выстрелить, скажите, например: стреляю влево." if options.pistols else "",
        "В яме можно сказать: ныряю в яму." if any(maze.pits for maze in mazes) else "",
        "В реке можно сказать: плыву." if any(maze.river != "none" for maze in mazes) else "",
        "Для обмена скажите: меняю клад." if any(maze.fakes for maze in mazes) else "",
    )
    parts = [
        "Чтобы шагнуть, назовите сторону: вверх, вниз, влево или вправо. "
        "Для взрыва скажите, например: взрываю стену слева. Чтобы пропустить ход, скажите: пас.",
        special,
        sentences(
            "Чтобы узнать, где опасность, скажите: прислушаться." if options.listening else "",
            "Можно спросить: где Минотавр." if options.has_minotaur else "",
            "О времени спросите так: сколько осталось факелов." if options.torches else "",
            "Другу на своей клетке можно помочь словами: передаю мину."
            if options.teams != "none"
            else "",
        ),
        "Можно спросить: где я, что вокруг, сколько у меня мин, как вернуться к старту. "
        "Если трудно, скажите: подскажи. Клетку можно отметить словами: запомни это место.",
    ]
    return [part for part in parts if part]


def rules_parts(options: Options) -> list[str]:
    terms = {
        "minotaur": options.has_minotaur,
        "lair": options.has_minotaur,
        "torch": options.torches,
        "sense": options.listening,
        "team": options.teams != "none",
        "warmth": options.warmth,
    }
    explained = filter(None, (explain(options, topic) for topic in terms if terms[topic]))
    parts = [_basics(options), *(term.meaning for term in explained)]
    parts += [_mines(options), _company(options), _carrying(options)]
    for maze in (options, options.for_player(1)):
        parts += [_pits(maze), _arsenal(maze), _river(maze), _dens(maze), _infection(maze)]
    return [part for part in dict.fromkeys(parts) if part]


def _say(options: Options, *names: str) -> str:
    return sentences(*(describe_option(options, name) for name in names))


def _basics(options: Options) -> str:
    return sentences(
        "Лабиринт вижу только я. Вы называете сторону, шагаете на одну клетку и слышите, что там.",
        _say(options, "wall_ends_turn", "goal"),
        "Клад спрятан далеко от старта." if options.treasure_distance(1) else "",
    )


def _mines(options: Options) -> str:
    return sentences(
        "Мина убирает стену навсегда, и вы сразу проходите. Взрыв отнимает ход.",
        _say(options, "outer_walls", "stranded"),
    )


def _company(options: Options) -> str:
    if options.separate_mazes:
        return "У каждого свой лабиринт. Побеждает тот, кто справится раньше."
    if options.preset == "solo":
        return "Чем меньше ходов, тем лучше."
    if options.teams == "together":
        return ""
    who = "Двоим" if options.teams == "none" else "Соперникам"
    crowd = f"{who} на одной клетке не встать, и по ответу не понять, мешает стена или игрок."
    if not options.pistols:
        return crowd
    wound = _say(options, "hit" if options.hit == "out" else "skip_turns")
    return sentences(crowd, "Выстрел отнимает ход и патрон.", _say(options, "shot_range"), wound)


def _carrying(options: Options) -> str:
    if options.goal == "find":
        return ""
    fakes = options.fakes or options.for_player(1).fakes
    return sentences(
        "Клад берётся сам. С ним нужно шагнуть в ворота во внешней стене.",
        "Раненый роняет клад." if options.pistols and options.teams != "together" else "",
        "Ложный клад не отличить, пока его не вынесешь. Нести можно только один." if fakes else "",
    )


def _pits(options: Options) -> str:
    if not options.pits:
        return ""
    return sentences(
        "Яма переносит в другую яму.",
        _say(options, "pit_links"),
        "Из ямы можно выйти обычным шагом или нырнуть в неё снова.",
    )


def _arsenal(options: Options) -> str:
    if not options.arsenals:
        return ""
    stock = ["arsenal_mines", "arsenal_bullets"] if options.pistols else ["arsenal_mines"]
    return _say(options, *([] if options.arsenal == "refill" else stock), "arsenal")


def _river(options: Options) -> str:
    if options.river == "none":
        return ""
    return sentences(
        _say(options, "river"),
        "Из неё можно выйти или проплыть одну клетку по течению, даже под стеной.",
        _say(options, "river_drift") if options.river_drift else "",
    )


def _dens(options: Options) -> str:
    if not (options.skip_dens or options.map_dens or options.sick_dens):
        return ""
    return sentences(
        "Логово действует на каждого один раз.",
        "В логове с ловушкой приходится ждать." if options.skip_dens else "",
        "Логово с картой подскажет, где настоящий клад." if options.map_dens else "",
    )


def _infection(options: Options) -> str:
    if not options.sick_dens:
        return ""
    return sentences(
        "В логове с заразой игрок заболевает.",
        _say(options, "infection_turns"),
        "Лазарет недалеко от логова." if options.keeps_distances else "",
        "Кто не успеет, выбывает. Второй раз заболеть нельзя.",
    )
