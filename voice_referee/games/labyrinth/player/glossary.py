"""Each word of the Labyrinth in a sentence or two, true to the options."""

from voice_referee.games.contract import Term
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.player.description import describe_option, gait
from voice_referee.games.labyrinth.player.wording import TURNS, ammunition
from voice_referee.games.labyrinth.tempers import CAPTIVE_ROUNDS, temper_of
from voice_referee.russian import ROUNDS, capitalized, count, sentences

_VARIANTS = {
    "labyrinth": "Лабиринт вижу только я. Вы называете сторону, слышите, что там, и ищете клад.",
    "solo": "В одиночной игре вы ищете клад сами. Чем меньше ходов, тем лучше.",
    "duel": "В дуэли играют двое, и у каждого свой лабиринт. Побеждает тот, кто справится раньше.",
    "party": "В общем лабиринте все ищут один клад и могут стрелять друг в друга.",
    "pirate": "В пиратском лабиринте клад нужно вынести за ворота. "
    "Там есть река, логова и ложные клады.",
    "kids": "Детский лабиринт маленький, без ям и пистолетов. Его можно пройти без взрывов.",
}


def explain(options: Options, topic: str) -> Term | None:
    if topic in _VARIANTS:
        return Term(_VARIANTS[topic])
    # In a drawn duel, a thing that is in either maze is in the game.
    terms = [_terms(options.for_player(player)).get(topic) for player in (0, 1)]
    return next((term for term in terms if term and not term.absence), terms[0])


def _terms(options: Options) -> dict[str, Term]:
    groups = (_moves, _weapons, _places, _dens, _goal, _hunt, _aids)
    terms = {topic: term for group in groups for topic, term in group(options).items()}
    # To those who play with the Minotaur and no dens, «логово» is his.
    return (
        terms | {"den": terms["lair"]} if options.has_minotaur and terms["den"].absence else terms
    )


def _term(*meaning: str, present: object = True, lacking: str = "") -> Term:
    return Term(sentences(*meaning), "" if present else f"В этой игре {lacking} нет.")


def _moves(options: Options) -> dict[str, Term]:
    retry, outer = (describe_option(options, name) for name in ("wall_ends_turn", "outer_walls"))
    return {
        "cell": _term("Лабиринт разбит на клетки, как лист в тетради. Один шаг — одна клетка."),
        "start": _term("Старт — клетка, с которой вы начали. Её место в лабиринте — секрет."),
        "wall": _term("Через стену не пройти, но внутреннюю можно взорвать миной.", retry),
        "outer_wall": _term("Внешняя стена окружает весь лабиринт.", outer),
        "pass": _term("Пас — это пропуск хода: вы остаётесь на месте. Так можно в любой ход."),
    }


def _weapons(options: Options) -> dict[str, Term]:
    mine = sentences(
        "Мина убирает стену навсегда, и вы сразу проходите. Взрыв отнимает ход.",
        describe_option(options, "outer_walls"),
    )
    wound = _wound(options)
    return {
        "mine": Term(mine, "" if options.mines else "В этой игре начинают без мин."),
        "spare_mine": _term(
            "Запасную мину получает тот, кто заперт без мин и не может дойти до цели.",
            present=options.stranded == "spare_mine",
            lacking="запасных мин",
        ),
        "bullet": _term(
            "Выстрел отнимает ход и патрон.",
            describe_option(options, "shot_range"),
            "Минотавра она оглушает." if options.has_minotaur else "",
            "" if options.teams == "together" else wound,
            present=options.pistols,
            lacking="пистолетов",
        ),
        "wound": _term(
            "Ранен тот, в кого попала пуля.",
            wound,
            "Клад он роняет." if options.goal == "carry" else "",
            present=options.pistols,
            lacking="пистолетов",
        ),
    }


def _wound(options: Options) -> str:
    if options.hit == "out" or not options.skip_turns:
        return describe_option(options, "hit")
    return f"Раненый теряет {count(options.skip_turns, TURNS)}."


def _places(options: Options) -> dict[str, Term]:
    has_river = options.river != "none"
    return {
        "pit": _term(
            "Яма переносит в другую яму, всегда в одну и ту же.",
            describe_option(options, "pit_links") if options.pits > 2 else "",
            "Из неё можно выйти обычным шагом или нырнуть снова.",
            present=options.pits,
            lacking="ям",
        ),
        "arsenal": _term(_arsenal(options), present=options.arsenals, lacking="арсенала"),
        "river": _term(
            describe_option(options, "river") if has_river else "Река занимает несколько клеток.",
            "Из неё можно выйти или проплыть одну клетку по течению, даже под стеной.",
            describe_option(options, "river_drift") if options.river_drift else "",
            present=has_river,
            lacking="речки",
        ),
    }


def _arsenal(options: Options) -> str:
    if options.arsenal == "refill":
        return "Арсенал — это склад: он всякий раз пополняет ваш запас до начального."
    stock = ammunition(options.arsenal_mines, options.arsenal_bullets * options.pistols)
    if not stock:
        return "Арсенал — это склад, но сейчас он пуст."
    whom = "каждому по одному разу" if options.arsenal == "each" else "только первому гостю"
    return f"Арсенал — это склад, в нём {stock}. Выдают их {whom}."


