"""A hint in words. No sentence is a command's wording, because the microphone hears it too."""

from voice_referee.games.labyrinth.player.knowledge.tactics import Decision, Reason
from voice_referee.games.labyrinth.player.wording import BESIDE, TOWARDS

DEEDS = {
    **{f"move {way}": f"шаг {word}" for way, word in TOWARDS.items()},
    **{f"blast {way}": f"взрыв {word}" for way, word in BESIDE.items()},
    **{f"shoot {way}": f"выстрел {word}" for way, word in TOWARDS.items()},
    "swim": "заплыв",
    "dive": "нырок",
    "swap": "обмен",
    "pass": "подождать",
}

# For the last action of an errand, and for a step on the way.
REASONS: dict[Reason, tuple[str, str]] = {
    "explore": ("там могут быть новые клетки", "так ближе к новым клеткам"),
    "last_cell": ("клад, похоже, в том направлении", "это путь туда, где должен быть клад"),
    "treasure": ("в том направлении остался клад", "это путь к оставленному кладу"),
    "map": ("туда ведёт карта из логова", "это путь к кладу по карте из логова"),
    "gate": ("ворота должны быть в том направлении", "это путь к воротам"),
    "find_gate": ("там могут быть ворота", "так ближе к краю, где могут быть ворота"),
    "breach": ("выход можно пробить миной", "так ближе к краю, где можно пробить выход"),
    "hospital": ("лазарет должен быть в том направлении", "это путь в лазарет"),
    "find_hospital": ("там может быть лазарет", "лазарет надо искать на новых клетках"),
    "arsenal": ("нужны мины, а арсенал в том направлении", "нужны мины, а это путь в арсенал"),
    "hunt": ("там, похоже, соперник с кладом", "так ближе к сопернику с кладом"),
    "swap": ("по карте настоящий клад лежит здесь",) * 2,
    "shot": ("там, похоже, соперник",) * 2,
    "wait": ("дорога сейчас закрыта",) * 2,
    "stray": ("ничего нового не видно, лучше сменить место",) * 2,
}


def explain(decision: Decision) -> str:
    reason = REASONS[decision.reason][not decision.direct]
    if decision.pieced and decision.reason == "last_cell":
        reason = f"если сложить куски карты, {reason}"
    if decision.reason == "explore" and decision.command.startswith("blast"):
        reason = "это самый короткий путь к новым клеткам"
    return f"Советую {DEEDS[decision.command]}: {reason}."
