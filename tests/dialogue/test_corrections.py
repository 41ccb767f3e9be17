"""«Нет, вправо» after a move that has been made."""

from dataclasses import replace

import pytest

from tests.support.talk import FAMILY
from voice_referee.dialogue.draft import Draft
from voice_referee.games.registry import GAMES

MOVED = [("Маша", "move down")]


@pytest.fixture(autouse=True)
def _after_mashas_move(talk):
    talk.open(FAMILY)
    talk.type("вниз")


@pytest.mark.parametrize(
    ("lines", "command"),
    [
        (["нет взрываю справа"], "blast right"),
        (["нет взрываю справа", "нет взрываю справа"], "blast right"),
        (["ой, вверх"], "move up"),
        (["Маша, то есть вверх"], "move up"),
        (["нет, пас"], "pass"),
        (["нет, стреляю влево", "вверх"], "move up"),
        (["нет, взрываю", "справа"], "blast right"),
        (["нет, вверх", "стреляю", "влево"], "shoot left"),
        (["помощь", "нет, вверх"], "move up"),
        (["сдаюсь", "нет, вверх"], "move up"),
    ],
)
def test_it_replaces_the_speakers_move_after_asking(talk, lines, command):
    question = talk.type(*lines)
    assert (question.decision, question.command, talk.moves) == ("ask", command, MOVED)
    assert question.reply.say.startswith("Маша, заменить")
    replaced = talk.type("да")
    assert (replaced.reply.events[0], replaced.turn) == ("undone", "Папа")
    talk.open()
    assert talk.moves == [("Маша", command)]


def test_the_question_reads_back_the_move_alone(talk):
    said = talk.type("ведущий, нет, лучше взрываю справа").reply.say
    assert said == "Маша, заменить ваш прошлый ход на «взрываю справа»?"


@pytest.mark.parametrize("answer", ["да, меняй", "заменить", "вверх", "да, вверх"])
def test_it_is_confirmed_in_its_own_words(talk, answer):
    talk.type("нет, вверх", answer)
    assert talk.moves == [("Маша", "move up")]


@pytest.mark.parametrize("answer", ["нет", "оставь как было"])
def test_when_declined_the_next_player_moves_as_usual(talk, answer):
    assert talk.type("нет, вверх", answer).reply.say == "Хорошо. Ходит Папа."
    talk.type("вверх")
    assert talk.moves == [*MOVED, ("Папа", "move up")]


def test_the_next_player_can_take_his_turn_by_name(talk):
    talk.type("нет, вверх", "Папа, вверх")
    assert talk.moves == [*MOVED, ("Папа", "move up")]


def test_someone_who_has_not_just_moved_replaces_nothing(talk):
    assert talk.type("Папа, нет, вверх").reply.say == "Папа, вверх?"
    assert talk.type("да", "Маша, пас", "Папа, пас", "Маша, пас", "Папа, пас").turn == "Маша"
    talk.open(replace(FAMILY, names=("Маша", "Папа", "Оля")))
    assert talk.type("вниз", "вниз", "Маша, нет, вверх").reply.say == "Сейчас ходит Оля."


def test_a_refused_move_is_not_replaced_and_the_turn_is_its_makers(talk):
    talk.type("вверх", "пас", "вверх")
    assert talk.type("нет, вниз").reply.say == "Папа, вниз?"
    talk.type("да")
    assert talk.moves[-2:] == [("Папа", "move up"), ("Папа", "move down")]


def test_computer_moves_are_taken_back_with_it(talk):
    talk.open(replace(FAMILY, names=("Маша",), bots=1))
    talk.type("вниз", "нет, вверх", "да")
    assert [command for name, command in talk.moves if name == "Маша"] == ["move up"]


def test_where_undo_is_forbidden_it_says_so_and_spends_nothing(talk):
    talk.open(FAMILY.with_choices(options={"undo": "false"}))
    assert "не отменяются" in talk.type("вниз", "нет, вверх").reply.say
    talk.type("да")
    assert talk.moves == MOVED


def test_a_pair_of_knights_is_corrected_too(talk):
    talk.open(Draft(GAMES["knights"], names=("Маша", "Папа")).with_choices(preset="classic"))
    talk.type("первый против второго", "нет, первый против третьего", "да")
    assert talk.moves == [("Маша", "pair 1 3")]


def test_regret_and_a_move_in_one_phrase_never_take_back_a_change_at_the_table(talk):
    talk.type("добавь Гришу", "ой, перепутала, мне бы выше", "да")
    assert talk.names == ["Маша", "Папа", "Гриша"]
