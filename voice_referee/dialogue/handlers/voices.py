"""Learning the players' voices from what they say anyway, and keeping them only if they agree."""

from contextlib import suppress

from voice_referee.dialogue.draft import COMPUTER, UNNAMED
from voice_referee.dialogue.evening.pending import YES_NO, Confirmation, NextName, Pending
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.evening.voices import STANDS_IN, VOICES
from voice_referee.dialogue.heard import Doubt, Heard
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.saving.saves import Saved
from voice_referee.errors import RefusalError
from voice_referee.language.words import split_words

_KEEP_THEM = "Запомнить ваши голоса на следующий раз? Они останутся только на этом устройстве."


def switch(state: DialogueState, request: Request) -> Reply:
    on = request.arguments == ("on",)
    _set(state, tells_voices=on)
    return Reply("Буду узнавать игроков по голосам." if on else "Больше не различаю голоса.")


def keep(state: DialogueState, request: Request) -> Reply:
    _write(state)
    _set(state, keeps_voices=True, tells_voices=True)
    return Reply("Буду помнить голоса всех, кто играет. Слова «забудь голоса» всё сотрут.")


def forget(state: DialogueState, request: Request) -> Reply:
    state.saves.erase(VOICES)
    _set(state, keeps_voices=False)
    return Reply("Голоса забыты.")


def learn_name(state: DialogueState, heard: Heard, request: Request, asked: Pending | None) -> None:
    """«Меня зовут Оля», or the answer to «Как зовут второго игрока?»"""
    words, print = split_words(heard.text), heard.voiceprint
    is_own = isinstance(asked, NextName) or "я" in words or {"меня", "зовут"} <= set(words)
    gives_one = request.verb in ("names", "more_names", "join") and len(request.names) == 1
    gives_one = gives_one and request.name not in (UNNAMED, COMPUTER)
    # One parent may well give every name.
    if is_own and gives_one and print and _teaches(state, heard) and state.voices.is_new(print):
        state.voices = state.voices.learning(request.name, print)


def learn_move(state: DialogueState, heard: Heard, before: Saved | None, on_behalf: bool) -> None:
    """From whatever the game has gained or lost since it was as `before`."""
    game, voices = state.game, state.voices
    if game is None or game is before:
        return
    if before is None or before.card.id != game.card.id:
        state.voices = voices.of_named_people()
        return
    undone, seats = game.card.undone[len(before.card.undone) :], game.match.table.seats
    voices, first = voices.without_steps(undone), len(before.stamps) - len(undone)
    is_new = first < len(game.stamps) and game.card.redone == before.card.redone
    player = game.match.table.steps[first].player if is_new else None
    by_a_person = player is not None and not seats[player].level
    if by_a_person and heard.voiceprint and _teaches(state, heard):
        name, weight = seats[player or 0].name, STANDS_IN if on_behalf else 1
        voices = voices.learning(name, heard.voiceprint, game.stamps[first], weight)
    state.voices = voices


def at_the_end(state: DialogueState) -> Confirmation | None:
    """Of a game or an evening. The players are asked once, whether they answer or not."""
    settings, named = state.saves.settings, state.voices.of_named_people()
    knows_somebody = any(named.knows(seat.name) for seat in state.seats)
    with suppress(RefusalError):  # the game itself is saved
        if settings.keeps_voices:
            _write(state)
        elif settings.keeps_voices is None and knows_somebody and not state.leaving:
            _set(state, keeps_voices=False)
            request = Request("keep_voices")
            return Confirmation(question=_KEEP_THEM, request=request, answers=(YES_NO,))
    return None


def _teaches(state: DialogueState, heard: Heard) -> bool:
    return state.saves.settings.tells_voices and Doubt.OVER_REPLY not in heard.doubts


def _write(state: DialogueState) -> None:
    voices = state.voices
    state.saves.keep(VOICES, voices.of_named_people())
    state.voices = voices


def _set(state: DialogueState, **changes: bool) -> None:
    state.saves.keep_settings(state.saves.settings.model_copy(update=changes))
