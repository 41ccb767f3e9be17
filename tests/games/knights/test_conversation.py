"""Choosing and playing «Рыцари» through the dialogue."""

from dataclasses import replace

import pytest

from tests.games.knights import play as classic
from tests.games.knights import sieges
from tests.support.talk import saves_in
from voice_referee.dialogue.draft import Draft
from voice_referee.games.contract import Choices


def names(talk):
    return [seat.name for seat in talk.match.table.seats]


def test_one_person_gets_a_computer_unasked_and_swaps_sides_in_a_rematch(talk):
    talk.open()
    talk.type("рыцари", "начать")
    assert talk.match.table.options.is_siege and names(talk) == ["Игрок", "Робот"]
    talk.type("сдаюсь", "да", "реванш")
    assert names(talk) == ["Робот", "Игрок"]


@pytest.mark.parametrize(
    ("wish", "seated"), [("играют Маша и папа", ["Маша", "Папа"]), ("лабиринт", ["Игрок"])]
)
def test_that_computer_goes_when_it_is_not_needed(talk, wish, seated):
    talk.open()
    talk.type("рыцари", "начать", "сдаюсь", "да", wish, "начать")
    assert names(talk) == seated


@pytest.mark.parametrize(
    "wishes", [["классические рыцари"], ["рыцари", "по старым правилам"], ["рыцари", "с ранениями"]]
)
def test_the_classic_game_is_chosen_and_said_to_be(talk, wishes):
    talk.open()
    reply = talk.type(*wishes).reply.say
    assert "классические" in reply and "осада" not in reply
    talk.type("начать")
    assert not talk.match.table.options.is_siege and names(talk) == ["Игрок"]


def test_teams_are_named_and_kept_for_a_rematch(talk):
    talk.open()
    talk.type("осада", "Маша и папа против Сони и Тимура", "начать")
    while not (last := talk.type("в бой")).over:
        pass
    assert set(last.winners) in ({"Маша", "Папа"}, {"Соня", "Тимур"})
    assert "Первая команда: Соня и Тимур." in talk.type("реванш").reply.say


def test_there_is_a_rematch_whoever_has_come_or_gone():
    for match in map(sieges.random_game, range(150)):
        assert set(Draft.like(match).begun_by(1).start(0).sides) == {0, 1}


def test_the_strongest_is_a_guard_for_white_and_a_formation_for_black(talk):
    talk.open()
    talk.type("рыцари", "играют Маша и папа", "начать")
    commands = [talk.type(it).command for it in ("самого сильного", "самого сильного", "все в бой")]
    assert commands == ["post strongest", "storm boar", "fight"]


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("замок", "Крепость"),
        ("крепость", "Крепость"),
        ("ворота", "левые, главные и правые"),
        ("клин", "слабого стража"),
        ("свинья", "сминает одиночку"),
        ("отряды", "силач их остановит"),
        ("россыпь", "пробегает мимо"),
        ("разведчик", "силу одного стража"),
    ],
)
def test_words_are_explained_in_both_games(talk, word, meaning):
    talk.open()
    for variant in ("осада", "классические рыцари"):
        reply = talk.type(variant, f"что такое {word}").reply.say
        assert meaning in reply and "другая игра" not in reply


def test_a_game_saved_with_no_preset_plays_on_and_again_as_classic(tmp_path):
    early = replace(classic.started().play("fight"), choices=Choices())
    assert "preset" not in early.table.options.model_dump_json()
    saves_in(tmp_path).add(early)
    [saved] = saves_in(tmp_path).games(over=False)
    assert saved.match.play("fight").table.steps[-1].events[0].kind == "duel"
    assert not Draft.like(saved.match).options().is_siege
