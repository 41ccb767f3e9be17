"""Another name for the same player. The seat and the score stay with the person."""

from dataclasses import replace

from voice_referee.dialogue.draft import UNNAMED, Draft, check_names
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.seating import place_of
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.saving.people import PEOPLE
from voice_referee.errors import RefusalError
from voice_referee.games.match import Match
from voice_referee.russian import name_key, sentences


def rename(state: DialogueState, request: Request) -> Reply:
    seats, new = state.seats, request.names[1]
    seat = seats[place_of(request.name, seats, request.speaker)]
    if seat.level:
        raise RefusalError("У роботов имена не меняются.")
    if (old := seat.name) == new:
        raise RefusalError(f"Так и записано: {new}.")
    check_names([new if each is seat else each.name for each in seats])
    # Two people's wins could never be parted again.
    score, people = state.score(), state.saves.document(PEOPLE)
    stay_apart = score.has_scored(new) and name_key(new) != name_key(old)
    relabelled = bool(people.called(old)) and not (stay_apart or _was_misheard(state, request))
    if relabelled:
        state.saves.keep(PEOPLE, people.renamed(old, new))
    if match := state.scene.match:
        match = _relabelled(match, old, new)
        if state.game and relabelled and name_key(new) != name_key(old):
            state.take_up(state.game._replace(match=match))  # it is read under the new label
        else:
            state.keep(match)
    else:
        state.draft = _renamed(state.next_draft, old, new)
        if state.game and relabelled:  # the game that they may go back to
            state.game = state.game._replace(match=_relabelled(state.game.match, old, new))
    state.voices = state.voices.renamed(old, new)
    undoes = state.renamed == request.arguments[::-1]
    state.renamed = None if undoes else (old.replace(" ", "_"), request.arguments[1])
    done = f"Теперь вы {new}." if old == UNNAMED else f"{old} теперь {new}."
    return Reply(sentences(done, "Счёт у каждого свой." * (stay_apart and score.has_scored(old))))


def _relabelled(match: Match, old: str, new: str) -> Match:
    seats = tuple(
        seat.model_copy(update={"name": new}) if name_key(seat.name) == name_key(old) else seat
        for seat in match.table.seats
    )
    return replace(match, table=replace(match.table, seats=seats))


def _was_misheard(state: DialogueState, request: Request) -> bool:
    """«Нет, не Маша, а Даша», straight after the name was given, is not about the real Маша."""
    last = state.last_change
    seated = last and last.parts[-1].verb in ("names", "more_names", "join")
    return bool(last and seated and request.name in last.parts[-1].names) and not state.renamed


def _renamed(draft: Draft, old: str, new: str) -> Draft:
    def anew(*names: str) -> tuple[str, ...]:
        return tuple(new if name == old else name for name in names)

    order = anew(*(seat.name for seat in draft.seats()))
    return (
        replace(
            draft,
            names=anew(*draft.names) if old in draft.names else (*draft.names, new),
            counted=max(draft.counted, len(order) - draft.computers)
            if old not in draft.names
            else draft.counted,
            handicapped=frozenset(anew(*draft.handicapped)),
            asleep=frozenset(anew(*draft.asleep)),
        )
        .in_order(order)
        .with_teammate_renamed(old, new)
    )
