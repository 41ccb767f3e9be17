"""Commands about the conversation itself."""

from collections.abc import Sequence

from voice_referee.dialogue import settings
from voice_referee.dialogue.evening.pending import Awaiting, GameChoice, MoreToTell
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers import saved_games
from voice_referee.dialogue.reply import QUESTION, Reply
from voice_referee.games.registry import GAMES
from voice_referee.russian import listing, sentences

_GENERAL_HELP = (
    "Можно спрашивать: «что такое яма», «во что играем», «где мы остановились», "
    "«сколько было ходов», «покажи карту», «где я ещё не был» или «где папа».",
    "Ещё я понимаю слова «пауза», «правила», «урок», «новая игра» "
    "и «закончить игру». Слово «стоп» прервёт мой рассказ.",
    "Есть «путешествие» по островам, «лабиринт дня» и «моя статистика». Слова «скажи код» "
    "передадут лабиринт другу. Можно назначить приз: «играем на шоколадку».",
    "Слова «мои игры» откроют список всех партий, а «удалить игру» сотрут эту.",
    "Голос меняют команды «говори быстрее» или «медленнее», «громче» или «тише», «кратко» или "
    "«подробно», а ещё «громкость пять» и «выключи звуки». "
    "Если вокруг много разговоров, скажите «не мешай» или «слушай по имени».",
    "Я различаю игроков по голосам. За другого ходят так: «за Машу направо». "
    "Есть команды «запомни голоса», «забудь голоса» и «не различай голоса».",
    "Скажите «говори как сказочник», и игра станет сказкой. Слова «говори как обычно» это отменят.",
)


def listen(state: DialogueState, request: Request) -> Reply:
    return Reply("Слушаю.", (QUESTION,))


def repeat(state: DialogueState, request: Request) -> Reply:
    return Reply(state.last_reply.say, state.last_reply.tunes)


def hush(state: DialogueState, request: Request) -> Reply:
    """Any reply cuts the one before short. A computer that plays alone would just go on."""
    match = state.scene.match
    is_telling = state.pending is not None and state.pending.lasting
    if match and match.watched and not match.over and not is_telling:
        return pause(state, request)
    return Reply("")


def never_mind(state: DialogueState, request: Request) -> Reply:
    agreed = "Хорошо, ничего не делаю." if request.topic == "taken_back" else "Хорошо."
    return Reply(sentences(agreed, state.scene.reminder()))


def be_thanked(state: DialogueState, request: Request) -> Reply:
    return Reply("Пожалуйста!")


def banter(state: DialogueState, request: Request) -> Reply:
    return Reply(
        "Стараюсь!" if request.topic == "praise" else "Я сужу честно, у меня всё записано."
    )


def pause(state: DialogueState, request: Request) -> Reply:
    state.paused = True
    return Reply("Жду. Скажите «продолжаем», когда будете готовы.")


def resume(state: DialogueState, request: Request) -> Reply:
    state.paused = False
    return Reply(sentences("Играем.", state.scene.reminder()))


def leave(state: DialogueState, request: Request) -> Reply:
    state.leaving = True
    return Reply("До встречи!")


def tell_help(state: DialogueState, request: Request) -> Reply | Awaiting:
    abilities = [_abilities()] * (request.topic == "abilities")
    return tell_in_parts([*abilities, *state.scene.help(), *_GENERAL_HELP])


def introduce(state: DialogueState, request: Request) -> Reply:
    return Reply(
        sentences(
            "Я ведущий, программа для игры вслух: храню секреты игры, сужу и считаю победы. "
            "Живу на этом устройстве, без интернета.",
            state.scene.reminder(),
        )
    )


def _abilities() -> str:
    titles = listing(f"«{game.title}»" for game in GAMES.values())
    return (
        f"Я веду игры: {titles}. Могу научить правилам, подсказать, сыграть за соперника или "
        "за друга, запомнить счёт и закончить партию к вашему приезду."
    )


def tell_rules(state: DialogueState, request: Request) -> Reply | Awaiting:
    return tell_in_parts(state.scene.rules())


def tell_more(state: DialogueState, request: Request) -> Reply | Awaiting:
    if isinstance(state.question, MoreToTell):
        return tell_in_parts(state.question.parts)
    if isinstance(state.question, GameChoice) and state.game_list:
        return saved_games.next_page(state, state.game_list)
    return never_mind(state, request)


def adjust(state: DialogueState, request: Request) -> Reply:
    changed, text = settings.adjusted(state.saves.settings, request.command)
    state.saves.keep_settings(changed)
    return Reply(text)


def switch_wake_word(state: DialogueState, request: Request) -> Reply:
    reply = adjust(state, request)
    state.wake_word = None
    return reply


def keep_out(state: DialogueState, request: Request) -> Reply:
    was_strict, state.strict = state.strict, request.arguments == ("on",)
    if not state.strict:
        return Reply("Хорошо, снова буду переспрашивать.")
    if was_strict:
        return Reply("Извините. Скажите «слушай по имени», и буду отвечать только по обращению.")
    return Reply("Извините. Теперь отвечаю только на точные команды или по обращению.")


def tell_in_parts(parts: Sequence[str]) -> Awaiting:
    first, *rest = parts
    reply = Reply(sentences(first, "Скажите «дальше», и я продолжу." if rest else ""))
    return Awaiting(reply, MoreToTell(parts=rest) if rest else None)
