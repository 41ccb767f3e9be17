"""Questions about anything public."""

from dataclasses import replace

import pytest

from tests.games.open_answers import TOPICS
from tests.support.hearing import grammar_in
from tests.support.talk import DOUBTFUL, FAMILY, SAMPLE
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.handlers import questions
from voice_referee.games.contract import Drawing
from voice_referee.games.registry import GAMES

ROOMS = """
+---+---+---+
| 1   А | Я |
+---+   +   +
| Я         |
+   +---+   +
|       | К |
+---+---+---+
"""
MEETING = ROOMS.replace("| Я         |", "| Я   2     |")


def on(maze, *names, **options):
    drawings = (Drawing(source="поле", text=maze),)
    return Draft(names=names).with_choices(drawings=drawings, options=options)


def said(talk, *lines):
    return talk.type(*lines).reply.say


def whole(talk, line):
    parts = [said(talk, line)]
    while "«дальше»" in parts[-1]:
        parts.append(said(talk, "дальше"))
    return " ".join(parts).replace(" Скажите «дальше», и я продолжу.", "")


@pytest.mark.parametrize(
    ("before", "awaited", "answer", "command"),
    [
        ("вниз", "Ходит Папа.", "вверх", "move up"),
        ("взрываю", "Куда взрывать?", "слева", "blast left"),
        ("сдаюсь", "Маша, сдаёшься?", "да", "give_up"),
        ("правила", "Скажите «дальше», и я продолжу.", "дальше", "more"),
        ("пауза", "Игра на паузе, жду слова «продолжаем».", "продолжаем", "resume"),
    ],
)
def test_a_greeting_says_what_is_awaited_and_leaves_it_so(talk, before, awaited, answer, command):
    talk.open(FAMILY)
    assert said(talk, before, "ты тут?") == f"Я здесь и слушаю. {awaited}"
    assert talk.type(answer).command == command


def test_a_greeting_asks_again_for_a_name(talk):
    talk.open()
    assert said(talk, "нас трое", "меня зовут Ксюша", "привет").endswith("следующего игрока?")
    assert "Ксюша, Оля" in said(talk, "Оля")


def test_a_greeting_does_not_end_a_pause(talk):
    talk.open(FAMILY)
    assert talk.type("пауза", "привет", "вниз").decision == "ignore"


@pytest.mark.parametrize("line", ["привет", "включи музыку"])
def test_small_talk_heard_badly_is_not_asked_about(talk, line):
    talk.open(FAMILY)
    assert talk.say(line, DOUBTFUL).decision == "ignore"


@pytest.mark.parametrize(
    "line",
    [
        *("Папа, ты тут?", "Маша, привет", "привет бабушке передай", "который час"),
        *("какая завтра погода", "Папа, включи музыку", "Маша, покажи карту", "где тут заправка"),
    ],
)
def test_what_is_said_to_a_passenger_is_ignored(line):
    assert grammar_in("play").parse(line) is None


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("давай сыграем в шахматы", "У меня есть «Лабиринт», «Цепочка» и «Рыцари»"),
        ("говори по-английски", "только по-русски"),
        ("ведущий, который час?", "не умею"),
        ("скажи, где клад", "секрет"),
    ],
)
def test_a_wish_that_cannot_be_granted_gets_a_no(talk, line, words):
    talk.open(SAMPLE)
    exchange = talk.type(line)
    assert (exchange.decision, exchange.command) == ("act", "unsupported")
    assert words in exchange.reply.say


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_term_is_explained_in_every_game(talk, game):
    talk.open(Draft(game))
    for topic in TOPICS:
        assert questions.explain(talk.session._state, Request("explain", (topic,))).say


@pytest.mark.parametrize(
    ("wish", "question", "words"),
    [
        ("без ям", "что такое яма", "В этой игре ям нет."),
        ("пять мин в арсенале", "что такое арсенал", "в нём пять мин."),
        ("арсенал только первому", "что такое арсенал", "только первому"),
        ("внешние стены хрупкие", "зачем нужны мины", "пробивает во внешней стене"),
        ("стена отнимает ход", "что такое стена", "ход пропадает"),
        ("пираты / раненый выбывает", "как работает пистолет", "покидает игру"),
        ("пираты / пять ходов пропуска", "что такое логово", "отнимает пять ходов"),
        ("пираты / тридцать ходов на лечение", "что такое лазарет", "за тридцать ходов"),
        ("пираты / течение сносит на две клетки", "расскажи про реку", "на две клетки"),
        ("вынести клад", "что такое клад", "вынесет его за ворота"),
        ("без отмены", "что такое отмена", "В этой игре её нет."),
        ("цепочка", "что такое резерв", "Второй круг"),
        ("рыцари", "что такое резерв", "уходят победители"),
        ("рыцари", "что такое яма", "Это другая игра, «Лабиринт»."),
        ("без ям / урок", "что такое яма", "нырнуть снова."),
    ],
)
def test_an_explanation_is_true_to_the_options(talk, wish, question, words):
    talk.open()
    answer = said(talk, *wish.split(" / "), question)
    assert words in answer
    assert ("В этой игре" in answer) == ("В этой игре" in words or "круг" in words)


