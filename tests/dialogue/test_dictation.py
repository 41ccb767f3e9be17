"""Making a maze by voice, keeping it and giving it away."""

import itertools
import json
import re

import pytest

from tests.support.product import json_lines
from tests.support.talk import FAMILY
from voice_referee.cli.main import main
from voice_referee.dialogue.evening.pending import QUESTION_SECONDS
from voice_referee.dialogue.handlers.kept_mazes import MOST_KEPT
from voice_referee.russian import split_sentences

BEGIN = (
    "я продиктую лабиринт",
    "четыре на четыре",
    "ряд один, место один",
    "ряд четыре, место три",
)
WHOLE = (
    *BEGIN,
    *("яма, ряд один, место четыре", "яма", "третий ряд, первое место", "арсенал два два"),
    *("стена справа, ряд один, место один", "стены сверху и слева, четыре, три"),
)
DRAWN = """\
+---+---+---+---+
| 1 |        Я1 |
+   +   +   +   +
|     А         |
+   +   +   +   +
|Я2             |
+   +   +---+   +
|       | К     |
+---+---+---+---+
"""
SECOND = ("старт два два", "клад один три")
# Other cells than the one in the referee's examples.
A_CELL = re.compile(r"ряд (?!два, место три)\w+, место", re.IGNORECASE)


@pytest.fixture
def say(talk):
    talk.open()
    return lambda *lines: talk.type(*lines).reply.say


def drawings(talk):
    return [drawing.text for drawing in talk.match.choices.drawings]


def test_a_maze_is_dictated_and_played_in_under_fifteen_phrases(talk, say):
    phrases = (*WHOLE, "готово", "отдай остальным")
    assert "закроют уши" in say(phrases[0])
    say(*phrases[1:])
    assert len(phrases) < 15
    assert drawings(talk) == [DRAWN]
    assert talk.type("вправо").reply.events == ("blocked",)
    assert talk.type("вниз", "вправо", "вправо", "вправо", "вниз", "вниз", "влево").over


def test_no_reply_would_be_obeyed_as_an_echo(talk, say):
    lines = (
        *(*WHOLE, "река 1 3", "река 2 3", "река 2 4", "ворота 2 1", "прочитай", "дальше", "дальше"),
        *("помощь", "дальше", "дальше", "дальше", "что в клетке 4 3", "убери 2 2", "шаг назад"),
        *("готово", "сохрани", "мои лабиринты", "один", "придумай сам", "сотри всё"),
    )
    for line in lines:
        exchange = talk.type(line)
        assert exchange.decision != "ignore", line
        assert not re.search(r"[\da-z]", exchange.reply.say)
        assert not any(map(talk.session.grammar().parse, split_sentences(exchange.reply.say))), line


def test_it_is_read_back_in_the_authors_words(say):
    first = say(*WHOLE, "прочитай")
    assert "Клад — это ряд четыре, место три." in first
    assert "Вторая яма — это ряд три, место один." in first
    assert "Ряд один, стены такие: место один — справа." in say("дальше", "дальше")


def test_steps_go_back_one_by_one_to_nothing(say):
    say(*BEGIN, "яма два два", "сотри всё", "шаг назад")
    assert "Там яма" in say("что в клетке два два")
    assert "Там пусто" in say("шаг назад", "что в клетке два два")
    assert "Где клад?" in say("шаг назад")
    assert "Отменять нечего. Какой будет размер?" in say(*["шаг назад"] * 3)


def test_a_doubtful_cell_still_answers_its_question(talk, say):
    say(*BEGIN, "стена снизу")
    assert talk.say("ряд два место два", confidence=0.5).decision == "ask"
    assert talk.say("да").reply.say == "Стена снизу записана: ряд два, место два."


