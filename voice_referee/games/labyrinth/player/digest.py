"""A computer's turn in a few words: what it found, and whom it harmed."""

from voice_referee.games.contract import Digest
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.player.fates import Deed, fate, gathered, news
from voice_referee.games.labyrinth.player.narration import scene_of
from voice_referee.games.labyrinth.player.phrases import phrase
from voice_referee.games.labyrinth.player.wording import DENS, LabyrinthTable
from voice_referee.russian import sentences

_DEEDS = {
    "swapped": "меняет свой клад на другой",
    "fake": "выносит за ворота ложный клад",
    "hit": "стреляет и попадает",
    "stunned": "оглушает Минотавра",
    "infected": "заражается",
    "cured": "выздоравливает",
}
_TOLD_AS_EVER: tuple[str, ...] = ("displaced", "map_piece", "won", "nobody_won", "time_up")
_TOLD_AS_EVER += ("lured", "caught", "freed", "torch")
# News only the first time that a computer comes upon one.
_LANDMARKS = {
    "pit": "падает в яму",
    "river": "находит реку",
    "gate": "находит ворота",
    "hospital": "находит лазарет",
    "lair": "находит логово Минотавра",
}


def highlights(table: LabyrinthTable, since: int) -> str:
    return sentences(*(_step(table, index) for index in range(since, len(table.steps))))


def _step(table: LabyrinthTable, index: int) -> str:
    actor = table.steps[index].player or 0
    scene = scene_of(table, actor, brief=True)
    parts: list[str | Deed] = []
    for event in dict.fromkeys(news(table, index)):
        if isinstance(event, ev.Skipped) and table.seats[event.player].level:
            continue
        if getattr(event, "player", None) == actor and (deed := _deed(event, table, index)):
            parts.append((actor, deed))
        parts += fate(event, scene.options, actor, table.steps[index].events.count(event))
        if event.kind in _TOLD_AS_EVER and not _wins_by_treasure(event):
            parts.append(phrase(event, scene))
    return sentences(*gathered(parts, scene.names))


def _wins_by_treasure(event: ev.AnyEvent) -> bool:
    return isinstance(event, ev.Won) and event.by == "treasure" and not event.allies


def _deed(event: ev.AnyEvent, table: LabyrinthTable, index: int) -> str:
    if _wins_by_treasure(event):
        return "побеждает"
    match event:
        case ev.Treasure():
            return "находит клад" if event.taken else "видит ещё один клад"
        case ev.CarriedOut() if ev.Fake(player=event.player) not in table.steps[index].events:
            return "выносит клад за ворота"
        case ev.Blasted() | ev.BlastFailed() if ev.Lured() in table.steps[index].events:
            return "тратит мину"
        case ev.Arsenal() if event.mines or event.bullets:
            return "находит арсенал"
        case ev.Den(first_visit=True):
            return f"находит {DENS[event.den]}"
        case ev.PlayerEvent() if event.kind in _LANDMARKS:
            own = (step for step in table.steps[:index] if step.player == event.player)
            known = any(each.kind == event.kind for step in own for each in step.events)
            return "" if known else _LANDMARKS[event.kind]
    return _DEEDS.get(event.kind, "")


DIGEST: Digest[Options, ev.AnyEvent] = Digest(highlights, "У роботов ничего важного.")
