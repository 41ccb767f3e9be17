"""The options, the rules and the commands in words."""

from voice_referee.games.chain.market import turns_each
from voice_referee.games.chain.options import FEWEST_SIDES, Options
from voice_referee.games.chain.player.wording import OBSTACLES, ROUNDS
from voice_referee.games.dominoes import TILES
from voice_referee.russian import MOVES, count, sentences

CALIPHS = (
    "Два халифа поспорили, чьи строители лучше. "
    "Мудрец дал им костяшки домино: пусть каждый строит свою цепочку, а там и сравним."
)
_OBSTACLES = "На обход каждого препятствия нужна ещё одна костяшка."
_NO_FINISHER = "Если до финиша никто не дойдёт, победит самая длинная цепочка."
_MATCH = "В матче побеждает тот, кто выиграет больше раундов."
_TIES = {
    "length": "При равной длине решают очки, то есть точки на костяшках.",
    "pips": "Если очков поровну, решает длина.",
}
_CHOSEN: dict[tuple[str, object], str] = {
    ("score", "length"): "Побеждает самая длинная цепочка.",
    ("score", "pips"): "Побеждает цепочка, в которой больше очков.",
    ("reserve", True): "Сброс пойдёт на второй круг.",
    ("reserve", False): "Сброс в игру не вернётся.",
    ("race", 0): "Гонки не будет.",
    ("bends", 0): "Препятствий не будет.",
    ("story", True): "Сначала расскажу про халифов.",
    ("story", False): "Про халифов рассказывать не буду.",
    ("undo", True): "Ходы можно отменять.",
    ("undo", False): "Ходы отменять нельзя.",
}


def describe(options: Options) -> str:
    """The game, with every rule that differs from the usual."""
    changed = options.model_dump(exclude_defaults=True, exclude={"preset"})
    names = dict.fromkeys(["race" if options.race else "score", *changed])
    title = "Это домино «Цепочка»." if options.has_market else "Это классическая «Цепочка»."
    return sentences(title, *(_rule(options, name) for name in names))


def describe_option(options: Options, name: str) -> str:
    if name == "reserve" and options.reserve:  # this wish alone brings the classic game
        return sentences("Цепочка будет классической.", _rule(options, name))
    return describe(options) if name == "preset" else _rule(options, name)


def _rule(options: Options, name: str) -> str:
    if name == "rounds":
        return f"В игре {count(options.rounds, ROUNDS)}."
    if name == "race" and options.race:
        return f"Это гонка «Кто быстрее», длина пути — {count(options.race, TILES)}."
    if name == "bends" and options.bends:
        finish = count(options.finish, TILES)
        return f"На пути {count(options.bends, OBSTACLES)}, с обходами выйдет {finish}."
    if name == "score" and options.has_market:
        return sentences(_CHOSEN[name, options.score], _TIES[options.score])
    if name == "reserve" and options.has_market:
        return "Второго круга не будет."
    if name == "reserve" and options.race:
        return "В гонке сброс всегда идёт на второй круг."
    return _CHOSEN[name, getattr(options, name)]


def help_parts(options: Options) -> list[str]:
    if options.has_market:
        return [
            "В свой ход назовите костяшку или её место: «беру три-пять», «беру вторую». "
            "Если сказать «тяну», я выберу за вас.",
            "Можно спросить: «что на базаре», «какие у меня концы», «какие концы у всех» "
            "или «какой счёт».",
        ]
    choice = "Если костяшка подходит с обеих сторон, назовите число на нужном конце."
    return [
        sentences("В свой ход говорите слово «тяну».", "" if options.race else choice),
        "Можно спросить: «какая у меня цепочка», «какие у меня концы», «какой счёт» "
        "или «сколько осталось костяшек».",
    ]


def rules_parts(options: Options) -> list[str]:
    parts = _market_rules(options) if options.has_market else _classic_rules(options)
    return [part for part in (CALIPHS, *parts) if part]


def _market_rules(options: Options) -> list[str]:
    return [
        "Каждый получает костяшку и строит от неё цепочку. На базаре лежат открытыми три "
        "костяшки, а если игроков больше двух, то четыре. Остальные в мешке.",
        "В свой ход возьмите с базара костяшку, у которой число совпадает с концом вашей цепочки. "
        "Можно забрать и ту, что нужна сопернику.",
        "Если ничего не подходит, тянут из мешка наугад. Базар я пополняю, а костяшки, "
        "которые никому не нужны, возвращаю в мешок.",
        "В гонке «Кто быстрее» цепочка растёт только с одного конца. Побеждает тот, кто первым "
        "дойдёт до финиша, но ходов у всех поровну."
        if options.race
        else "",
        _OBSTACLES if options.bends else "",
        f"На весь путь даётся {count(turns_each(options, FEWEST_SIDES), MOVES)}. "
        f"{_NO_FINISHER} {_TIES['length']}"
        if options.race
        else f"Ходов у всех поровну. {_rule(options, 'score')}",
        "Если и длина, и очки равны, решает самая крупная костяшка в цепочке.",
        f"{_MATCH} Если поровну, решают очки за весь матч." if options.rounds > 1 else "",
    ]


def _classic_rules(options: Options) -> list[str]:
    return [
        "Костяшки домино лежат на базаре точками вниз. Каждый получает одну и строит от неё "
        "свою цепочку.",
        "Тянут по очереди. Если число на костяшке совпало с концом цепочки, цепочка растёт. "
        "Если нет, костяшка уходит в сброс.",
        "В гонке цепочка растёт только с одного конца. Побеждает тот, кто первым дойдёт до "
        "финиша, но ходов у всех поровну."
        if options.race
        else "Если костяшка подходит с обеих сторон, конец выбираете вы.",
        _OBSTACLES if options.bends else "",
        "Когда базар опустеет, сброс перемешают и пройдут ещё раз." if options.laps > 1 else "",
        _NO_FINISHER
        if options.race
        else f"{_CHOSEN['score', options.score]} Если поровну, то ничья.",
        _MATCH if options.rounds > 1 else "",
    ]
