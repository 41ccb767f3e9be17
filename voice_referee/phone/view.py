"""What the screen shows, and which buttons apply. `web/src/referee/protocol.ts` mirrors it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_referee.dialogue.draft import UNNAMED, Draft
from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.session import Session
from voice_referee.dialogue.situation import Board, Situation
from voice_referee.games.company import Company
from voice_referee.games.contract import Seat, Standing
from voice_referee.games.registry import GAMES
from voice_referee.games.screen import Button, Chart, Composed, Controls, Field, Pad, field, numbers
from voice_referee.phone.seats import SeatView, about, seat_views
from voice_referee.russian import listing

_REPEAT, _RULES, _HELP = (
    Button("Повтори", "repeat"),
    Button("Правила", "rules"),
    Button("Помощь", "help"),
)
_UNDO, _NEW_GAME = Button("Отменить ход", "undo"), Button("Новая игра", "new_game")
_OWN_MAZES = [Button("Продиктовать лабиринт", "dictate"), Button("Мои лабиринты", "mazes")]
_DICTATION = [
    Button("Прочитай", "read_back"),
    Button("Шаг назад", "step_back"),
    Button("Остальное придумай сам", "invent"),
    Button("Сохрани", "keep_maze"),
    Button("Отдай остальным", "give others"),
    Button("Отдай компьютеру", "give computer"),
    Button("Дуэль", "give rival"),
    Button("Отложи диктовку", "put_aside"),
]
_LEVELS = {"easy": "слабые", "normal": "средние", "hard": "сильные"}
_MANNERS = {"brief off": "подробно", "brief on": "кратко", "storyteller": "как сказочник"}
_MANNER_COMMANDS = {"full": "brief off", "brief": "brief on", "storyteller": "storyteller"}


@dataclass(frozen=True)
class Group:
    title: str
    buttons: Sequence[Button]


_WAYS_TO_PLAY = Group(
    "На каждый день",
    [
        Button("Путешествие", "voyage"),
        Button("Лабиринт дня", "daily"),
        Button("Ввести код", "code"),
        Button("Моя статистика", "statistics"),
    ],
)
_CODE = Button("Скажи код", "tell_code")
_HURRY = Group(
    "Закончить вовремя",
    [
        *(Button(f"Через {minutes} минут", f"finish_in {minutes}") for minutes in (5, 10, 20)),
        Button("Не торопимся", "finish_in 0"),
    ],
)


@dataclass(frozen=True)
class Form:
    description: str
    games: Field
    main: Sequence[Field]
    rules: Sequence[Field]


@dataclass(frozen=True)
class SettingsView:
    lead_tune: str
    pace: float
    gain: float
    sounds: bool
    wake_word: bool
    tells_voices: bool
    keeps_voices: bool
    manner: Field


@dataclass(frozen=True)
class View:
    stage: str
    settings: SettingsView
    leaving: bool
    headline: str = ""
    first: Sequence[Button] = ()
    pads: Sequence[Pad] = ()
    moves: Sequence[Button] = ()
    composed: Composed | None = None
    groups: Sequence[Group] = ()
    seats: Sequence[SeatView] = ()
    chart: Chart | None = None
    form: Form | None = None
    to_share: str = ""


def view_of(session: Session) -> View:
    situation, settings = session.situation(), session.settings
    manners = [Button(label, command) for command, label in _MANNERS.items()]
    manner = Field("Отвечать", _MANNER_COMMANDS[settings.manner], manners)
    view = View(
        str(situation.stage.name).lower(),
        SettingsView(
            settings.lead_tune,
            settings.pace,
            settings.gain,
            settings.sounds,
            settings.wake_word,
            settings.tells_voices,
            bool(settings.keeps_voices),
            manner,
        ),
        session.leaving,
    )
    if situation.paused:
        return replace(view, headline="Пауза", first=[Button("Продолжаем", "resume")])
    if situation.stage is Stage.DICTATION:
        groups = [Group("Диктовка", _DICTATION), Group("Помощь", [_REPEAT, _HELP])]
        view = replace(view, headline="Диктовка", first=[Button("Готово", "finish")], groups=groups)
    elif (board := situation.board) is None:
        view = _in_setup(view, situation)
    elif board.standing.turn is None:
        view = _finished(view, board, situation)
    else:
        view = _in_play(view, board, situation.stage is Stage.LESSON)
    if situation.can_redo:
        view = replace(
            view, groups=[Group("Отмена", [Button("Вернуть ход", "redo")]), *view.groups]
        )
    kept = () if situation.awaited == "yes_or_no" else view.first
    return replace(view, first=[*_answers(situation), *kept])


def _answers(situation: Situation) -> list[Button]:
    match situation.awaited:
        case "yes_or_no":
            return [Button("Да", "yes"), Button("Нет", "no")]
        case "missing_part":
            return [Button("Отмена", "drop")]
        case "more":
            return [Button("Дальше", "more")]
        case "author":
            named = [Button(name, about("author", name)) for name in situation.draft.names]
            return [*named, Button("Никто из них", "author")]
        case "game" | "maze":
            verb = "choose" if situation.awaited == "game" else "open_maze"
            more = [Button("Дальше", "more")] * (verb == "choose" and situation.lists_more)
            return [*(Button(f"Номер {n}", f"{verb} {n}") for n in situation.listed), *more]
    return []


def _in_setup(view: View, situation: Situation) -> View:
    draft = situation.draft
    back = [Button("Вернуться к игре", "cancel")] if situation.can_go_back else []
    house_rules = [
        Button("Наши правила", "house_rules"),
        Button("Запомнить правила", "keep_rules"),
        Button("Обычные правила", "plain_rules"),
    ]
    seats = draft.seats()
    standing = Standing(None, tuple(range(len(seats))))
    return replace(
        view,
        headline="Во что играем?",
        first=[Button("Начать", "start"), *back],
        groups=[
            _WAYS_TO_PLAY,
            Group("Наборы правил", house_rules),
            Group("Свой лабиринт", _OWN_MAZES),
            Group("Помощь", [Button("Урок", "lesson"), _RULES, _HELP, _REPEAT]),
        ],
        seats=seat_views(seats, standing, Company.at(seats), draft.sides()),
        form=_form(draft),
    )


def _form(draft: Draft) -> Form:
    game, options = draft.game, draft.options()
    main, rules = game.screen.fields(options) if game.screen else ((), ())
    robots = [field("Роботы", "bots", draft.bots, numbers(range(8)))]
    if draft.computers and not draft.level_option:
        robots.append(field("Сила роботов", "level", draft.level, _LEVELS))
    games = field("Игра", "game", game.name, {name: each.title for name, each in GAMES.items()})
    return Form(game.narrator.describe(options), games, [*robots, *main], rules)


def _finished(view: View, board: Board, situation: Situation) -> View:
    names = [board.table.seats[player].name for player in board.standing.winners]
    headline = "Победа!" if names == [UNNAMED] else f"Победа: {listing(names)}"
    afterwards = [Button("Расскажи про игру", "story"), Button("Общий счёт", "score"), _REPEAT]
    afterwards.append(Button("Переиграть эту же", "retry"))
    first = [Button("Реванш", "rematch")]
    if situation.island:
        onward = Button("Следующий остров", "voyage") if names else Button("Полегче", "easier")
        first = [onward, Button("Ещё раз", "rematch")]
    return replace(
        view,
        headline=headline if names else "Игра окончена",
        first=[*first, _NEW_GAME],
        groups=[
            Group("После игры", [*afterwards, _CODE] + [_UNDO] * board.can_undo),
            _WAYS_TO_PLAY,
        ],
        to_share=situation.to_share,
    )


def _in_play(view: View, board: Board, in_lesson: bool) -> View:
    screen, table, turn = board.game.screen, board.table, board.standing.turn
    assert screen is not None and turn is not None
    controls = Controls() if board.computer_to_move else screen.controls(table, turn)
    view = replace(
        view,
        headline="Урок" if in_lesson else _whose_turn(table.seats, turn),
        first=controls.first,
        pads=controls.pads,
        moves=[*controls.others, _REPEAT, Button("Подскажи", "hint")],
        composed=controls.composed,
        chart=screen.chart(table, turn),
    )
    questions = [*screen.questions(table.options), Button("Почему", "why")]
    if in_lesson:
        return replace(
            view, groups=[Group("Урок", [*questions, Button("Закончить урок", "cancel")])]
        )
    others = [] if board.computer_to_move else [Button("Сходи за меня", "play_for_me")]
    others += [_UNDO] * board.can_undo + [Button("Пауза", "pause"), _RULES, _HELP]
    others += [_CODE] * bool(board.game.numbering)
    others += [] if board.computer_to_move else [Button("Сдаюсь", "give_up")]
    return replace(
        view,
        groups=[Group("Вопросы", questions), Group("Игра", others), _HURRY],
        seats=seat_views(table.seats, board.standing, board.company, board.sides),
    )


def _whose_turn(seats: Sequence[Seat], turn: int) -> str:
    return "Ваш ход" if seats[turn].name == UNNAMED else f"Ходит {seats[turn].name}"
