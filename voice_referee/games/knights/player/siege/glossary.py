"""The words of a siege, explained."""

from voice_referee.games.contract import Term
from voice_referee.games.dominoes import DOMINO_TERMS
from voice_referee.games.knights.options import FORMATIONS, Formation, Options
from voice_referee.games.knights.player.siege import wording
from voice_referee.games.knights.siege.castle import Castle

VIRTUES: dict[Formation, str] = {
    "wedge": "Клин находит слабого стража, но о сильных ломается.",
    "boar": "Свинья сминает одиночку, но двое крепких её удержат.",
    "squads": "Отряды одолеют двоих средних, но один силач их остановит.",
    "scatter": "Россыпь пробегает мимо тяжёлых силачей, но лёгкий страж её догонит.",
}
POSTING = (
    "Ведущий тайно берёт трёх рыцарей и ставит того, кого велят белые: самого сильного, самого "
    "слабого или любого. Его силу не знает никто."
)
RELIEF = "У ворот помещаются двое: третий сменяет того, кто простоял дольше."
RESTING = "После штурма строй отдыхает, пока не сходят все четыре."
SCOUTING = (
    "Разведчик узнаёт силу одного стража, и ход на это не тратится. У чёрных их два на всю осаду."
)

# The classic game has none of these.
SIEGE_TERMS: dict[str, str] = {
    "siege": "Осада — это игра, где белые расставляют стражу, а чёрные выбирают ворота и строй.",
    "gate": f"В крепости трое ворот: левые, главные и правые. {RELIEF}",
    "guard": f"Страж — это белый рыцарь у ворот. {POSTING}",
    "scout": SCOUTING,
    "formation": f"Чёрные выбирают строй: {wording.formations(FORMATIONS)}. {RESTING}",
    **{str(name): f"{VIRTUES[name]} {wording.rule(name)}" for name in FORMATIONS},
}
_CLASSIC_TERMS = {
    "wound": "Ранение отнимает у рыцаря одно очко за каждую победу.",
    "reserve": "В резерв уходят победители поединков.",
    "peace": "После раунда поединков можно заключить мир.",
}


def explain(options: Options, topic: str) -> Term | None:
    if topic in _CLASSIC_TERMS:
        return Term(_CLASSIC_TERMS[topic], "Это классическое правило, в осаде его нет.")
    tasks = wording.tasks(options, Castle())
    meanings = {
        **DOMINO_TERMS,
        **SIEGE_TERMS,
        "castle": f"Крепость защищают белые. {tasks}",
        "knight": f"Рыцарь — это костяшка домино. {POSTING}",
        "army": "Белая армия охраняет ворота крепости, чёрная их штурмует.",
        "strength": "Сила рыцаря — это сумма точек на его костяшке, от нуля до двенадцати.",
        "fight": "В штурме один строй чёрных идёт на одни ворота, и сила их стражей открывается.",
        "round": f"За раунд белые ставят одного стража, а чёрные идут на штурм. {tasks}",
    }
    return Term(meanings[topic]) if topic in meanings else None
