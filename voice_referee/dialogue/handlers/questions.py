"""Questions that can be put in any game, about anything public. They change nothing."""

from collections import Counter
from dataclasses import replace
from typing import Any

from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.evening.pending import (
    AboutRequest,
    Awaiting,
    GameChoice,
    MazeChoice,
    MoreOfACode,
    MoreToTell,
    NextName,
)
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import SetupScene, Stage
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers import queries
from voice_referee.dialogue.handlers.talk import tell_in_parts
from voice_referee.dialogue.reply import QUESTION, Reply
from voice_referee.dialogue.telling import narration, score_wording
from voice_referee.dialogue.telling.company import teams_at
from voice_referee.errors import RefusalError
from voice_referee.games.address import YOU, listed, spoken_names, verb_for, wins
from voice_referee.games.company import terms_in_force
from voice_referee.games.contract import Informant, Term
from voice_referee.games.match import AnyGame, Match
from voice_referee.games.registry import GAMES
from voice_referee.russian import MOVES, cardinal, count, listing, sentences

_NO_ANSWER = "Про это я рассказать не могу."
_COMMON_TERMS = {
    "undo": "Отмена возвращает последний ход человека и все ходы роботов после него.",
    "hint": "Подсказка — это совет, как пойти. Она опирается только на то, что слышали все.",
    "rematch": "Реванш — это новая партия с теми же игроками и правилами.",
    "match": "Матч — это несколько партий, пока кто-то один не наберёт нужное число побед.",
    "record": "Рекорд — это самая короткая победа в одиночку. Для разных правил рекорды разные.",
    "voyage": "Путешествие — это острова, которые учат игре по шагам. Пройденное я запоминаю.",
    "stars": "Три звезды дают за игру не хуже, чем по подсказкам, две — за вдвое более долгую, "
    "а одну — за любую победу.",
    "daily": "Лабиринт дня у всех один, и попытка тоже одна. В понедельник он лёгкий, "
    "а к воскресенью всё труднее. Победы день за днём складываются в серию.",
    "code": "Код — это несколько слов, по которым друг сыграет тот же лабиринт.",
    "wager": "Уговор — это приз победителю или фант проигравшему. Я запомню его и объявлю в конце.",
    "handicap": "Фора облегчает игру одному игроку. В лабиринте он ходит дважды подряд.",
    "robot": "За робота ходит компьютер, и знает он только то, что слышали все. "
    "Он бывает слабым, средним и сильным.",
}
_DENIALS = {
    "game": "В это я играть не умею. У меня есть {games}.",
    "voice": "Этого я не умею: говорю только по-русски и только этим голосом.",
    "secret": "Этого не скажу: до конца партии это секрет. Могу дать подсказку.",
    "saving": "Игра сохраняется сама, после каждого хода.",
    "other": "Этого я не умею, я всего лишь ведущий.",
}


def here(state: DialogueState, request: Request) -> Reply:
    """It does not greet back: its own greeting, heard as an echo, would be answered for ever."""
    return Reply(sentences("Я здесь и слушаю.", _awaited(state)), (QUESTION,))


def unsupported(state: DialogueState, request: Request) -> Reply:
    games = listing(f"«{game.title}»" for game in GAMES.values())
    return Reply(_DENIALS[request.topic or "other"].format(games=games))


def explain(state: DialogueState, request: Request) -> Reply:
    (game, options), [topic] = _in_force(state), request.arguments
    if topic in _COMMON_TERMS:
        forbidden = topic == "undo" and not options.undo
        return Reply(sentences(_COMMON_TERMS[topic], "В этой игре её нет." if forbidden else ""))
    if term := _term(game, options, topic):
        # What a maze in the making holds is for its author to say.
        return Reply(term.meaning if state.scene.stage is Stage.DICTATION else sentences(*term))
    for other in GAMES.values():
        if term := _term(other, Draft(other).options(), topic):
            return Reply(sentences(f"Это другая игра, «{other.title}».", term.meaning))
    raise RefusalError(_NO_ANSWER)


def summary(state: DialogueState, request: Request) -> Reply:
    """Between games, of the one that «начать» would start."""
    match = state.scene.match
    if state.scene.stage is Stage.DICTATION:
        return recap(state, request)
    if match is None or match.over:
        return Reply(sentences(_series(state), SetupScene(state.next_draft).recap()))
    names = [spoken_names(match.table.seats)[player] for player in match.standing.playing]
    return Reply(
        sentences(
            "Идёт урок." if state.lesson else _series(state),
            match.game.narrator.describe(match.table.options),
            f"{verb_for(names, 'Играет', 'Играют')} {listed(names)}." if names[1:] else "",
            teams_at(match),
            terms_in_force(match.present, spoken_names(match.table.seats), match.standing.playing),
            state.scene.reminder(),
        )
    )


