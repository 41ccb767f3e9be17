"""Choosing teams and the Minotaur in words, and what the score makes of them."""

import pytest

from tests.support import crews
from tests.support.product import json_lines, run
from tests.support.quests import to_the_end
from voice_referee.dialogue.draft import Draft
from voice_referee.replay.render import replay_of

CREW = Draft(names=("Соня", "Папа")).with_choices(preset="minotaur", options={"minotaur": "easy"})


def teams(talk):
    return sorted(
        sorted(n for n, s in zip(talk.names, talk.match.sides, strict=True) if s == side)
        for side in set(talk.match.sides)
    )


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["играют Маша и папа", "давай все вместе"], [["Маша", "Папа"]]),
        (["играют Маша и папа", "давай все вместе одной командой"], [["Маша", "Папа"]]),
        (["Соня и Тимур против мамы и папы"], [["Мама", "Папа"], ["Соня", "Тимур"]]),
        (["играют Оля, Коля и Ксюха", "Оля и Коля против Ксюхи"], [["Коля", "Оля"], ["Ксюха"]]),
        (["Оля и Коля против роботов"], [["Второй робот", "Первый робот"], ["Коля", "Оля"]]),
        (["Оля и робот против папы"], [["Оля", "Робот"], ["Папа"]]),
        (["играют Оля, Коля и Ира", "мы с Колей против Иры"], [["Ира"], ["Коля", "Оля"]]),
        (["Оля и Коля против Иры", "переименуй Олю в Юлю"], [["Ира"], ["Коля", "Юля"]]),
        (["Оля и Коля против Иры и Яны", "убери Яну"], [["Ира"], ["Коля", "Оля"]]),
        (["Оля и Коля против Иры", "каждый за себя"], [["Ира"], ["Коля"], ["Оля"]]),
    ],
)
def test_teams_are_set_up_in_words(talk, lines, expected):
    talk.open()
    assert {talk.type(line).decision for line in (*lines, "начать")} == {"act"}
    assert teams(talk) == expected


def test_teams_last_through_a_new_name_a_restart_and_a_rematch(talk):
    talk.open()
    talk.type("Соня и Тимур против мамы и папы", "начать", "переименуй Соню в Аню", "добавь Гришу")
    talk.open()
    talk.type("реванш", "да")
    assert teams(talk) == [["Аня", "Гриша", "Тимур"], ["Мама", "Папа"]]


@pytest.mark.parametrize(
    ("lines", "level"),
    [
        (["минотавр"], "normal"),
        (["минотавр", "лёгкий уровень"], "easy"),
        (["играем с Минотавром", "посложнее"], "hard"),
        (["добрый Минотавр"], "easy"),
        (["сложный уровень", "минотавр"], "hard"),
        (["играем с добрым Минотавром"], "easy"),
    ],
)
def test_the_level_is_the_minotaurs_and_seats_no_robot(talk, lines, level):
    talk.open()
    talk.type(*lines, "начать")
    assert (talk.match.table.options.minotaur, talk.names) == (level, ["Игрок"])


def test_flags_choose_the_level_and_seat_the_teams():
    flags = ("play", "--text", "--json", "--new", "--seed", 1)
    [opening] = json_lines(*flags, "--preset", "minotaur", "--level", "easy")
    assert "Минотавр добрый" in opening["say"]
    [opening] = json_lines(*flags, "--set", "teams=Соня+Тимур,Мама+Папа")
    assert "Первая команда: Соня и Тимур. Вторая команда: Мама и Папа." in opening["say"]


def test_a_crews_wins_count_for_each_and_decide_a_match_together(talk):
    talk.open(CREW)
    talk.type("играем до двух побед")
    assert to_the_end(talk.session).winners == ("Соня", "Папа")
    talk.type("реванш")
    assert "Матч до двух побед выигрывают Соня и Папа!" in to_the_end(talk.session).reply.say
    assert talk.score.wins() == {"Соня": 2, "Папа": 2}


def test_computers_carry_a_crew_to_the_end(talk):
    talk.open(Draft(choices=CREW.choices, names=("Соня",), bots=2))
    while not (exchange := talk.type("пас")).over:
        pass
    assert exchange.winners == ("Соня", "Первый робот", "Второй робот")


def test_a_mine_is_handed_over_out_of_turn_and_that_is_saved_and_undone(talk):
    talk.open(CREW)
    assert talk.type("дай мне мину").reply.say.startswith("Папа отдаёт мину, а Соня берёт её.")
    talk.open()
    assert "две мины" in talk.type("сколько у меня мин").reply.say
    talk.type("отмени")
    assert "одна мина" in talk.type("сколько у меня мин").reply.say


def test_the_story_the_map_the_glossary_and_the_replay_know_the_minotaur(talk):
    talk.open(CREW)
    assert "не заходит в воду" in talk.type("кто такой Минотавр").reply.say
    to_the_end(talk.session)
    assert "логово" in talk.type("расскажи про игру").reply.say
    assert "Логово Минотавра" in " ".join(
        talk.match.game.reveal(talk.match.table, talk.match.states)
    )
    assert 'class="minotaur"' in str(replay_of(crews.played(crews.dealt(2, 1))))


def test_a_team_with_a_name_that_the_flags_do_not_seat_is_refused():
    refused = run("play", "--text", "--players", "Маша,Папа", "--set", "teams=Маша+Гриша,Папа")
    assert (refused.returncode, "Гриша" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            ["запомни правила", "играют Оля, Петя и Дима", "наши правила"],
            [["Дима", "Оля"], ["Петя"]],
        ),
        (["убери папу"], [["Мама"], ["Соня", "Тимур"]]),
        (["Оля и Коля против роботов", "убери робота"], [["Коля", "Оля"], ["Робот"]]),
    ],
)
def test_named_teams_give_way_to_a_table_that_has_changed(talk, lines, expected):
    talk.open()
    talk.type("Соня и Тимур против мамы и папы", *lines, "начать")
    assert teams(talk) == expected


def test_nothing_is_handed_the_wrong_way_or_out_of_a_rivals_pocket(talk):
    talk.open(CREW)
    assert talk.type("папа дай мину").reply.events == ()
    assert talk.type("передаю патрон папе").reply.events == ("handed",)
    assert talk.type("где папа").reply.say.endswith("На той же клетке и Соня.")
    talk.type("новая игра", "да", "Соня и Тимур против мамы и папы", "начать")
    assert talk.type("отдаю мину папе").reply.say == "Передавать можно только своей команде."


def test_his_level_stays_in_his_own_game(talk):
    talk.open()
    talk.type("минотавр", "свирепый минотавр", "детский", "начать")
    assert not talk.match.table.options.has_minotaur


def test_his_lesson_leads_to_his_game(talk):
    talk.open()
    moves = (
        "прислушаться",
        "вправо",
        "стреляю вправо",
        "вправо",
        "вправо",
        "вниз",
        "вниз",
        "вправо",
    )
    talk.type("урок про Минотавра", *moves, "начать")
    assert talk.match.table.options.preset == "minotaur"