def _dens(options: Options) -> dict[str, Term]:
    skips, time = options.skip_turns, count(options.infection_turns, TURNS)
    effects = {
        "skip_dens": f"отнимает {count(skips, TURNS)}" if skips else "ходов не отнимает",
        "map_dens": "подсказывает, где настоящий клад",
        "sick_dens": "гонит в лазарет",
    }
    kinds = {"skip_dens": "ловушка", "map_dens": "карта", "sick_dens": "зараза"}
    here = [f"{kinds[name]} {effects[name]}" for name in kinds if getattr(options, name)]
    once = "Логово действует на каждого один раз."
    return {
        "den": _term(
            once,
            capitalized(f"{'; '.join(here)}.")
            if here
            else "В нём бывает ловушка, карта или зараза.",
            present=here,
            lacking="логов",
        ),
        "trap": _term(
            f"Логово с ловушкой {effects['skip_dens']}.",
            "На каждого действует один раз.",
            present=options.skip_dens,
            lacking="ловушек",
        ),
        "map_den": _term(
            f"Логово с картой {effects['map_dens']}, каждому по одному разу.",
            present=options.map_dens,
            lacking="такого логова",
        ),
        "infection": _term(
            "В логове с заразой игрок заболевает.",
            f"Кто не дойдёт до лазарета за {time}, тот выбывает.",
            present=options.sick_dens,
            lacking="заразы",
        ),
        "hospital": _term(
            "Лазарет лечит от заразы, и второй раз заболеть нельзя.",
            f"Успеть туда нужно за {time}." if options.sick_dens else "",
            present=options.hospitals,
            lacking="лазарета",
        ),
    }


def _goal(options: Options) -> dict[str, Term]:
    carry, breakable = options.goal == "carry", options.outer_walls == "breakable"
    return {
        "treasure": _term(
            "Клад спрятан в одной из клеток.",
            "Побеждает тот, кто вынесет его за ворота."
            if carry
            else "Побеждает тот, кто первым до него дойдёт.",
            "Бывают и ложные клады." if options.fakes else "",
        ),
        "fake": _term(
            "Ложный клад не отличить от настоящего, пока не вынесешь его за ворота.",
            "Нести можно только один клад, а встретив другой, можно их поменять.",
            present=options.fakes,
            lacking="ложных кладов",
        ),
        "gate": _term(
            "Ворота — это проём во внешней стене.",
            "Через них выносят клад, а без клада не выйти."
            if carry
            else "Они нужны, только когда клад надо вынести.",
            "Их можно пробить миной." if breakable else "",
            present=options.gates or breakable,
            lacking="ворот",
        ),
    }


def _hunt(options: Options) -> dict[str, Term]:
    temper = temper_of(options)
    held = "Гость" if temper.gentle else "Пленник"
    return {
        "minotaur": _term(
            "Минотавр — хозяин лабиринта, с бычьей головой.",
            gait(options),
            "Его слышно за три шага. Он идёт на шум взрыва, засыпает от пули и не заходит в воду.",
            present=options.has_minotaur,
            lacking="его",
        ),
        "lair": _term(
            f"{held} сидит в логове Минотавра {count(CAPTIVE_ROUNDS, ROUNDS)}.",
            "Друг может прийти и выручить его раньше. В самом логове Минотавр никого не ловит.",
            present=options.has_minotaur,
            lacking="Минотавра",
        ),
        "torch": _term(
            "Факелы отмеряют время: когда догорит последний, игра проиграна.",
            describe_option(options, "torch_rounds"),
            "Когда Минотавр кого-то ловит, один факел гаснет."
            if options.has_minotaur and not temper.gentle
            else "",
            present=options.torches,
            lacking="факелов",
        ),
        "sense": _term(
            "Кто прислушивается, тратит ход и узнаёт, в какой стороне Минотавр, ворота и вода.",
            present=options.listening,
            lacking="такого хода",
        ),
    }


def _aids(options: Options) -> dict[str, Term]:
    return {
        "team": _term(
            "Команда побеждает вместе. Друзья не мешают друг другу пройти и не стреляют в своих.",
            "На одной клетке они могут передать мину, патрон или клад.",
            present=options.teams != "none",
            lacking="команд",
        ),
        "warmth": _term(
            "Теплее значит, что дорога до клада стала короче, а холоднее — что длиннее.",
            "С кладом в руках так же ищут ворота." if options.goal == "carry" else "",
            present=options.warmth,
            lacking="таких подсказок",
        ),
        "landmark": _term(
            "Примета помогает узнать клетку: лужа или мышка всегда на своём месте.",
            present=options.landmarks,
            lacking="примет",
        ),
        "mark": _term(
            "Метка запоминает клетку, и потом я подскажу дорогу к ней. Хода она не отнимает."
        ),
    }