def test_an_unwinnable_maze_is_refused_and_mended_as_the_referee_advises(talk, say):
    say("без мин", *BEGIN, "без арсенала", "стены сверху слева справа четыре три")
    for line in ("готово", "сохрани", "отдай компьютеру", "придумай сам"):
        refusal = say(line)
        assert "не пройти" in refusal
    assert "сделать один взрыв, а мин нет" in refusal
    assert "открыт" in say(f"убери {refusal.partition('например, ')[2]}")
    assert talk.type("отдай компьютеру").winners == ("Робот",)


def test_the_draft_survives_a_restart_and_is_not_read_out(talk):
    talk.open(FAMILY)
    talk.type("вниз", *WHOLE)
    greeting = talk.open().reply.say
    assert "Черновик цел" in greeting
    overheard = [greeting, talk.session.recap()]
    for line in ("повтори", "пауза", "продолжаем", "сохрани", "мои лабиринты", "один", "готово"):
        overheard.append(talk.type(line).reply.say)
    assert not A_CELL.search(" ".join(overheard))
    assert talk.type("вернуться к игре").turn == "Папа"
    greeting = talk.open()
    assert greeting.turn == "Папа"
    assert "Черновик лабиринта цел" in greeting.reply.say
    talk.type("продолжить диктовку", "отдай Маше")
    assert drawings(talk) == [DRAWN]
    assert "Черновик" not in talk.open().reply.say


def test_a_game_played_since_comes_before_the_draft(talk, say):
    say(*BEGIN, "новая игра", "начать", "пас")
    assert talk.open().turn == "Игрок"


def test_the_author_is_asked_for_gets_no_turn_and_is_back_afterwards(talk, say):
    assert "Кто автор" in say("играют Маша, папа и мама", *WHOLE, "отдай остальным")
    opening = say("папа")
    assert talk.names == ["Маша", "Мама"]
    assert "старты добавлены" in opening
    assert not A_CELL.search(opening + say("повтори"))
    assert "Папа" in say("сдаюсь", "да", "новая игра")


def test_the_author_cannot_be_given_his_own_maze(talk, say):
    assert "не ходит" in say(*BEGIN, "диктует папа", "ищут Маша и папа")
    assert talk.match is None


def test_in_a_duel_each_searches_the_others_maze(talk, say):
    say("играют Маша и папа", *WHOLE, "дуэль", "папа")
    talk.open()
    assert "Отменять нечего" in say("шаг назад")
    assert not A_CELL.search(say("прочитай"))
    say(*SECOND, "готово", "дуэль")
    assert talk.names == ["Папа", "Маша"]
    assert drawings(talk)[1] == DRAWN
    assert talk.type("вверх", "вниз", "вправо").winners == ("Папа",)


def test_a_duel_can_be_called_off_with_neither_maze_lost(talk, say):
    assert "отмени дуэль" in say(*WHOLE, "дуэль", *SECOND, "отдай остальным")
    assert "Там пусто" in say("отмени дуэль", "что в клетке один три", "да")
    assert "номер один" in say("сохрани")
    assert "Там клад" in say("шаг назад", "что в клетке один три")
    say("открой лабиринт номер один", "отдай остальным")
    assert drawings(talk) == [DRAWN]


@pytest.mark.parametrize("lines", [("дуэль", "придумай сам", "дуэль"), ("дуэль с компьютером",)])
def test_the_other_maze_of_a_duel_can_be_made_up(talk, say, lines):
    say(*BEGIN, "ворота два один", *lines)
    options = talk.match.table.options
    assert (options.preset, options.goal, options.gates) == ("duel", "carry", 1)
    assert "| 1     " in drawings(talk)[1]
    assert drawings(talk)[0] != drawings(talk)[1]


def test_the_computer_searches_aloud_and_the_evening_goes_on(talk, say):
    ending = talk.type(*WHOLE, "отдай компьютеру")
    assert (talk.names, ending.winners) == (["Робот"], ("Робот",))
    assert ending.reply.say.count("Робот") >= len(talk.moves)
    assert not re.search(r"\b(вы|ваш)\b", ending.reply.say.lower())
    assert "номер один" in say("сохрани лабиринт")
    talk.open()
    assert talk.type("реванш").turn == "Игрок"


