"""Every saved game can be reached, told from the others and deleted."""

from dataclasses import replace

import pytest

from tests.phone.handset import Handset
from tests.support.product import run
from tests.support.talk import FAMILY, saves_in
from voice_referee.dialogue.draft import Draft
from voice_referee.games.registry import GAMES


def test_the_oldest_of_many_games_is_reached_page_by_page_or_at_once(talk):
    talk.open(replace(FAMILY, names=("Оля", "Петя")))
    for _ in range(20):
        talk.open(FAMILY)
    assert talk.say("мои игры").reply.say.count("Номер") == 5
    said = [talk.say("дальше").reply.say for _ in range(4)][-1]
    assert said.startswith("Номер двадцать один: «Лабиринт», Оля и Петя, без ходов.")
    talk.say("двадцать один")
    assert talk.names == ["Оля", "Петя"]
    talk.open(FAMILY)
    assert "Номер один: «Лабиринт», Маша" in talk.say("самые старые игры").reply.say


def test_a_finished_game_can_be_opened_for_its_story(talk):
    talk.open(FAMILY)
    talk.type("сдаюсь", "да")
    talk.open(Draft(GAMES["chain"], bots=1))
    assert "один ход, окончена" in talk.say("законченные игры").reply.say
    talk.say("один")
    assert "Маша" in talk.say("расскажи про игру").reply.say


@pytest.mark.parametrize(("answer", "left"), [("да", ["chain"]), ("нет", ["chain", "labyrinth"])])
@pytest.mark.parametrize(
    "lines",
    [["мои игры", "удали два"], ["удали вторую игру"], ["мои игры", "удали игру", "номер два"]],
)
def test_a_game_is_named_before_it_is_deleted(talk, home, lines, answer, left):
    talk.open(FAMILY)
    talk.open(Draft(GAMES["chain"], bots=1))
    asked = [talk.say(line) for line in lines][-1].reply.say
    assert "Маша и Папа" in asked and asked.endswith("Удалить эту игру насовсем?")
    talk.say(answer)
    assert [saved.match.game.name for saved in saves_in(home).games(over=False)] == left
    assert talk.type("тяну").reply.events


def test_a_deleted_game_leaves_its_win_and_none_of_its_moves(talk, home):
    talk.open(FAMILY)
    talk.type("вниз", "сдаюсь", "да")
    assert "остаётся в счёте" in talk.type("удали эту игру", "да").reply.say
    assert talk.score.wins() == {"Маша": 1}
    assert b"move down" not in b"".join(path.read_bytes() for path in home.rglob("*.sqlite3"))
    assert "Сохранённых игр нет" in talk.type("мои игры").reply.say
    assert talk.type("начать", "пас").reply.events == ("passed",)


def test_a_phone_shows_every_game_and_deletes_one():
    handset = Handset()
    for seed in range(21):
        handset.open(seed=str(seed), players="Маша,Папа")
    assert handset.ask("shelf")["has_more"]
    games = handset.ask("shelf", 40)["unfinished"]
    handset.ask("forget_game", games[-1]["number"])
    handset.restart()
    assert (len(games), len(handset.ask("shelf", 40)["unfinished"])) == (21, 20)


def test_a_reload_in_mid_match_opens_the_matchs_own_game():
    handset = Handset()
    handset.open(seed="5", players="Оля,Петя")
    handset.type("пас")
    handset.open(seed="1", players="Маша,Папа")
    handset.type("до двух побед", "сдаюсь", "да")
    for lines in (["реванш"], ["пас"]):
        handset.restart()
        assert "Оля" not in handset.open(seed="1", players="Маша,Папа")["say"]
        handset.type(*lines)
    assert "Матч до двух побед выигрывает Папа!" in handset.type("сдаюсь", "да")["say"]


def test_each_game_keeps_its_own_rules(talk):
    talk.open()
    talk.type("семь мин", "запомни правила", "цепочка", "три раунда", "запомни правила")
    talk.open()
    assert "семь мин" in talk.type("лабиринт", "наши правила").reply.say
    talk.type("цепочка", "наши правила", "начать")
    assert talk.match.table.options.rounds == 3


def test_an_endless_line_is_refused_and_the_next_is_taken():
    result = run("play", "--new", "--text", typed=["вниз " * 4_000_000, "пас"])
    assert result.stdout.count("Строка слишком длинная") == 1
    assert "Ход пропущен" in result.stdout


@pytest.mark.parametrize(
    "lines",
    [
        ["открой игру номер два"],
        *(["мои игры", it] for it in ("загрузи игру номер два", "игра номер два", "вторую")),
        ["мои игры", "удали первую", "нет", "два"],
        ["мои игры", "удали три", "да", "два"],
    ],
)
def test_a_game_is_opened_in_the_words_that_come_first(talk, lines):
    for names in (("Аня", "Боря"), ("Оля", "Петя"), ("Маша", "Папа")):
        talk.open(replace(FAMILY, names=names))
    talk.type(*lines)
    assert talk.names == ["Оля", "Петя"]


@pytest.mark.parametrize(
    "line", ["удали вчерашнюю игру", "сотри старые игры", "удали прошлую игру", "а игра номер один"]
)
def test_the_game_in_play_is_not_offered_for_deleting_in_place_of_another(talk, line):
    talk.open(FAMILY)
    assert "насовсем" not in talk.type(line).reply.say
