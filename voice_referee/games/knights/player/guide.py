"""The options, the rules and the commands in words."""

from voice_referee.games.knights.options import Options
from voice_referee.games.knights.player.wording import KNIGHTS, ROUNDS, head_count
from voice_referee.russian import capitalized, count, sentences

_SWITCHES = {
    ("wounds", True): "Каждая победа отнимает у рыцаря одно очко.",
    ("wounds", False): "Победители силу не теряют.",
    ("undo", True): "Ходы можно отменять.",
    ("undo", False): "Ходы отменять нельзя.",
}
_PLOT = "Белые защищают крепость, чёрные её штурмуют."


def describe(options: Options) -> str:
    """The game, with every rule that differs from the usual."""
    names = dict.fromkeys(["army", "rounds", *options.model_dump(exclude_defaults=True)])
    details = (describe_option(options, name) for name in names)
    return sentences("Это домино «Рыцари», классические правила.", _PLOT, *details)


def describe_option(options: Options, name: str) -> str:
    match name:
        case "army" if options.army == "full":
            return f"{capitalized(head_count(options.sizes))}."
        case "army":
            return f"В каждой армии {count(options.sizes[0], KNIGHTS)}."
        case "rounds":
            return f"В битве самое большее {count(options.rounds, ROUNDS)}."
        case "preset":
            return describe(options)
        case "teams":
            return "У каждой армии один командир."
    return _SWITCHES[name, getattr(options, name)]


def help_parts(options: Options) -> list[str]:
    return [
        "Скажите «в бой», и сразится следующая пара. Или назовите вашего рыцаря и чужого, "
        "например «третий против пятого».",
        "Чтобы шло быстрее, скажите «три пары в бой» или «все пары в бой».",
        "Можно спросить: «какой счёт», «мои рыцари», «рыцари противника» или «кто остался».",
    ]


def rules_parts(options: Options) -> list[str]:
    return [
        f"{_PLOT} Каждый рыцарь — костяшка домино. Они стоят под номерами, точками вниз.",
        "Игроки по очереди выбирают пару. У кого больше очков, тот уходит в резерв, а слабый "
        "выбывает. Если очков поровну, выбывают оба.",
        sentences(
            "В новом раунде резерв снова встаёт в строй. Номер у рыцаря прежний, так что "
            "запоминайте сильных.",
            _SWITCHES["wounds", True] if options.wounds else "",
        ),
        "Битва кончается, когда одна армия разбита или оба согласны на мир. "
        + describe_option(options, "rounds"),
        "Побеждает тот, у кого осталось больше рыцарей, а если их поровну, то больше очков.",
    ]