def test_the_summary_reads_every_wish_back_in_set_up_and_in_play(talk):
    talk.open()
    talk.type("стена отнимает ход", "раненый выбывает", "двадцать пять мин", "без ям")
    talk.type("играем до трёх побед")
    for summary in (said(talk, "что выбрано"), said(talk, "начать", "какие у нас правила")):
        for words in ("ход пропадает", "Раненый покидает игру", "двадцать пять мин", "Ям нет"):
            assert words in summary
        assert summary.startswith("Идёт матч до трёх побед.")


def test_the_recap_tells_the_last_move_and_the_turn(talk):
    talk.open(FAMILY)
    recap = said(talk, "вниз", "сколько у меня мин", "на чём мы остановились")
    assert "Вниз" in recap
    assert recap.endswith("Ходит Папа.")


def test_moves_leave_out_refusals_and_what_was_undone(talk):
    talk.open(on(ROOMS))
    assert said(talk, "вверх", "плыву", "сколько ходов") == "Ходов ещё не было."
    assert said(talk, "вправо", "пас", "пас", "отмени ход", "сколько ходов") == "Позади два хода."
    talk.open(on(MEETING, "Маша", "Папа", wall_ends_turn=True))
    assert said(talk, "вверх", "сколько ходов") == "Позади один ход: Маша — один, Папа — ни одного."


@pytest.mark.parametrize(("game", "move"), [("chain", "тяну"), ("knights", "в бой")])
def test_moves_in_the_domino_games(talk, game, move):
    talk.open(Draft(GAMES[game], names=("Маша", "Папа")))
    assert said(talk, move, "сколько было ходов").startswith("Позади один ход: Маша — один")


def test_the_map_is_what_the_player_has_found(talk):
    talk.open(on(ROOMS))
    talk.type("вниз", "вправо", "вправо", "вниз")
    assert whole(talk, "покажи карту") == (
        "Вы на одну клетку правее и на одну клетку ниже старта. "
        "На вашей карте три клетки, а всего их девять. На одну клетку выше арсенал. "
        "На вашей клетке: сверху проход. "
        "На одну клетку выше: снизу и слева проходы, справа стена. "
        "На одну клетку левее и на одну клетку выше: снизу стена, справа проход."
    )


def test_after_the_game_the_map_is_the_maze_as_it_was_drawn(talk):
    talk.open(on(ROOMS))
    assert talk.type("вправо", "вниз", "взрываю снизу", "взрываю справа").over
    real = (
        "Лабиринт: три на три. Ряд считаем сверху, а место слева. "
        "Клад: ряд три, место три. Ваш старт: ряд один, место один. Яма: ряд один, место три. "
        "Из неё попадают в другую яму: ряд два, место один, а оттуда обратно в первую. "
        "Арсенал: ряд один, место два. "
        "Ряд один, стены такие: место один — снизу; место два — справа. "
        "Ряд два, стены такие: место два — снизу. Ряд три, стены такие: место два — справа."
    )
    assert whole(talk, "покажи карту") == whole(talk, "где клад") == real
    talk.open()
    assert whole(talk, "каким был лабиринт") == real


def test_unexplored_leads_to_the_nearest_untried_way(talk):
    talk.open(on(ROOMS))
    talk.type("вправо", "вверх", "влево", "вверх", "вниз", "влево")
    assert said(talk, "где я ещё не был") == (
        "Здесь всё проверено. Путь к ближайшему новому месту: шаг вправо. "
        "Там можно попробовать идти вниз и вправо."
    )
    talk.open(on(ROOMS.replace("1   А", "1 | А")))
    talk.type("вверх", "вниз", "влево", "вправо")
    assert said(talk, "где я ещё не был").endswith("Дальше поможет только взрыв.")


def test_another_player_is_placed_by_what_everyone_has_heard(talk):
    talk.open(on(MEETING, "Маша", "Дядя Коля"))
    talk.type("вправо", "пас")
    assert said(talk, "где дядя Коля") == "Дядя Коля на старте."
    exchange = talk.type("влево", "вверх", "где сейчас дядя Коля")
    assert exchange.command == "where Дядя_Коля"
    assert exchange.reply.say == (
        "Дядя Коля на одну клетку выше старта. Там арсенал. Это на одну клетку правее, чем Маша."
    )
    assert said(talk, "сколько мин у дяди Коли").startswith("Дядя Коля. В запасе пять мин")


@pytest.mark.parametrize(
    ("game", "words"), [("chain", "Папа: в цепочке одна костяшка"), ("knights", "за чёрных")]
)
def test_another_player_in_the_domino_games(talk, game, words):
    talk.open(Draft(GAMES[game], names=("Маша", "Папа")))
    assert words in said(talk, "что у папы")
    assert words in said(talk, "где папа")


def test_a_lone_player_is_not_spoken_of_by_name(talk):
    talk.open(on(ROOMS, "Маша"))
    assert said(talk, "где Маша") == "Вы на старте."
    assert said(talk, "сдаюсь", "да", "где я") == "Вы больше не играете."


def test_a_game_with_no_informant_still_answers(talk):
    talk.open(Draft(replace(GAMES["chain"], informant=None), names=("Маша", "Папа")))
    assert said(talk, "тяну", "сколько было ходов").startswith("Позади один ход")
    assert said(talk, "где папа").startswith("Папа. В цепочке")
    assert said(talk, "покажи карту") == "Про это я рассказать не могу."
