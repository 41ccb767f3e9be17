"""The list of saved games: reading it out, going back to one, and deleting one."""

from dataclasses import replace

from voice_referee.dialogue.evening.game_list import GameList, called
from voice_referee.dialogue.evening.pending import Awaiting, GameChoice
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.reply import QUESTION, Reply
from voice_referee.dialogue.telling.saved_game import described, if_open
from voice_referee.errors import RefusalError
from voice_referee.russian import capitalized, cardinal, sentences

_NONE = {
    "finished": "Законченных игр нет.",
    "unfinished": "Незаконченных игр нет.",
}


def list_games(state: DialogueState, request: Request) -> Reply | Awaiting:
    state.game_list = GameList.of(state.saves, request.topic)
    if not state.game_list.games:
        return Reply(_NONE.get(request.topic, "Сохранённых игр нет."))
    return next_page(state, state.game_list)


def next_page(state: DialogueState, game_list: GameList) -> Awaiting:
    if not game_list.goes_on:
        return Awaiting(Reply("Больше игр нет. Назовите номер.", (QUESTION,)), GameChoice())
    state.game_list = listed = game_list.turned()
    texts = described(state.saves, [listed.games[place] for place in listed.page])
    said = sentences(
        *(f"Номер {cardinal(called(n))}: {it}" for n, it in zip(listed.page, texts, strict=True)),
        f"Какую открыть? Назовите номер{' или скажите «дальше»' * listed.goes_on}.",
        "Чтобы удалить, скажите «удалить» и номер." if listed.page.start == 0 else "",
    )
    return Awaiting(Reply(said, (QUESTION,)), GameChoice())


def reopen(state: DialogueState, request: Request) -> Reply:
    entry = state.saves.catalogue.entries.get(_named(state, request))
    if not (saved := entry and state.saves.load(entry)):
        raise RefusalError("Эту игру можно только удалить.")
    state.take_up(saved if saved.match.over else state.saves.update(saved))
    state.game_list = None
    story = "Слова «расскажи про игру» напомнят, как она шла." * saved.match.over
    return Reply(sentences(if_open(state.saves, state.game), state.scene.recap(), story))


def about_forgetting(state: DialogueState, request: Request) -> str:
    """Nothing, if there is no such game: that is then said at once."""
    try:
        [text] = described(state.saves, [_named(state, request)])
    except RefusalError:
        return ""
    return sentences(capitalized(text), "Удалить эту игру насовсем?")


def forget(state: DialogueState, request: Request) -> Reply | Awaiting:
    number, draft = _named(state, request), state.next_draft
    entry = state.saves.catalogue.entries.get(number)
    state.saves.forget(number)
    result = entry and entry.card.result
    done = (
        "Игра удалена, а её результат остаётся в счёте."
        if result and result.named
        else "Игра удалена."
    )
    if state.game and state.game.number == number:
        state.game, state.draft, state.undone = None, draft, ()
        done = sentences(done, state.scene.reminder())
    return Awaiting(Reply(done), state.question if isinstance(state.question, GameChoice) else None)


def pinned(state: DialogueState, request: Request) -> Request:
    """A request to delete, bound to the game itself: the list may change before the «да»."""
    listed = state.game_list or GameList.of(state.saves)
    is_choosing = isinstance(state.question, GameChoice)
    is_this_one = request.topic == "this" or not (request.topic or is_choosing)
    if request.arguments:
        number = listed.game_called(int(request.arguments[0]))
    elif state.game and is_this_one:
        number, listed = state.game.number, GameList.of(state.saves)
        request = replace(request, arguments=(str(called(listed.games.index(number))),))
    else:
        return request
    return replace(request, topic=str(number or ""))


def _named(state: DialogueState, request: Request) -> int:
    """Its number in the store."""
    if request.verb == "forget_game":
        number = int(request.topic) if request.topic.isdecimal() else None
    else:
        number = (state.game_list or GameList.of(state.saves)).game_called(int(request.name))
    catalogue = state.saves.catalogue
    entry = catalogue.entries.get(number or 0)
    if number and (number in catalogue.unreadable or (entry and entry.is_present)):
        return number
    raise RefusalError("Эта игра уже удалена." if number else "В списке такой игры нет.")
