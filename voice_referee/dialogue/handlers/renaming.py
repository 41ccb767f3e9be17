"""Another name for the same player. The seat and the score stay with the person."""

from dataclasses import replace

from voice_referee.dialogue.draft import UNNAMED, Draft, check_names
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.seating import place_of
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.saving.score import SCORE
from voice_referee.errors import RefusalError
from voice_referee.russian import sentences


def rename(state: DialogueState, request: Request) -> Reply:
    seats, new = state.seats, request.names[1]
    seat = seats[place_of(request.name, seats, request.speaker)]
    if seat.level:
        raise RefusalError("У роботов имена не меняются.")
    if (old := seat.name) == new:
        raise RefusalError(f"Так и записано: {new}.")
    check_names([new if each is seat else each.name for each in seats])
    if match := state.scene.match:
        renamed = tuple(it.model_copy(update={"name": new}) if it is seat else it for it in seats)
        state.keep(replace(match, table=replace(match.table, seats=renamed)))
    else:
        state.draft = _renamed(state.next_draft, old, new)
    # Two people's wins could never be parted again.
    score = state.saves.document(SCORE)
    moves_score = old in score.names() and new not in score.names()
    if moves_score:
        state.saves.keep(SCORE, score.renamed(old, new))
    undoes = state.renamed == request.arguments[::-1]
    state.renamed = None if undoes else (old.replace(" ", "_"), request.arguments[1])
    done = f"Теперь вы {new}." if old == UNNAMED else f"{old} теперь {new}."
    return Reply(
        sentences(done, "Счёт у каждого свой." * (old in score.names() and not moves_score))
    )


def _renamed(draft: Draft, old: str, new: str) -> Draft:
    def anew(*names: str) -> tuple[str, ...]:
        return tuple(new if name == old else name for name in names)

    order = anew(*(seat.name for seat in draft.seats()))
    return replace(
        draft,
        names=anew(*draft.names) if old in draft.names else (*draft.names, new),
        counted=max(draft.counted, len(order) - draft.bots)
        if old not in draft.names
        else draft.counted,
        handicapped=frozenset(anew(*draft.handicapped)),
        asleep=frozenset(anew(*draft.asleep)),
    ).in_order(order)
