"""What each player has, counted from what was announced."""

from collections.abc import Iterable
from dataclasses import dataclass

from voice_referee.games.company import Left, Seated
from voice_referee.games.contract import Step
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.options import Options

# Most events change nobody's holdings, and a long game has many: those are passed over quickly.
_AMMUNITION = frozenset(
    ("blasted", "blast_failed", "hit", "missed", "arsenal", "stranded", "stunned")
)
_CONDITION = frozenset(("treasure", "dropped", "fake", "infected", "countdown", "cured", "out"))
_CONDITION |= {"caught", "freed"}
_PRESENCE = frozenset(("seated", "left"))


@dataclass
class Holdings:
    mines: int
    bullets: int
    carrying: bool = False
    illness: int | None = None  # turns left to reach a hospital
    out: bool = False
    captive: bool = False


def holdings(options: Options, players: int, steps: Iterable[Step[ev.AnyEvent]]) -> list[Holdings]:
    ledger = [Holdings(options.mines, options.bullets) for _ in range(players)]
    for step in steps:
        for event in step.events:
            if event.kind in _AMMUNITION and isinstance(event, ev.PlayerEvent):
                _count_ammunition(ledger[event.player], event)
            elif event.kind in _CONDITION and isinstance(event, ev.PlayerEvent):
                _note_condition(ledger[event.player], event)
            elif event.kind in _PRESENCE and isinstance(event, Seated | Left):
                has = ledger[event.player]
                has.out, has.illness, has.captive = isinstance(event, Left), None, False
            elif event.kind == "handed":
                _pass_on(ledger[event.player], ledger[event.receiver], event.thing)
    return ledger


def torches_left(options: Options, steps: Iterable[Step[ev.AnyEvent]]) -> int:
    return options.torches - sum(event.kind == "torch" for step in steps for event in step.events)


def _pass_on(giver: Holdings, receiver: Holdings, thing: str) -> None:
    if thing == "mine":
        giver.mines, receiver.mines = giver.mines - 1, receiver.mines + 1
    elif thing == "bullet":
        giver.bullets, receiver.bullets = giver.bullets - 1, receiver.bullets + 1
    else:
        giver.carrying, receiver.carrying = False, True


def _count_ammunition(has: Holdings, event: ev.PlayerEvent) -> None:
    match event:
        case ev.Blasted() | ev.BlastFailed():
            has.mines -= 1
        case ev.Hit() | ev.Missed() | ev.Stunned():
            has.bullets -= 1
        case ev.Arsenal():
            has.mines += event.mines
            has.bullets += event.bullets
        case ev.Stranded(spare_mine=True):
            has.mines += 1


def _note_condition(has: Holdings, event: ev.PlayerEvent) -> None:
    match event:
        case ev.Treasure(taken=True):
            has.carrying = True
        case ev.Dropped() | ev.Fake():
            has.carrying = False
        case ev.Infected() | ev.Countdown():
            has.illness = event.turns
        case ev.Cured():
            has.illness = None
        case ev.Caught() | ev.Freed():
            has.captive = isinstance(event, ev.Caught)
        case ev.Out():
            has.out, has.captive = True, False
