"""A siege's options, rules and commands in words."""

from voice_referee.games.knights.options import FORMATIONS, Options
from voice_referee.games.knights.player.siege import glossary, wording
from voice_referee.games.knights.siege.castle import Castle
from voice_referee.russian import sentences


def describe(options: Options) -> str:
    return sentences(
        "Это домино «Рыцари», осада крепости.",
        describe_option(options, "rounds"),
        "" if options.undo else describe_option(options, "undo"),
    )


def describe_option(options: Options, name: str) -> str:
    match name:
        case "preset":
            return describe(options)
        case "rounds":
            return wording.tasks(options, Castle())
        case "undo":
            return "Ходы можно отменять." if options.undo else "Ходы отменять нельзя."
        case "teams":
            return "Команды будут, когда игроков станет трое или четверо."
    return "Это правило есть только у классических рыцарей."


def help_parts(options: Options) -> list[str]:
    return [
        "Белые ставят стража: «самого сильного на левые ворота», «самого слабого на главные» "
        "или «любого на правые». А если сказать «в бой», я выберу за вас.",
        "Чёрные называют строй и ворота: «клином на левые ворота». Можно идти и свиньёй, "
        "отрядами или россыпью.",
        "До штурма чёрные могут сказать: «разведка на правые ворота».",
        "Можно спросить: «кто у ворот», «какой строй наготове», «какой счёт» или «что такое клин».",
    ]


def rules_parts(options: Options) -> list[str]:
    wedge, boar, squads, scatter = glossary.VIRTUES.values()
    return [
        "Белые защищают крепость, чёрные её штурмуют. Ворот трое: левые, главные и правые. "
        + wording.tasks(options, Castle()),
        "Стражи — это костяшки домино, точками вниз. Сначала у всех ворот по одному, и в свой "
        f"ход белые добавляют ещё одного. {glossary.RELIEF}",
        glossary.POSTING,
        sentences("Чёрные выбирают ворота и строй.", wedge, boar),
        sentences(squads, scatter, glossary.RESTING),
        sentences(*map(wording.rule, FORMATIONS)),
        glossary.SCOUTING,
    ]
