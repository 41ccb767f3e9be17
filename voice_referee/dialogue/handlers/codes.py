"""A maze as a few words, for a friend to play the same one."""

from collections.abc import Sequence
from dataclasses import replace

from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.evening.pending import Awaiting, MoreOfACode
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.games import deal
from voice_referee.dialogue.reply import QUESTION, Reply
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Numbered
from voice_referee.games.options import quoted
from voice_referee.games.registry import DEFAULT_GAME
from voice_referee.language import codes
from voice_referee.russian import Noun, count

_WORDS = Noun("слово", "слова", "слов", "n")
_AGAIN = "Назовите код ещё раз."


def tell(state: DialogueState, request: Request) -> Reply:
    if state.game is None:
        raise RefusalError("Код появится, когда начнётся игра. Скажите «начать».")
    match, card = state.game.match, state.game.card
    if card.quest:
        name = "лабиринт дня" if card.quest.day else "путешествие"
        raise RefusalError(f"Здесь код не нужен. Пусть друг скажет своему ведущему: «{name}».")
    if not (numbering := match.game.numbering):
        raise RefusalError("Коды бывают только у лабиринтов.")
    if card.seed is None and not match.choices.drawings:
        raise RefusalError("У этой партии кода нет. У следующей он будет.")
    players = match.choices.dealt_for or len(match.rewound(1).table.seats)
    number = numbering.number_of(match.table.options, players, card.seed or 0)
    words = codes.spelled(codes.Code(numbering.VERSION, number))
    told = f"Вот слова этого лабиринта: {', '.join(words)}. Другу нужно сказать «код» и назвать их."
    return Reply(told, code=" ".join(words))


def enter(state: DialogueState, request: Request) -> Reply | Awaiting:
    words = request.arguments
    if missing := _missing(words):
        asked = f"Дальше ещё {count(missing, _WORDS)}." if words else "Слушаю слова кода."
        return Awaiting(Reply(asked, (QUESTION,)), MoreOfACode(words=words))
    try:
        return play(state, words)
    except RefusalError as refusal:
        return Awaiting(Reply(refusal.say, (QUESTION,)), MoreOfACode())


def play(state: DialogueState, words: Sequence[str]) -> Reply:
    """Raises `RefusalError` with the cause."""
    choices, seed = _meant_by([codes.nearest_word(word) or word for word in words])
    draft = state.next_draft.for_its_people(choices)
    return deal(state, _with_a_rival(draft), None, seed)


def _with_a_rival(draft: Draft) -> Draft:
    """A duel's code has two mazes, and one who is alone gets a computer for the other."""
    people = len(draft.names) or draft.people or 1
    lacking = draft.game.rules.fewest_players(draft.choices) - people
    return replace(draft, people=people, bots=lacking) if lacking > 0 else draft


def is_whole(words: Sequence[str]) -> bool:
    return codes.read(words) is not None


def _meant_by(words: Sequence[str]) -> Numbered:
    numbering = DEFAULT_GAME.numbering
    assert numbering is not None
    if strange := next((word for word in words if not codes.is_code_word(word)), None):
        raise RefusalError(f"Слова «{quoted(strange)}» в кодах не бывает. {_AGAIN}")
    if (code := codes.read(words)) is None:
        raise RefusalError(f"Код не сходится: какое-то слово не то или не на месте. {_AGAIN}")
    if code.version != numbering.VERSION:
        raise RefusalError("Это код от другой версии ведущего, такой лабиринт мне не построить.")
    if (numbered := numbering.numbered(code.number)) is None:
        raise RefusalError(f"Такого лабиринта не бывает. {_AGAIN}")
    return numbered


def _missing(words: Sequence[str]) -> int:
    if not all(map(codes.is_code_word, words)):
        return 0
    return max(0, codes.length_after(words[0]) - len(words)) if words else 1
