"""Moving between games: the greeting, starting one, and going back to another."""

from dataclasses import replace
from random import SystemRandom

from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers import hurry, wagers
from voice_referee.dialogue.handlers.play import with_computer_moves
from voice_referee.dialogue.handlers.setup import adopt
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.saving.card import Quest, boards_of
from voice_referee.dialogue.saving.saves import Saved, Saves
from voice_referee.dialogue.saving.score import Score, series_for
from voice_referee.dialogue.telling import narration, score_wording
from voice_referee.dialogue.telling.saved_game import if_open
from voice_referee.errors import RefusalError
from voice_referee.games.match import Match
from voice_referee.games.registry import GAMES
from voice_referee.russian import (
    sentences,
)

KNOWN_BOARD = "Здесь всё уже знакомо, так что играем не в счёт."
_TRIES_AT_A_NEW_BOARD = 5
_FIRST_GREETING = (
    "Здравствуйте! Я ведущий. Скажите «начать», «путешествие» или «лабиринт дня». "
    "Слово «урок» научит правилам, а слово «помощь» — настройкам."
)


def greet(state: DialogueState, start_at_once: bool) -> Reply:
    """Raises `RefusalError` if a game was to start at once and cannot."""
    if start_at_once:
        draft = state.next_draft
        reply = deal(state, draft, draft.game.narrator.describe(draft.options()))
    elif (saved := game_to_return_to(state.saves)) is None:
        reply = Reply(_FIRST_GREETING)
    elif saved.match.over:
        state.take_up(saved)
        race = score_wording.race_goes_on(state.score(), saved.card)
        reply = Reply(sentences("Здравствуйте! Прошлая игра окончена.", race, _set_up(state)))
    else:
        state.take_up(saved)
        race = score_wording.race_goes_on(state.score(), saved.card) if saved.card.series else ""
        news = (*state.saves.take_troubles(), if_open(state.saves, saved), race)
        reply = Reply(sentences("С возвращением!", *news, state.scene.recap()))
    return reply.saying(*state.saves.take_troubles(), reply.say)


def new_game(state: DialogueState, request: Request) -> Reply:
    """The topic, if there is one, names the game."""
    if request.topic:
        adopt(state, state.next_draft.with_game(GAMES[request.topic]))
    return Reply(_set_up(state))


def start(state: DialogueState, request: Request) -> Reply:
    return deal(state, state.next_draft, "Начинаем!")


def rematch(state: DialogueState, request: Request) -> Reply:
    """Like the last game, with what has been changed since, unless that made it another kind."""
    like = Draft.like(state.game.match).begun_by(1) if state.game else state.next_draft
    if state.game and state.game.match.watched:
        like = state.next_draft
    draft = state.draft or like
    same_kind = (draft.game, draft.choices.preset) == (like.game, like.choices.preset)
    return deal(state, draft if same_kind else like, "Начинаем!")


def retry(state: DialogueState, request: Request) -> Reply:
    """The very same board from its start, as a game of its own."""
    if state.game is None:
        raise RefusalError("Переигрывать пока нечего. Скажите «начать».")
    state.saves.uncover(state.game.card.boards)  # what is learnt there would serve here too
    known = as_known(state.game.match.rewound(1))
    return open_match(
        state,
        known,
        "Всё на прежних местах. В счёт и рекорды эта партия не идёт.",
        state.game.card.seed,
    )


def go_back(state: DialogueState, request: Request) -> Reply:
    if state.lesson:
        state.lesson = None
    elif state.game:
        state.take_up(state.game)
    else:
        raise RefusalError("Возвращаться некуда. Скажите «начать», и сыграем.")
    return Reply(state.scene.recap())


def game_to_return_to(saves: Saves) -> Saved | None:
    """The latest unfinished game. A finished one wins over one with no move, and during a match."""
    entries = saves.catalogue.latest_first()
    if entries and not (entries[0].is_present or entries[0].record["over"]):
        saves.report("Файла прошлой игры нет на месте.")
    last = next((each for each in entries if each.is_present), None)
    race = last and last.card.series and Score(saves).race(last.card.series)
    if last and race and not race.champions and (saved := saves.load(last)):
        return saved
    ended = next((it for it in entries if it.is_present and it.record["over"]), None)
    for saved in saves.games(over=False):
        written = saves.catalogue.entries[saved.number].record["written"]
        if saved.match.states[1:] or ended is None or ended.record["written"] < written:
            return saved
    return next(saves.games(over=True), None)


def _set_up(state: DialogueState) -> str:
    state.lesson, state.dictation, state.draft = None, None, state.next_draft
    return state.scene.recap()


def deal(
    state: DialogueState,
    draft: Draft,
    introduction: str | None,
    seed: int | None = None,
    quest: Quest | None = None,
) -> Reply:
    """With no introduction, the rules are described. A `seed` that is given comes from a code."""
    seed_now, dealt = _dealt(state, draft) if seed is None else (seed, _with_seed(draft, seed))
    if introduction is None:
        introduction = draft.game.narrator.describe(dealt.table.options)
    if seed is not None and not quest and state.saves.games_on(boards_of(dealt)):
        state.saves.uncover(boards_of(dealt))  # what is learnt in one game would serve in the other
        return open_match(state, as_known(dealt), sentences(introduction, KNOWN_BOARD), seed_now)
    return open_match(state, dealt, introduction, seed_now, quest)


def _with_seed(draft: Draft, seed: int) -> Match:
    return Match.dealt(draft.game, draft.choices, draft.seats(), seed)


def _dealt(state: DialogueState, draft: Draft) -> tuple[int, Match]:
    """A seed that nobody chose fits in a code, and gives a board not yet played here."""
    if state.seeds:
        return (seed := next(state.seeds)), _with_seed(draft, seed)
    numbering = draft.game.numbering
    for _ in range(_TRIES_AT_A_NEW_BOARD):
        dealt = _with_seed(
            draft, seed := SystemRandom().randrange(numbering.SEEDS if numbering else 2**48)
        )
        boards = boards_of(dealt)
        if draft.choices.drawings or not (
            state.saves.games_on(boards) or state.saves.has_told(boards)
        ):
            break
    return seed, dealt


def open_match(
    state: DialogueState,
    dealt: Match,
    introduction: str,
    seed: int | None = None,
    quest: Quest | None = None,
) -> Reply:
    # A maze file is its owner's, who may read it at any time.
    is_new = not (dealt.choices.known or dealt.choices.drawings)
    if is_new and state.saves.has_told(boards_of(dealt)):
        dealt, introduction = as_known(dealt), sentences(introduction, KNOWN_BOARD)
    match = dealt if dealt.watched else with_computer_moves(state, dealt)
    series = "" if quest else series_for(state.saves, match)
    wager = state.wager or wagers.still_open(state)
    state.take_up(state.saves.add(match, series, seed=seed, quest=quest, wager=wager))
    state.ordered = state.game_list = state.wager = None
    introduction = sentences(introduction, hurry.limit_new_game(state))
    return narration.opening(match, introduction, state.saves.settings.manner)


def as_known(match: Match) -> Match:
    return replace(match, choices=match.choices.model_copy(update={"known": True}))
