"""Words and sounds for the Minotaur, the torches and listening. The gentle one plays tag."""

from collections.abc import Sequence

from voice_referee.games.address import does, listed
from voice_referee.games.contract import Player
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.player.knowledge.reading import keeps_turn
from voice_referee.games.labyrinth.player.ledger import torches_left
from voice_referee.games.labyrinth.player.wording import (
    BESIDE,
    STEPS,
    TORCHES,
    TOWARDS,
    LabyrinthTable,
)
from voice_referee.games.labyrinth.tempers import CAPTIVE_ROUNDS, temper_of
from voice_referee.russian import ROUNDS, cardinal, count, sentences

HuntEvent = (
    ev.Sensed | ev.Noise | ev.Growl | ev.Lured | ev.Stunned | ev.Caught | ev.Lair | ev.Freed
    | ev.Torch
)  # fmt: skip

# By the steps to him.
_NEARNESS = ("прямо за спиной!", "совсем рядом!", "близко.", "вдали.")
_LOUDNESS = ("loud", "loud", "", "soft")
# A change at the table with one of these may have done so.
_HANDING_ON = frozenset(("growl", "left", "out", "slept", "excused"))
_SOURCES = {
    "minotaur": ("Минотавр", "до него"),
    "gate": ("Сквозняк", "до ворот"),
    "water": ("Плеск", "до воды"),
}


def told(event: HuntEvent, options: Options, names: Sequence[str], brief: bool) -> str:
    temper = temper_of(options)
    match event:
        case ev.Sensed():
            return "Замираем и слушаем."
        case ev.Noise():
            return _noise(event)
        case ev.Growl():
            return _growl(event, temper.gentle)
        case ev.Lured():
            return "Минотавр идёт на шум."
        case ev.Stunned():
            shot, hit = ("Хлопушка", "засыпает") if temper.gentle else ("Пуля", "оглушён")
            lasting = count(temper.stun, ROUNDS)
            return f"{shot} летит {TOWARDS[event.direction]}, и Минотавр {hit} на {lasting}!"
        case ev.Caught():
            return "Это Минотавр, он зовёт пить чай!" if temper.gentle else "Это Минотавр!"
        case ev.Lair():
            home = "домик" if temper.gentle else "логово"
            return f"Здесь {home} Минотавра{'' if brief else ', тут не ловят'}."
        case ev.Freed():
            return _freed(event, names, temper.gentle)
        case ev.Torch():
            return _torch(event)


def alarm(table: LabyrinthTable, since: int) -> str:
    """A catch, or else the growl that a person is to move on: from its side, louder if nearer."""
    events = [event for step in table.steps[since:] for event in step.events]
    gentle = temper_of(table.options).gentle
    if any(isinstance(event, ev.Caught) for event in events):
        return "C5:70 E5:70 C5:70 G4:140" if gentle else "loud growl:450"
    growls = (it for it in table.steps[-1].events if isinstance(it, ev.Growl))
    if (growl := next(growls, None)) is None or table.seats[growl.player].level:
        return ""
    side = growl.direction if growl.direction in ("left", "right") else ""
    sound = "G3:110 rest:90 E3:110 rest:90 G3:110" if gentle else "growl:600"
    return sentences(side, _LOUDNESS[growl.steps], sound)


def torches(table: LabyrinthTable) -> str:
    options = table.options
    if not options.torches:
        return "В этой игре факелы не гаснут, спешить некуда."
    if not (left := torches_left(options, table.steps)):
        return "Факелов больше нет."
    lasting = count(options.torch_rounds, ROUNDS)
    if left == 1:
        return "Горит последний факел."
    return f"В запасе {count(left, TORCHES)}, каждый горит {lasting}."


def warning(table: LabyrinthTable) -> str:
    """The growl that the player to move has heard. It is told after his name."""
    growls = (event for event in _last_turn(table) if isinstance(event, ev.Growl))
    return next((_growl(growl, temper_of(table.options).gentle) for growl in growls), "")


def whereabouts(table: LabyrinthTable, player: Player) -> str:
    """The last that was heard of him."""
    if not table.options.has_minotaur:
        return "В этой игре Минотавра нет."
    if any(isinstance(event, ev.Caught | ev.Stunned) for event in _last_turn(table)):
        return "Минотавр только что уснул."
    advice = "Можно потратить ход и прислушаться." if table.options.listening else ""
    own = next((step.events for step in reversed(table.steps) if step.player == player), ())
    sensed = (it for it in own if isinstance(it, ev.Noise) and it.source == "minotaur")
    heard = next((f"Ход назад было слышно: {_noise(it)}" for it in sensed), "")
    return warning(table) or heard or sentences("Он не ближе трёх шагов или спит.", advice)


def _last_turn(table: LabyrinthTable) -> Sequence[ev.AnyEvent]:
    """The events of the last step that handed a turn on."""
    for step in reversed(table.steps):
        if step.player is not None and not keeps_turn(step.events[0], table.options.wall_ends_turn):
            return step.events
        if step.player is None and not _HANDING_ON.isdisjoint(it.kind for it in step.events):
            return step.events
    return ()


def _growl(event: ev.Growl, gentle: bool) -> str:
    side = f" {BESIDE[event.direction]}," if event.direction else ""
    return f"{'Топот' if gentle else 'Рык'}{side} {_NEARNESS[event.steps]}"


def _noise(event: ev.Noise) -> str:
    source, up_to = _SOURCES[event.source]
    if event.direction is None:
        return f"{source} прямо здесь!"
    return f"{source} {BESIDE[event.direction]}, {up_to} {count(event.steps, STEPS)}."


def _freed(event: ev.Freed, names: Sequence[str], gentle: bool) -> str:
    name = names[event.player]
    if event.by is not None:
        return f"{does(names[event.by], 'выручает друга')}: {listed([name])} снова в игре!"
    leaves = does(name, *(("допивает чай", "выходит") if gentle else ("выбирается из логова",)))
    if names[1:]:
        return f"{leaves}."
    return f"Проходит {count(CAPTIVE_ROUNDS, ROUNDS)}, и {leaves.lower()}."


def _torch(event: ev.Torch) -> str:
    if not event.left:
        return "Погас последний факел."
    if event.snuffed:
        left = (
            "остался последний факел!"
            if event.left == 1
            else f"есть ещё {count(event.left, TORCHES)}."
        )
        return f"В суматохе гаснет огонь, {left}"
    left = "остался последний!" if event.left == 1 else f"есть ещё {cardinal(event.left)}."
    return f"Догорел факел, {left}"
