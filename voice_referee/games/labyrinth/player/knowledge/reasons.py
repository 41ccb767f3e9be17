"""A hint in words. No sentence is a command's wording, because the microphone hears it too."""

from voice_referee.games.labyrinth.player.knowledge.tactics import Decision, Reason
from voice_referee.games.labyrinth.player.wording import BESIDE, TOWARDS

DEEDS = {
    **{f"move {way}": f"шаг {word}" for way, word in TOWARDS.items()},
    **{f"blast {way}": f"взрыв {word}" for way, word in BESIDE.items()},
    **{f"shoot {way}": f"выстрел {word}" for way, word in TOWARDS.items()},
    "swim": "по течению",
    "dive": "прыжок в яму",
    "swap": "обмен клада",
    "pass": "пропуск хода",
    "sense": "ход на слух",
}
_ADVICE = {
    **{f"move {way}": f"шагнуть {word}" for way, word in TOWARDS.items()},
    **{f"blast {way}": f"взрывать {word}" for way, word in BESIDE.items()},
    **{f"shoot {way}": f"стрелять {word}" for way, word in TOWARDS.items()},
    "swim": "плыть по течению",
    "dive": "нырнуть в яму",
    "swap": "поменять клад",
    "pass": "пропустить ход",
    "sense": "прислушаться",
}

# For the last action of an errand, and for a step on the way.
REASONS: dict[Reason, tuple[str, str]] = {
    "explore": ("этот путь ещё не разведан", "так ближе к неразведанным местам"),
    "last_cell": ("похоже, что клад там", "так ближе к месту, где должен быть клад"),
    "treasure": ("там остался клад", "это путь к оставленному кладу"),
    "map": ("туда ведёт карта из логова", "это путь к кладу по карте из логова"),
    "gate": ("там должны быть ворота", "это путь к воротам"),
    "find_gate": ("там могут быть ворота", "так ближе к краю, где могут быть ворота"),
    "breach": ("выход можно пробить миной", "так ближе к краю, где можно пробить выход"),
    "hospital": ("там должен быть лазарет", "это путь в лазарет"),
    "find_hospital": ("там может быть лазарет", "лазарет надо искать в новых местах"),
    "arsenal": ("нужны мины, а там арсенал", "нужны мины, а это путь в арсенал"),
    "hunt": ("там, похоже, соперник с кладом", "так ближе к сопернику с кладом"),
    "escort": ("там друг с кладом, его надо прикрыть", "так ближе к другу с кладом"),
    "warmth": ("там может быть ещё теплее", "в той стороне было теплее"),
    "stun": ("там Минотавр, пуля его оглушит",) * 2,
    "flee": ("надо уходить от Минотавра",) * 2,
    "ambush": ("пусть Минотавр подойдёт под выстрел",) * 2,
    "lure": ("шум уведёт Минотавра от друга с кладом",) * 2,
    "rescue": ("так можно выручить друга из логова",) * 2,
    "draught": ("оттуда тянет сквозняком",) * 2,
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
        reason = "так быстрее всего попасть на новую клетку"
    return f"Советую {_ADVICE[decision.command]}: {reason}."
