"""Moving between games: the greeting, starting one, and going back to another."""

from dataclasses import replace
from itertools import islice

from voice_referee.dialogue.draft import UNNAMED, Draft
from voice_referee.dialogue.evening.pending import Awaiting, GameChoice
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.play import with_computer_moves
from voice_referee.dialogue.handlers.setup import adopt
from voice_referee.dialogue.reply import QUESTION, Reply
from voice_referee.dialogue.saving import score
from voice_referee.dialogue.saving.saves import Saved, Saves
from voice_referee.dialogue.telling import narration
from voice_referee.errors import RefusalError
from voice_referee.games.match import Match
from voice_referee.games.registry import GAMES
from voice_referee.russian import (
    MOVES,
    capitalized,
    cardinal,
    count,
    listing,
    sentences,
    when,
)

_MOST_LISTED = 10  # an answer is a number up to ten
_FIRST_GREETING = (
    "Здравствуйте! Я ведущий. Скажите «начать», и будем играть. "
    "Слово «урок» научит правилам, а слово «помощь» — настройкам."
)


def greet(state: DialogueState, start_at_once: bool) -> Reply:
    """Raises `RefusalError` if a game was to start at once and cannot."""
    score.count_earlier_games(state.saves)
    if start_at_once:
        draft = state.next_draft
        reply = _begin(state, draft, draft.game.narrator.describe(draft.options()))
    elif (saved := game_to_return_to(state.saves)) is None:
        reply = Reply(_FIRST_GREETING)
    elif saved.match.over:
        state.take_up(saved)
        reply = Reply(sentences("Здравствуйте! Прошлая игра окончена.", _set_up(state)))
    else:
        state.take_up(saved)
        reply = Reply(sentences("С возвращением!", state.scene.recap()))
    return reply.saying(*state.saves.take_troubles(), reply.say)


def new_game(state: DialogueState, request: Request) -> Reply:
    """The topic, if there is one, names the game."""
    if request.topic:
        adopt(state, state.next_draft.with_game(GAMES[request.topic]))
    return Reply(_set_up(state))


def start(state: DialogueState, request: Request) -> Reply:
    return _begin(state, state.next_draft, "Начинаем!")


def rematch(state: DialogueState, request: Request) -> Reply:
    """Like the last game, with what has been changed since, unless that made it another kind."""
    like = Draft.like(state.game.match).begun_by(1) if state.game else state.next_draft
    if state.game and state.game.match.watched:
        like = state.next_draft
    draft = state.draft or like
    same_kind = (draft.game, draft.choices.preset) == (like.game, like.choices.preset)
    return _begin(state, draft if same_kind else like, "Начинаем!")


def retry(state: DialogueState, request: Request) -> Reply:
    """The very same board from its start, as a game of its own."""
    if state.game is None:
        raise RefusalError("Переигрывать пока нечего. Скажите «начать».")
    dealt = state.game.match.rewound(1)
    known = replace(dealt, choices=dealt.choices.model_copy(update={"known": True}))
    return open_match(state, known, "Всё на прежних местах. В счёт и рекорды эта партия не идёт.")


def go_back(state: DialogueState, request: Request) -> Reply:
    if state.lesson:
        state.lesson = None
    elif state.game:
        state.take_up(state.game)
    else:
        raise RefusalError("Возвращаться некуда. Скажите «начать», и сыграем.")
    return Reply(state.scene.recap())


def list_games(state: DialogueState, request: Request) -> Reply | Awaiting:
    games = list(islice(filter(is_begun, state.saves.games(over=False)), _MOST_LISTED))
    entries = [
        f"Номер {cardinal(place)}: {described(saved, state.saves)}"
        for place, saved in enumerate(games, 1)
    ]
    closing = "Какую продолжить? Назовите номер." if games else "Незаконченных игр нет."
    reply = Reply(sentences(*state.saves.take_troubles(), *entries, closing), (QUESTION,))
    return Awaiting(reply, GameChoice(games=games) if games else None)


def reopen(state: DialogueState, request: Request) -> Reply:
    games = state.question.games if isinstance(state.question, GameChoice) else ()
    place = int(request.arguments[0])
    if not 1 <= place <= len(games):
        raise RefusalError("В списке такой нет. Назовите другой номер.")
    chosen = games[place - 1]
    if state.game and state.game.number == chosen.number:
        chosen = state.game  # computers may have moved since it was listed
    state.take_up(state.saves.update(chosen))
    return Reply(state.scene.recap())


def game_to_return_to(saves: Saves) -> Saved | None:
    """The latest unfinished game, unless it was left with no move for one that was played out."""
    finished = None
    for saved in saves.games(over=False):
        if is_begun(saved):
            return saved
        finished = finished or next(saves.games(over=True), None)
        if finished is None or finished.number < saved.number:
            return saved
    return finished or next(saves.games(over=True), None)


def is_begun(saved: Saved) -> bool:
    return len(saved.match.states) > 1


def _set_up(state: DialogueState) -> str:
    state.lesson, state.dictation, state.draft = None, None, state.next_draft
    return state.scene.recap()


def _begin(state: DialogueState, draft: Draft, introduction: str) -> Reply:
    dealt = Match.dealt(draft.game, draft.choices, draft.seats(), next(state.seeds))
    return open_match(state, dealt, introduction)


def open_match(state: DialogueState, dealt: Match, introduction: str) -> Reply:
    match = dealt if dealt.watched else with_computer_moves(state, dealt)
    state.take_up(state.saves.add(match))
    state.ordered = None
    return narration.opening(match, introduction, state.saves.settings.manner)


def described(saved: Saved, saves: Saves) -> str:
    """Who, what and when."""
    match = saved.match
    names = ["вы" if seat.name == UNNAMED else seat.name for seat in match.table.seats]
    company = listing(names) if names != ["вы"] else "в одиночку"
    moves = count(len(match.table.steps) - 1, MOVES)
    played, now = saves.played_at(saved.number), saves.now()
    variant = match.game.variant(match.table.options) if match.game.variant else ""
    details = ", ".join(filter(None, (variant, when(played, now) if played and now else "")))
    heading = f"«{match.game.title}», {company}, {moves}."
    return sentences(heading, details and f"{capitalized(details)}.")
