"""People come, go and fall asleep, before a game and in the middle of one."""

from dataclasses import replace

import pytest

from tests.support.talk import FAMILY
from voice_referee.dialogue.draft import Draft
from voice_referee.games.registry import GAMES

THREE = replace(FAMILY, names=("Маша", "Папа", "Вера"))


def turns(talk, how_many):
    """Who is called after each of that many passes."""
    return [talk.type("пас").turn for _ in range(how_many)]


def two_at(game):
    return Draft(GAMES[game], names=("Маша", "Папа"))


@pytest.mark.parametrize(
    ("lines", "seated"),
    [
        (["играют Маша и папа", "добавь Гришу"], ["Маша", "Папа", "Гриша"]),
        (["играют Маша и папа", "добавь дядю Колю"], ["Маша", "Папа", "Дядя Коля"]),
        (["играют Маша, Вера и папа", "Вера больше не играет"], ["Маша", "Папа"]),
        (["играют Маша, Вера и папа", "играем без Веры"], ["Маша", "Папа"]),
        (["меня зовут Оля", "добавь робота"], ["Оля", "Робот"]),
        (["меня зовут Оля", "два робота", "убери робота"], ["Оля", "Робот"]),
    ],
)
def test_the_company_is_changed_in_set_up(talk, lines, seated):
    talk.open()
    talk.type(*lines, "начать")
    assert talk.names == seated


def test_the_last_person_cannot_leave_in_set_up(talk):
    talk.open()
    assert "некому" in talk.type("меня зовут Оля", "против компьютера", "убери Олю").reply.say


def test_a_latecomer_takes_the_last_seat_and_nobody_loses_a_turn(talk):
    talk.open(FAMILY)
    joined = talk.type("вниз", "добавь Гришу")
    assert (joined.reply.events, joined.turn) == (("seated",), "Папа")
    assert turns(talk, 3) == ["Гриша", "Маша", "Папа"]


def test_leaving_is_confirmed_and_can_be_taken_back(talk):
    talk.open(THREE)
    assert talk.type("Маша больше не играет").decision == "ask"
    assert talk.type("нет").turn == "Маша"
    assert talk.type("убери Машу", "да").turn == "Папа"
    assert turns(talk, 2) == ["Вера", "Папа"]
    talk.type("верни Машу")
    assert turns(talk, 2) == ["Вера", "Маша"]


def test_the_question_warns_when_leaving_ends_the_game(talk):
    talk.open(two_at("knights"))
    assert "партия на этом кончится" in talk.type("убери папу").reply.say
    assert talk.type("да").winners == ("Маша",)


def test_whoever_stays_in_a_maze_plays_on_alone(talk):
    talk.open(FAMILY)
    alone = talk.type("убери папу", "да")
    assert (alone.over, alone.turn) == (False, "Маша")


def test_whoever_left_has_no_seat_in_the_rematch(talk):
    talk.open(THREE)
    talk.type("убери Веру", "да", "реванш", "да")
    assert sorted(talk.names) == ["Маша", "Папа"]


def test_a_sleeper_is_passed_over_until_he_wakes(talk):
    talk.open(THREE)
    talk.type("пропускай папу")
    assert turns(talk, 2) == ["Вера", "Маша"]
    talk.type("разбуди папу")
    assert turns(talk, 1) == ["Папа"]


def test_a_remark_that_somebody_sleeps_is_only_asked_about(talk):
    talk.open(THREE)
    remark = talk.type("папа уснул")
    assert (remark.decision, remark.command, talk.commands) == ("ask", "skip Папа", [])


def test_the_game_waits_for_a_sleeper_when_nobody_else_is_left(talk):
    talk.open(replace(FAMILY, bots=1))
    assert talk.type("пропускай папу", "убери Машу", "да").turn == "Папа"


@pytest.mark.parametrize("game", ["chain", "knights"])
def test_in_dominoes_the_referee_plays_for_a_sleeper(talk, game):
    talk.open(two_at(game))
    assert talk.type("пропускай Машу").turn == "Папа"
    assert talk.match.table.steps[-1].player == 0


def test_a_handicap_is_said_openly_and_gives_two_moves_in_a_row(talk):
    talk.open(FAMILY)
    assert "по два хода подряд" in talk.type("дай Маше фору").reply.say
    assert [talk.type(move).turn for move in ("вверх", "вниз")] == ["Маша", "Папа"]
    assert "С форой играет Маша" in talk.type("во что играем").reply.say
    assert "Маша получает фору" in talk.type("реванш", "да").reply.say


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "change", ["добавь Гришу", "пропускай папу", "дай папе фору", "убери папу/да"]
)
def test_a_change_survives_a_restart_and_can_be_undone_after_it(talk, game, change):
    talk.open(two_at(game))
    before = talk.match
    talk.type(*change.split("/"))
    after = talk.match
    assert after != before
    talk.open()
    assert talk.session._state.match == after
    talk.type("отмени ход")
    assert talk.match == before


def test_a_correction_does_not_reach_past_a_change(talk):
    talk.open(FAMILY)
    assert talk.type("вниз", "добавь Гришу", "ой, вверх").decision == "ask"
    assert talk.commands == ["move down", "join 2"]


@pytest.mark.parametrize(("game", "most"), [("chain", 4), ("labyrinth", 8)])
def test_whoever_gave_up_keeps_his_seat_for_the_next_game(talk, game, most):
    talk.open(Draft(GAMES[game], people=most))
    assert "места за столом заняты" in talk.type("сдаюсь", "да", "добавь Гришу").reply.say
    talk.type("новая игра", "да", "начать")
    assert (len(talk.names), talk.commands) == (most, [])


def test_eight_children_get_a_larger_maze(talk):
    talk.open()
    talk.type("детский", "нас восемь", "начать")
    assert (len(talk.names), talk.match.table.options.width) == (8, 5)
    assert "больше нельзя" in talk.type("добавь Гришу").reply.say


def test_a_short_game_is_asked_for_and_taken_back_by_voice(talk):
    talk.open()
    usual = talk.type("что выбрано").reply.say
    talk.type("восемь на восемь")
    assert talk.type("короткая игра").reply.say == "Поле будет четыре на четыре."
    assert "пять на пять" in talk.type("нас шестеро", "что выбрано").reply.say
    assert talk.type("длинная игра").reply.say == "Поле будет шесть на шесть."
    assert talk.type("играю один", "что выбрано").reply.say == usual
