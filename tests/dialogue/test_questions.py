"""What the referee waits for, and what answers it, closes it or leaves it alone."""

import pytest

from tests.support.talk import DOUBTFUL, FAMILY
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.evening.pending import QUESTION_SECONDS
from voice_referee.dialogue.heard import Heard
from voice_referee.games.registry import GAMES

ASIDES = ["ведущий", "повтори", "громче", "говори медленнее", "говори кратко", "слушай всегда"]


@pytest.fixture(autouse=True)
def _at_the_table(talk):
    talk.open(FAMILY)


@pytest.mark.parametrize("aside", ASIDES)
def test_half_a_command_outlives_an_aside(talk, aside):
    talk.type("ведущий, взрываю", aside, "влево")
    assert talk.commands == ["blast left"]


@pytest.mark.parametrize("aside", ASIDES)
def test_a_confirmation_outlives_an_aside(talk, aside):
    assert talk.type("сдаюсь", aside, "да").command == "give_up"


@pytest.mark.parametrize("refused", ["возьми лабиринт три", "сотри стенки"])
def test_another_command_closes_a_confirmation_even_if_it_comes_to_nothing(talk, refused):
    talk.type("я продиктую лабиринт", "да")
    assert talk.type("выключайся").decision == "ask"
    assert talk.type(refused).decision == "act"
    talk.type("да")
    assert not talk.session.leaving


def test_a_change_of_voice_is_followed_by_the_question_again(talk):
    assert talk.type("сдаюсь", "громче").reply.say == "Говорю громче. Маша, сдаёшься?"


@pytest.mark.parametrize("aside", [*ASIDES, "стоп"])
def test_a_list_and_a_long_text_outlive_an_aside(talk, aside):
    assert talk.type("помощь", aside, "дальше").command == "more"
    assert "Идёт игра" in talk.type("вниз", "мои игры", aside, "один").reply.say


@pytest.mark.parametrize(
    ("asked", "answer", "command"),
    [
        ("закончить игру", "да, выключай", "quit"),
        ("закончить игру", "выключайся", "quit"),
        ("сдаюсь", "да, сдаюсь", "give_up"),
        ("сдаюсь", "сдаёмся", "give_up"),
        ("новая игра", "начинаем", "new_game"),
        ("новая игра", "да, давай другую", "new_game"),
        ("новая игра", "новая игра", "new_game"),
        ("реванш", "да, начинай", "rematch"),
    ],
)
def test_a_question_takes_a_yes_in_its_own_words(talk, asked, answer, command):
    exchange = talk.type(asked, answer)
    assert (exchange.decision, exchange.command) == ("act", command)


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("сдаюсь", "нет не сдаюсь"),
        ("сдаюсь", "не сдаюсь"),
        ("сдаюсь", "играем дальше"),
        ("сдаюсь", "ой, нет, это я пошутила"),
        ("сдаюсь", "стоп"),
        ("сдаюсь", "где я"),
        ("закончить игру", "нет, не выключай"),
        ("закончить игру", "не надо выключаться"),
        ("новая игра", "нет, доиграем эту"),
        ("новая игра", "не начинаем"),
    ],
)
def test_after_a_no_in_any_words_a_yes_does_nothing(talk, asked, answer):
    before = talk.match
    assert talk.type(asked, answer).decision == "act"
    assert talk.type("да").decision == "ignore"
    assert (talk.match, talk.session.leaving) == (before, False)


def test_one_questions_own_words_do_not_answer_another(talk):
    talk.type("сдаюсь", "да, выключайся")
    assert (talk.commands, talk.session.leaving) == ([], False)


def test_a_doubted_answer_is_read_back_whole_and_can_be_given_again(talk):
    talk.say("взрываю")
    assert talk.say("слева", DOUBTFUL).reply.say == "Маша, взрывать слева?"
    assert talk.say("нет").reply.say == "Куда взрывать?"
    talk.say("влево", DOUBTFUL)
    talk.say("вверх")
    assert talk.commands == ["blast up"]


def test_another_kind_of_move_in_place_of_a_doubted_one_is_asked_about(talk):
    talk.say("взрываю слева", DOUBTFUL)
    assert talk.say("нет, вправо").decision == "ask"


def test_a_question_is_timed_from_the_end_of_its_speech(talk):
    session = talk.session
    session.hear(Heard("сдаюсь", session.grammar().parse("сдаюсь")), 0)
    assert session.grammar(500).parse("да")
    session.speech_ended(500)
    session.speech_ended(510)
    assert session.grammar(500 + QUESTION_SECONDS - 1).parse("да")
    assert not session.grammar(500 + QUESTION_SECONDS).parse("да")


def test_a_late_number_is_checked_and_then_chooses_the_game(talk):
    talk.type("вниз")
    talk.say("мои игры", at=0)
    assert talk.say("один", at=900).reply.say == "Один?"
    assert "Идёт игра" in talk.say("да", at=901).reply.say


@pytest.mark.parametrize(
    ("answer", "command"), [("да, ещё раунд", "yes"), ("нужен", "yes"), ("нет, не нужен", "no")]
)
def test_the_rules_question_takes_its_own_words_too(talk, answer, command):
    talk.open(Draft(GAMES["knights"]).with_choices(preset="classic"))
    talk.type("все пары в бой", answer)
    assert talk.commands == ["fight all", command]


def test_a_yes_meant_for_something_else_does_not_answer_the_rules(talk):
    talk.open(Draft(GAMES["knights"]).with_choices(preset="classic"))
    assert "ещё один раунд" in talk.type("все пары в бой", "помощь", "да").reply.say
    talk.type("сдаюсь", "нет")
    assert talk.commands == ["fight all"]
