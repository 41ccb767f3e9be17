"""Answers to «сколько у меня мин» and «почему»."""

from voice_referee.games.address import does, listed, spoken_names, verb_for
from voice_referee.games.contract import Player
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.player.ledger import holdings, torches_left
from voice_referee.games.labyrinth.player.wording import (
    BESIDE,
    TORCHES,
    TOWARDS,
    TURNS,
    LabyrinthTable,
    ammunition,
    has_rivals,
)
from voice_referee.games.labyrinth.tempers import temper_of
from voice_referee.russian import count, sentences

_REFUSALS = {
    "swim": "Плыть можно только в реке.",
    "dive": "Нырнуть можно, только стоя в яме.",
    "swap": "Для обмена нужен один клад в руках и другой на этой же клетке.",
    "sense": "Прислушиваются в игре с Минотавром.",
}
_LEAVING: dict[ev.OutReason, str] = {
    "shot": "В этой игре раненый выбывает.",
    "infection": "Время на дорогу в лазарет вышло.",
    "stranded": "Пути к цели больше нет.",
    "gave_up": "Кто сдаётся, тот выбывает.",
}


def has_left(table: LabyrinthTable, player: Player) -> str:
    return f"{does(spoken_names(table.seats)[player], 'больше не играет')}."


def status(table: LabyrinthTable, player: Player) -> str:
    ledger = holdings(table.options, len(table.seats), table.steps)
    has = ledger[player]
    if has.out:
        return has_left(table, player)
    stock = ammunition(has.mines, has.bullets)
    parts = [
        f"В запасе {stock}." if stock else "",
        "" if has.mines else "Мин нет.",
        "Патронов нет." if table.options.pistols and not has.bullets else "",
    ]
    if table.options.goal == "carry":
        parts.append("Клад в руках." if has.carrying else "Клада в руках нет.")
        others = [
            name
            for other, name in enumerate(spoken_names(table.seats))
            if other != player and ledger[other].carrying
        ]
        if others:
            parts.append(f"Клад {verb_for(others, 'несёт', 'несут')} {listed(others)}.")
    if has.illness is not None:
        parts.append(f"В лазарет нужно успеть за {count(has.illness, TURNS)}.")
    return sentences(*parts)


def stakes(table: LabyrinthTable) -> str:
    """Who carries a treasure, who is ill or caught, and how many torches are left."""
    ledger = holdings(table.options, len(table.seats), table.steps)
    players = [it for it in zip(spoken_names(table.seats), ledger, strict=True) if not it[1].out]
    carriers = [name for name, has in players if has.carrying]
    captives = [name for name, has in players if has.captive]
    held = "В гостях у" if temper_of(table.options).gentle else "У"
    torches = torches_left(table.options, table.steps)
    return sentences(
        f"Клад {verb_for(carriers, 'несёт', 'несут')} {listed(carriers)}." if carriers else "",
        *(
            f"{does(name, 'болеет')}: на лечение ещё {count(has.illness, TURNS)}."
            for name, has in players
            if has.illness is not None
        ),
        f"{held} Минотавра {verb_for(captives, 'сидит', 'сидят')} {listed(captives)}."
        if captives
        else "",
        f"В запасе {count(torches, TORCHES)}." if torches else "",
    )


def why(table: LabyrinthTable) -> str:
    """Explains the last person's action, whoever has the turn now."""
    for step in reversed(table.steps):
        if step.player is not None and table.seats[step.player].level is None:
            reasons = (_refusal(table, event) or _mishap(event) for event in step.events)
            return next(filter(None, reasons), "Отказа не было, ход принят.")
    return "Ходов ещё не было."


def _refusal(table: LabyrinthTable, event: ev.AnyEvent) -> str:
    shared = has_rivals(table)
    match event:
        case ev.Blocked():
            return _obstacle(event, shared)
        case ev.BlastFailed() if shared:
            return "Мешает край лабиринта или другой игрок. Что именно, это секрет."
        case ev.BlastFailed():
            return "Там внешняя стена, её не взорвать."
        case ev.NoAmmo(weapon="bullet") if not table.options.pistols:
            return "В этой игре нет пистолетов."
        case ev.NoAmmo(weapon=weapon):
            return "Для взрыва нужна мина." if weapon == "mine" else "Для выстрела нужен патрон."
        case ev.Refused(action=action):
            return _REFUSALS[action]
        case ev.Gate() if table.options.goal == "find":
            return "За воротами делать нечего: клад внутри лабиринта."
        case ev.Gate():
            return "Через ворота выходят отдельным ходом и только с кладом."
    return ""


def _obstacle(event: ev.Blocked, shared: bool) -> str:
    if event.direction and shared:
        way = TOWARDS[event.direction]
        return f"Пройти {way} мешает преграда или другой игрок. Что именно, это секрет."
    if event.direction:
        return f"Потому что {BESIDE[event.direction]} стена."
    if event.action == "dive":
        return "В яме на том конце другой игрок."
    return "Река кончилась или впереди другой игрок." if shared else "Река здесь кончается."


def _mishap(event: ev.AnyEvent) -> str:
    match event:
        case ev.Missed():
            return "На пути пули не было никого, кого можно ранить."
        case ev.Fake():
            return "Настоящий клад только один. Ложный можно отличить лишь за воротами."
        case ev.Arsenal(mines=0, bullets=0):
            return "Всё, что этот арсенал мог выдать, выдано раньше."
        case ev.Pit():
            return "Каждая яма переносит в другую, всегда в одну и ту же."
        case ev.Stranded(spare_mine=True):
            return "Мин нет, а без взрыва до цели не дойти."
        case ev.Caught():
            return "Минотавр ловит того, кто слышал его и оказался с ним на одной клетке."
        case ev.Out(reason=reason):
            return _LEAVING[reason]
    return ""
