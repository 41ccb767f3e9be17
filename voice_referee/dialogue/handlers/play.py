"""Moves: a person's, the computers' after it, and taking them back."""

from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.seating import place_of
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers import hurry, lesson, quests, wagers
from voice_referee.dialogue.reply import UNDONE, Reply
from voice_referee.dialogue.telling import narration, score_wording
from voice_referee.dialogue.telling.saved_game import if_open
from voice_referee.errors import RefusalError
from voice_referee.games.contract import TIME_UP, Change
from voice_referee.games.match import Match
from voice_referee.russian import MOVES, count, sentences

# How long computers may think before a reply's first word, and before each later part of it. More
# keeps the players waiting, or the referee deaf; less breaks one round of moves into more parts.
_FIRST_THOUGHT_SECONDS, _LATER_THOUGHT_SECONDS = 0.07, 0.15


def act(state: DialogueState, request: Request) -> Reply:
    if state.lesson:
        return lesson.practise(state, state.lesson, request)
    if request.verb in ("yes", "no") and not narration.open_question(state.match):
        raise RefusalError(state.scene.reminder())  # a rehearsal's question is not the rules' own
    match = without_last_move(state.match) if request.corrects else state.match
    state.tempo.note_move()
    reply = play_on(state, match.after(request.command), since=len(match.states))
    return (
        Reply("Ход заменён.", reply.tunes, ("undone",)).then(reply) if request.corrects else reply
    )


def act_on_a_hint(state: DialogueState, request: Request) -> Reply:
    match = state.match
    hint = match.game.advisor.hint(match.table, match.standing.turn or 0)
    return act(state, Request.parse(state.lesson.awaited if state.lesson else hint.command))


def give_up(state: DialogueState, request: Request) -> Reply:
    """On anyone's turn, if it is known who says it."""
    match = state.match
    if request.speaker is None or request.speaker == mover(match):
        return act(state, request)
    change = Change("give_up", place_of(request.speaker, match.table.seats))
    return play_on(state, match.changed(change), since=len(match.states))


def mover(match: Match) -> str:
    return match.table.seats[match.standing.turn or 0].name


def undo(state: DialogueState, request: Request) -> Reply:
    before, undone = state.match, state.undone
    match, times = without_last_move(before), 1
    while times < request.times and match.last_human_step() is not None:
        match, times = without_last_move(match), times + 1
    state.keep(match)
    state.undone = (*undone, before)
    if times > 1:
        done = f"Отменяю {count(times, MOVES)}."
    else:
        change = Change.parse(before.table.steps[len(match.states)].command)
        about = "всё" if change and change.verb in before.game.asides else "игроки"
        done = f"Отменяю, {about} как прежде." if change else "Ход отменён."
    short = "Больше отменять нечего." * (times < request.times)
    spoiled = if_open(state.saves, state.game) if before.over else ""
    said = sentences(done, short, spoiled, state.scene.reminder())
    return Reply(said, (UNDONE,), ("undone",) * times)


def redo(state: DialogueState, request: Request) -> Reply:
    if not state.undone:
        raise RefusalError("Возвращать нечего.")
    (*earlier, match), since = state.undone, len(state.match.states)
    state.keep(match, redone=len(match.states) - since)
    state.undone = tuple(earlier)
    told = narration.told(match, since, brief=True)
    return Reply(
        sentences("Возвращаю как было.", told.say, state.scene.reminder()), told.tunes, ("redone",)
    )


def go_on(state: DialogueState) -> Reply:
    """The computer moves that did not fit in the last reply."""
    return play_on(state, state.match, len(state.match.states), _LATER_THOUGHT_SECONDS)


def play_on(
    state: DialogueState, match: Match, since: int, seconds: float = _FIRST_THOUGHT_SECONDS
) -> Reply:
    """Lets the computers move while there is time, saves, and only then tells what is new."""
    before = match.rewound(since)
    match = with_computer_moves(state, hurry.in_time(state, before, match), seconds)
    news = hurry.warning(state, before, match)
    state.keep(match)
    if any(event.kind == TIME_UP for event in match.table.steps[-1].events):
        state.uncovered()  # who was nearest is a secret. This ending counts, and no later one
    if match.over and state.game:
        as_one = len({match.sides[each] for each in match.standing.winners}) == 1
        news = score_wording.news(state.score(), state.game.card, as_one) or if_open(
            state.saves, state.game
        )
    closing = quests.closing(state) if match.over else ""
    news = sentences("" if closing else news, wagers.award(state) if match.over else "")
    return narration.report(match, since, state.saves.settings.manner, news, closing)


def with_computer_moves(
    state: DialogueState, match: Match, seconds: float = _FIRST_THOUGHT_SECONDS
) -> Match:
    """One if any is due, so that play always gets on, and more while another is likely to fit."""
    stopwatch = state.stopwatch or (lambda: 0.0)
    began, moves = stopwatch(), 0
    while match.computer_to_move:
        match, moves = hurry.in_time(state, match, match.after_computer_move()), moves + 1
        spent = stopwatch() - began
        if match.watched or spent + spent / moves > seconds:  # listeners follow it move by move
            break
    return match


def last_mover(match: Match) -> str | None:
    """The person whose move a correction would replace. A refused move needs no replacing."""
    last = match.last_human_step()
    if last is None or follows_a_change(match) or match.states[last] == match.states[last - 1]:
        return None
    if narration.open_question(match) and last == len(match.states) - 1:
        return None  # he is still to finish it
    return match.table.seats[match.table.steps[last].player or 0].name


def follows_a_change(match: Match | None) -> bool:
    """Whether the last thing that people did was a change at the table."""
    if match is None or (last := match.last_human_step()) is None:
        return False
    return match.table.steps[last].player is None


def check_undo_is_allowed(match: Match) -> None:
    if not match.table.options.undo:
        raise RefusalError("В этой игре ходы не отменяются.")


def without_last_move(match: Match) -> Match:
    check_undo_is_allowed(match)
    if (last := match.last_human_step()) is None:
        raise RefusalError("Отменять нечего.")
    return match.rewound(last)
