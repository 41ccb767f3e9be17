"""What befalls a player who has to be named. All of it in one step makes one sentence."""

from collections.abc import Iterable, Sequence

from voice_referee.games.address import does
from voice_referee.games.contract import Player
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.player.wording import TURNS, LabyrinthTable
from voice_referee.games.labyrinth.tempers import temper_of
from voice_referee.russian import count

# A player, and what he does, as `address.does` takes it.
Deed = tuple[Player, str]

_GIVES_UP, _IS_LATE = "сдаётся", "не успевает в лазарет"
_LEAVING = {"gave_up": (_GIVES_UP,), "infection": (_IS_LATE, "выбывает")}
_LAST_TURNS = 3  # of a computer's illness, which are worth counting aloud


def fate(event: ev.AnyEvent, options: Options, actor: Player | None, times: int = 1) -> list[Deed]:
    """Empty for an event that is told without a name."""
    match event:
        case ev.Hit() if options.hit == "skip":  # otherwise `out` names the victim
            lost = f"пропускает {count(options.skip_turns, TURNS)}"
            return [(event.victim, lost if options.skip_turns else "получает ранение")]
        case ev.Treasure() if event.player != actor:
            deeds = ["подбирает клад" if event.taken else "видит клад"]
        case ev.Dropped():
            deeds = ["роняет клад"]
        case ev.SentHome():
            deeds = [f"оказывается {'на своём старте' if event.at_start else 'возле старта'}"]
        case ev.CarriedOff():
            deeds = ["идёт в гости" if temper_of(options).gentle else "попадает в логово"]
        case ev.Skipped():
            deeds = [f"теряет {count(times, TURNS) if times > 1 else 'ход'}"]
        case ev.Excused():
            deeds = ["уступает один ход"]
        case ev.Stranded():
            deeds = ["не может добраться до цели", *["получает запасную мину"] * event.spare_mine]
        case ev.Out():
            deeds = list(_LEAVING.get(event.reason, ["выбывает"]))
        case _:
            return []
    return [(event.player, deed) for deed in deeds]


def gathered(parts: Iterable[str | Deed], names: Sequence[str]) -> list[str]:
    """Sentences stay as they are. A player's deeds become one, where the first of them stood."""
    parts, told = list(parts), []
    deeds: dict[Player, list[str]] = {}
    for player, deed in (part for part in parts if not isinstance(part, str)):
        deeds.setdefault(player, []).append(deed)
    for part in parts:
        if isinstance(part, str):
            told.append(part)
        elif own := deeds.pop(part[0], None):
            own.sort(key=lambda deed: deed not in (_GIVES_UP, _IS_LATE))  # the cause comes first
            told.append(f"{does(names[part[0]], *own)}.")
    return told


def news(table: LabyrinthTable, index: int) -> list[ev.AnyEvent]:
    """The step's events, less those that another says as well, and lost turns just foretold."""
    events = _without_repeats(
        [it for it in table.steps[index].events if not _is_routine(table, it)]
    )
    if not any(isinstance(event, ev.Skipped) for event in events):
        return events
    warned = set()
    for step in reversed(table.steps[: index + 1]):
        for event in step.events:
            match event:
                case ev.Hit(victim=player) | ev.Den(player=player, den="skip", first_visit=True):
                    warned.add(player)
        if step.player is None or table.seats[step.player].level is None:
            break
    return [e for e in events if not (isinstance(e, ev.Skipped) and e.player in warned)]


def _without_repeats(events: list[ev.AnyEvent]) -> list[ev.AnyEvent]:
    """A growl is told with the turn, the last torch counts the others, and a catch ends a lure."""
    torches = [event for event in events if isinstance(event, ev.Torch)]
    dropped = {"growl", "lured"} if any(it.kind == "caught" for it in events) else {"growl"}
    told = [it for it in events if it.kind not in dropped and it not in torches[:-1]]
    snuffed = {"snuffed": any(torch.snuffed for torch in torches)}
    return [it.model_copy(update=snuffed) if it in torches else it for it in told]


def _is_routine(table: LabyrinthTable, event: ev.AnyEvent) -> bool:
    if not isinstance(event, ev.Countdown):
        return False
    return table.seats[event.player].level is not None and event.turns > _LAST_TURNS
