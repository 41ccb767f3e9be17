"""Wishes for the next game's rules. After a game, any of them opens its set-up."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.evening.pending import YES_NO, Awaiting, Confirmation
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import SetupScene
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.reply import QUESTION, Reply
from voice_referee.dialogue.settings import HouseRules
from voice_referee.dialogue.telling.company import teams_in_words
from voice_referee.errors import RefusalError
from voice_referee.games import teams
from voice_referee.games.registry import GAMES
from voice_referee.russian import sentences

_OUR_RULES = "наши"


def choose_game(state: DialogueState, request: Request) -> Reply:
    """A preset may follow the game's name."""
    name, *presets = request.arguments
    wished = state.next_draft.with_game(GAMES[name])
    return _rules(state, wished.with_choices(preset=presets[0]) if presets else wished)


def choose_preset(state: DialogueState, request: Request) -> Reply | Awaiting:
    draft, last = state.next_draft, state.last_change
    wished = draft.with_choices(preset=request.arguments[0])
    if draft.level_option != wished.level_option:  # a game's level is no rule for the next one
        options = {
            it: value for it, value in draft.choices.options.items() if it != draft.level_option
        }
        wished = wished.with_choices(options=options)
    if last and last.topic == "of_the_game" and wished.level_option and not draft.level_option:
        # «Лёгкий уровень» came first, and was taken for a computer's.
        wished = replace(
            wished.at_level(draft.level), bots=(state.before_wishes or [draft])[-1].bots
        )
    return _offer_computer(state, wished, request) or _rules(state, wished)


def plain_rules(state: DialogueState, request: Request) -> Reply:
    return _rules(state, state.next_draft.with_choices(preset=None, options={}))


def house_rules(state: DialogueState, request: Request) -> Reply | Awaiting:
    name = " ".join(request.arguments) or _OUR_RULES
    rules = state.saves.settings.rules_called(name, state.next_draft.game.name)
    wished = state.next_draft.with_rules(rules)
    return _offer_computer(state, wished, request) or _rules(state, wished)


def keep_rules(state: DialogueState, request: Request) -> Reply:
    draft = state.next_draft
    rules = HouseRules(game=draft.game.name, choices=draft.choices)
    state.saves.keep_settings(state.saves.settings.keeping(_OUR_RULES, rules))
    return Reply("Запомню. Скажите «наши правила», когда они понадобятся.")


def at_the_limit(state: DialogueState, request: Request) -> Reply:
    """«Посложнее» comes here only if the scene had no next size or level to put in its place."""
    draft = state.next_draft
    if not hasattr(draft.options(), "width") and not draft.computers:
        wish = f"«{'сильный' if request.verb == 'harder' else 'слабый'} соперник»"
        raise RefusalError(f"Здесь всё зависит от соперника. Скажите, например, {wish}.")
    raise RefusalError("Сложнее некуда." if request.verb == "harder" else "Легче некуда.")


def set_option(state: DialogueState, request: Request) -> Reply:
    draft, (name, value) = state.next_draft, request.arguments
    if value in ("more", "fewer"):  # the scene had no next value
        now = draft.game.narrator.describe_option(draft.options(), name)
        raise RefusalError(
            sentences("Больше нельзя." if value == "more" else "Меньше нельзя.", now)
        )
    wished = draft.with_choices(options={**draft.choices.options, name: value})
    if name == teams.OPTION:
        return _form_teams(state, wished.seating_teams())
    return adopt(state, wished) or Reply(
        draft.game.narrator.describe_option(wished.options(), name)
    )


def _form_teams(state: DialogueState, wished: Draft) -> Reply:
    """A duel gives way: it has no shared maze."""
    if reply := adopt(state, wished, wished.with_choices(preset=None)):
        return reply
    told = wished.game.narrator.describe_option(wished.options(), teams.OPTION)
    is_split = len(set(wished.sides())) > 1
    return Reply(teams_in_words(wished.seats(), wished.sides()) * is_split or told)


def _offer_computer(state: DialogueState, wished: Draft, request: Request) -> Awaiting | None:
    """To someone who is alone, and wishes for a game that needs two."""
    if len(wished.seats()) > 1 or _can_be_played(wished):
        return None
    if not _can_be_played(replace(wished, bots=1)):
        return None
    offer = Confirmation(
        question="Сыграете с компьютером?",
        request=Request("bots", ("1",), then=request),
        answers=("common.offering", YES_NO),
    )
    return Awaiting(Reply("Для этой игры нужен соперник.", (QUESTION,)), offer)


def _can_be_played(draft: Draft) -> bool:
    with suppress(RefusalError):
        draft.options()
        return True
    return False


def _rules(state: DialogueState, wished: Draft) -> Reply:
    return adopt(state, wished) or Reply(SetupScene(wished).description())


def adopt(state: DialogueState, wished: Draft, *next_best: Draft) -> Reply | None:
    """Takes the wish as it is, or else drops earlier ones that it contradicts and says so.

    A wish that cannot be met even so changes nothing: «начать» always has a game to start.
    """
    try:
        wished.options()
    except RefusalError:
        for draft in (*next_best, *_with_fewer_options(wished, state.next_draft)):
            with suppress(RefusalError):
                scene = SetupScene(draft)
                reply = Reply(sentences("Тогда так.", scene.description(), scene.company()))
                state.draft = draft
                return reply
        raise
    state.draft = wished
    return None


def _with_fewer_options(wished: Draft, before: Draft) -> Iterator[Draft]:
    """Without each earlier option in turn, then without them all."""
    options = wished.choices.options
    earlier = [name for name, value in options.items() if before.choices.options.get(name) == value]
    for dropped in (*([name] for name in earlier), earlier):
        kept = {name: value for name, value in options.items() if name not in dropped}
        yield wished.with_choices(options=kept)


def revert(state: DialogueState, request: Request) -> Reply:
    """Takes back the last wish about the next game."""
    if not state.before_wishes:
        raise RefusalError(sentences("Отменять нечего.", state.scene.reminder()))
    wished, state.draft = SetupScene(state.next_draft), state.before_wishes[-1]
    state.before_wishes, scene = state.before_wishes[:-1], SetupScene(state.draft)
    same_rules = scene.description() == wished.description()
    return Reply(
        sentences("Будет как было.", scene.company() if same_rules else scene.description())
    )