def test_the_voyage_and_statistics_follow_a_computers_search(say):
    say(*WHOLE, "отдай компьютеру")
    assert "Законченных партий пока нет" in say("моя статистика")
    assert "Остров первый" in say("путешествие")


def test_a_maze_leaves_no_rule_behind_for_the_next_one(talk, say):
    say(*BEGIN, "ворота два один", "логово с заразой два два", "лазарет три два")
    assert "лазарет" in say("отдай остальным")
    assert talk.match.table.options.goal == "carry"
    small = ("я продиктую лабиринт", "три на три", "один один", "три три")
    for width, plain in ((4, BEGIN), (3, small)):
        assert "лазарет" not in say("сдаюсь", "да", *plain, "отдай остальным")
        options = talk.match.table.options
        assert (options.width, options.goal, options.gates) == (width, "find", 0)


def test_a_question_holds_the_computer_until_it_lapses(talk):
    talk.open(stopwatch=itertools.count().__next__)
    talk.type(*WHOLE, "отдай компьютеру")
    move = talk.session.go_on()
    assert (len(talk.moves), talk.type("повтори").reply.say) == (1, move.reply.say)
    assert talk.say("новая игра", at=100).decision == "ask"
    assert not talk.session.computers_to_move
    talk.session.speech_ended(100 + QUESTION_SECONDS)
    assert talk.session.computers_to_move
    assert talk.type("новая игра", "да", "начать").turn == "Игрок"


def test_kept_mazes_are_found_after_a_restart_and_there_is_a_limit(talk, say):
    say(*BEGIN)
    for row, seat in itertools.islice(itertools.product((2, 3, 4), (4, 2, 1, 3)), MOST_KEPT + 1):
        reply = say(f"клад {row} {seat}", "сохрани")
    assert "Больше десяти" in reply
    talk.open()
    assert "Номер десять: четыре на четыре." in say("мои лабиринты")
    assert say("удали первый", "да").startswith("Лабиринт удалён")
    assert "номер десять" in say("сохрани")
    assert "Там клад" in say("открой лабиринт номер один", "что в клетке два два")


def test_one_damaged_maze_spoils_no_other(talk, say, home):
    say(*BEGIN, "сохрани", "клад два два", "сохрани")
    shelf = home / "mazes.json"
    shelf.write_text(shelf.read_text(encoding="utf-8").replace("К", "?", 1), encoding="utf-8")
    talk.open()
    assert "один: запись повреждена. Номер два: четыре" in say("мои лабиринты")
    assert "повреждена" in say("один")
    assert "Открыт" in say("два")


@pytest.mark.parametrize(
    "text", ["{", json.dumps({"sketches": [{"width": 3, "height": 3, "river": [[7, 7]]}]})]
)
def test_damaged_files_are_reported_and_left_alone(talk, home, text):
    files = [home / "mazes.json", home / "maze-draft.json"]
    for file in files:
        file.write_text(text, encoding="utf-8")
    assert "Черновик лабиринта повреждён" in talk.open().reply.say
    assert "лабиринты повреждены" in talk.type("мои лабиринты").reply.say
    assert talk.type(*BEGIN, "отдай компьютеру").over
    assert [file.read_text(encoding="utf-8") for file in files] == [text, text]


def test_a_kept_maze_is_exported_and_the_file_plays(say, tmp_path, capsys):
    file = tmp_path / "maze.txt"
    say(*WHOLE, "сохрани")
    assert main(["mazes"]) == 0
    assert capsys.readouterr().out == "Номер один: четыре на четыре, две ямы и арсенал.\n"
    statuses = [main(["mazes", *number, "--out", str(file)]) for number in (["2"], [], ["1"])]
    assert statuses == [2, 0, 2]
    assert "уже есть" in capsys.readouterr().err
    assert file.read_text(encoding="utf-8") == DRAWN
    lines = json_lines("--new", "--text", "--json", "--maze", file, typed=["вправо"])
    assert lines[-1]["events"] == ["blocked"]