def recap(state: DialogueState, request: Request) -> Reply:
    return Reply(state.scene.recap())


def moves(state: DialogueState, request: Request) -> Reply:
    match = state.match
    table, informant = match.table, match.game.informant
    steps = Counter(step.player for step in table.steps)
    turns = informant.turns(table) if informant else [steps[at] for at in range(len(table.seats))]
    if not any(turns):
        return Reply("Ходов ещё не было.")
    shares = ", ".join(
        f"{listed([name])} — {cardinal(taken) if taken else 'ни одного'}"
        for name, taken in zip(spoken_names(table.seats), turns, strict=True)
    )
    total = f"{'Всего' if match.over else 'Позади'} {count(sum(turns), MOVES)}"
    return Reply(f"{total}: {shares}." if table.seats[1:] else f"{total}.")


def tell_map(state: DialogueState, request: Request) -> Reply | Awaiting:
    match = state.match
    if match.over and match.game.reveal:
        return tell_in_parts(match.game.reveal(match.table, state.uncovered().states))
    if match.over:
        return tell_in_parts(_informant(match).known(match.table, 0))
    player = queries.asker(match, request)
    first, *rest = _informant(match).known(match.table, player)
    return tell_in_parts([queries.addressed(match, player, first), *rest])


def unexplored(state: DialogueState, request: Request) -> Reply:
    match = state.match
    if match.over:
        return Reply(narration.whose_turn(match))
    player = queries.asker(match, request)
    text = _informant(match).unexplored(match.table, player)
    return Reply(queries.addressed(match, player, text))


def where(state: DialogueState, request: Request) -> Reply:
    match = state.match
    if (player := _named(match, request)) is None:
        return queries.about_player(state, Request(request.verb, speaker=_meant(request)))
    asker = queries.asker(match, request)
    return Reply(_informant(match).whereabouts(match.table, player, asker))


def status(state: DialogueState, request: Request) -> Reply:
    match = state.match
    if request.topic == "score" and state.game and not state.lesson:
        if match.over and state.game.card.series:
            return Reply(score_wording.in_full(state.score(), state.game.card.series))
        if race := score_wording.race_goes_on(state.score(), state.game.card):
            return Reply(sentences(status(state, replace(request, topic="")).say, race))
    if request.topic == "race" and match.over:
        winners = [spoken_names(match.table.seats)[each] for each in match.standing.winners]
        return Reply(sentences("Игра окончена.", f"{wins(*winners)}." if winners else ""))
    if request.topic == "race" and match.game.race:
        return Reply(match.game.race(match.table))
    if (player := _named(match, request)) is None:
        return queries.about_player(state, Request(request.verb, speaker=_meant(request)))
    return Reply(_informant(match).holdings(match.table, player))


def _named(match: Match, request: Request) -> int | None:
    """Whom to speak of in the third person. None if the answer is the one for «где я»."""
    if not request.arguments or not match.game.informant:
        return None
    player = [seat.name for seat in match.table.seats].index(request.name)
    return None if spoken_names(match.table.seats)[player] == YOU else player


def _meant(request: Request) -> str | None:
    return request.name if request.arguments else request.speaker


def _series(state: DialogueState) -> str:
    race = state.score().race_of_the_table()
    return f"Идёт матч {score_wording.up_to(race.goal)}." if race else ""


def _awaited(state: DialogueState) -> str:
    if state.paused:
        return "Игра на паузе, жду слова «продолжаем»."
    match state.pending:
        case AboutRequest(question=question):
            return question
        case MoreToTell():
            return "Скажите «дальше», и я продолжу."
        case GameChoice():
            return "Какую игру продолжить? Назовите номер."
        case MazeChoice():
            return "Какой лабиринт взять? Назовите номер."
        case MoreOfACode():
            return "Слушаю слова кода."
        case NextName():
            return "Как зовут следующего игрока?"
    return state.scene.reminder()


def _in_force(state: DialogueState) -> tuple[AnyGame, Any]:
    if match := state.scene.match:
        return match.game, match.table.options
    return state.next_draft.game, state.next_draft.options()


def _term(game: AnyGame, options: Any, topic: str) -> Term | None:
    return game.informant.explain(options, topic) if game.informant else None


def _informant(match: Match) -> Informant[Any, Any]:
    if match.game.informant is None:
        raise RefusalError(_NO_ANSWER)
    return match.game.informant
