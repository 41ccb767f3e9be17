"""Handing a thing to a teammate. Every refusal follows from what everyone has heard."""

from voice_referee.errors import RefusalError
from voice_referee.games.contract import Player
from voice_referee.games.labyrinth.events import Gift, Handed
from voice_referee.games.labyrinth.referee.turn import Turn

# The field of `Walker`, and the words for having none.
_HELD: dict[Gift, tuple[str, str]] = {
    "mine": ("mines", "мин"),
    "bullet": ("bullets", "патронов"),
    "treasure": ("carrying", "клада"),
}


def hand_over(turn: Turn, thing: Gift, receiver: Player | None) -> None:
    """With no receiver named, to the friend in the actor's cell who has the least."""
    (held, none), friends = _HELD[thing], turn.friends(turn.actor)
    if receiver not in (None, *friends) or not friends:
        raise RefusalError("Передавать можно только своей команде.")
    near = [it for it in turn.at(turn.walker.cell, friends) if receiver in (None, it)]
    if not (near := list(filter(turn.at_large, near))):
        raise RefusalError("Для этого нужно стоять с другом на одной клетке.")
    if not (own := getattr(turn.walker, held)):
        raise RefusalError(f"Передавать нечего: {none} нет.")
    if thing == "treasure":
        receiver = next((it for it in near if not turn.walkers[it].carrying), None)
        if receiver is None:
            raise RefusalError("Нести можно только один клад.")
        kept, received = None, own
    else:
        receiver = min(near, key=lambda it: getattr(turn.walkers[it], held))
        kept, received = own - 1, getattr(turn.walkers[receiver], held) + 1
    turn.update(turn.actor, **{held: kept})
    turn.update(receiver, **{held: received})
    turn.announce(Handed(player=turn.actor, thing=thing, receiver=receiver))
