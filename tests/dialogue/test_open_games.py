"""A game whose secrets have been told, by any route, counts for nothing from then on."""

import pytest

from tests.phone.handset import Handset
from tests.support.moving import exported, take_in
from tests.support.product import run
from tests.support.quests import win
from tests.support.talk import FAMILY, Talk, saves_in
from voice_referee.dialogue.draft import Draft

NO_COUNT = "в счёт она больше не идёт"
DICTATED = (
    *("я продиктую лабиринт", "три на три", "ряд один, место один", "ряд три, место три"),
    *("сохрани лабиринт", "готово"),
)


def given_up(talk):
    talk.open(Draft().with_choices(preset="kids"))
    talk.type("сдаюсь", "да")


ROUTES = {
    "map": lambda talk: talk.type("покажи карту"),
    "story": lambda talk: talk.type("расскажи про игру"),
    "replay": lambda talk: run("replay"),
    "page": lambda talk: run("replay", "--out", talk.home / "game.html"),
    "the same maze again": lambda talk: talk.type("этот же лабиринт", "законченные игры", "один"),
}


@pytest.mark.parametrize("route", ROUTES)
def test_after_a_look_at_the_secrets_a_win_is_no_record(talk, route):
    given_up(talk)
    ROUTES[route](talk)
    assert NO_COUNT in talk.type("отмени ход").reply.say
    assert NO_COUNT in talk.open().reply.say
    assert NO_COUNT in win(talk)
    assert talk.score.records() == []


def test_without_a_look_it_is_one(talk):
    given_up(talk)
    talk.type("отмени ход")
    assert "рекорд" in win(talk)


def test_a_win_before_the_look_stands_even_through_undo_and_redo(talk):
    talk.open(Draft().with_choices(preset="kids"))
    win(talk)
    records = talk.score.records()
    talk.type("покажи карту", "отмени ход", "верни как было")
    assert talk.score.records() == records != []


def test_an_open_game_gives_no_win_over_others_either(talk):
    talk.open(FAMILY)
    talk.type("сдаюсь", "да", "покажи карту", "отмени ход", "пас", "сдаюсь", "да")
    assert talk.match.over and talk.score.wins() == {}


def test_a_look_on_another_device_counts_once_the_saves_meet(talk, tmp_path):
    talk.open(Draft().with_choices(preset="kids"))
    take_in(saves_in(tmp_path / "there"), exported(saves_in(talk.home)))
    (there := Talk(tmp_path / "there")).open()
    there.type("сдаюсь", "да", "покажи карту")
    win(talk)
    said = take_in(saves_in(talk.home), exported(saves_in(there.home)))
    assert "Не считаю один результат" in said
    assert talk.score.records() == []


def test_the_same_seed_deals_a_maze_that_is_already_known(talk):
    given_up(talk)
    talk.type("покажи карту")
    again = Draft().with_choices(preset="kids", options={"mines": 4})
    assert "не в счёт" in talk.open(again).reply.say
    win(talk)
    assert talk.score.records() == []


def test_walking_about_and_undoing_it_all_buys_no_record(talk):
    talk.open(Draft().with_choices(preset="kids"))
    talk.type(*["вверх", "отмени ход", "вниз", "отмени ход"] * 4)
    win(talk)
    [record] = talk.score.records()
    assert record.turns == talk.match.game.solo_turns(talk.match.table) + 5


def test_a_phones_replay_opens_the_game_too():
    handset = Handset()
    handset.open(seed="1", preset="kids")
    handset.type("сдаюсь", "да")
    handset.ask("replay", None)
    handset.restart()
    handset.open()
    assert NO_COUNT in handset.type("отмени ход")["say"]


@pytest.mark.parametrize("look", ["прочитай", "что в клетке три, три", "арсенал, три, три"])
def test_a_maze_in_play_is_read_only_at_that_cost(talk, look):
    talk.open()
    talk.type(*DICTATED, "отдай другим", "мои лабиринты", "один")
    asked = talk.type(look)
    assert asked.decision == "ask" and "не пойдёт в счёт" in asked.reply.say
    assert "клад" not in asked.reply.say.lower()
    talk.type("нет")
    [game] = (saves := saves_in(talk.home)).games(over=False)
    assert not saves.is_open(game)
    assert "клад" in talk.type(look, "да").reply.say.lower()
    assert saves.is_open(game)


def test_the_first_maze_of_a_duel_that_is_called_off_is_still_hidden(talk):
    talk.open()
    talk.type(*DICTATED, "дуэль", "отмени дуэль")
    assert "не пойдёт в счёт" in talk.type("прочитай").reply.say


def test_printing_a_kept_maze_opens_the_game_in_it(talk):
    talk.open()
    talk.type(*DICTATED, "отдай другим")
    assert "в счёт она не пойдёт" in run("mazes", 1).stderr
    assert NO_COUNT in talk.open().reply.say


@pytest.mark.parametrize("way", ["остальное придумай сам", "отдай компьютеру", "ищут Оля и Петя"])
def test_no_copy_or_second_search_tells_a_maze_in_play_for_free(talk, way):
    talk.open()
    talk.type(*DICTATED, "ищут Маша и Папа", "мои лабиринты", "один")
    [game] = saves_in(talk.home).games(over=False)
    assert talk.type(way).decision == "ask"
    talk.type("да")
    assert saves_in(talk.home).is_open(game)


def test_a_kept_maze_counts_only_the_first_time(talk):
    talk.open()
    assert "не в счёт" not in talk.type(*DICTATED, "ищут Маша и Папа").reply.say
    said = talk.type("сдаюсь", "да", "мои лабиринты", "один", "ищут Маша и Папа").reply.say
    talk.type("сдаюсь", "да")
    assert ("не в счёт" in said, talk.score.wins()) == (True, {"Папа": 1})


def test_the_mark_outlives_its_file(talk):
    given_up(talk)
    talk.type("покажи карту", "отмени ход")
    (talk.home / "told.json").unlink()
    talk.open()
    assert "Не в счёт" in talk.type("мои игры").reply.say
    assert NO_COUNT in win(talk)


def test_redo_gives_back_the_very_record_and_no_win_that_was_reset(talk):
    talk.open(Draft().with_choices(preset="kids"))
    win(talk)
    [record] = talk.score.records()
    talk.type(*["отмени три хода", "верни как было"] * 2)
    assert talk.score.records() == [record]
    talk.type("забудь рекорды", "да", "отмени ход", "верни как было")
    assert talk.score.records() == []
