from dataclasses import replace
from datetime import datetime

import pytest

from tests.support.quests import win
from tests.support.talk import FAMILY
from voice_referee import Session
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.saving.memory import MemoryStore
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.games.registry import GAMES
from voice_referee.russian import when


def won_by(talk, name):
    """The other player gives up. The reply that ends the game."""
    if talk.match.over:
        talk.type("реванш")
    if talk.type("чей ход").turn == name:
        talk.type("пас")
    return talk.type("сдаюсь", "да").reply.say


def solved(talk, passes):
    talk.open(Draft().with_choices(preset="kids"))
    talk.type("чей ход", *["пас"] * passes)
    return win(talk)


def score(talk):
    return talk.type("общий счёт").reply.say


def test_wins_are_kept_by_name_across_games_and_restarts(talk):
    talk.open(FAMILY)
    assert score(talk) == "Побед пока нет ни у кого."
    assert "счёт" not in won_by(talk, "Маша")
    assert "Общий счёт: Маша — две победы, Папа — ноль." in won_by(talk, "Маша")
    talk.open(Draft(GAMES["chain"], names=("Оля", "Папа")))
    talk.type("сдаюсь", "да")
    talk.open()
    assert score(talk) == "Общий счёт: Маша — две победы, Папа — одна, Оля — ноль."


def test_a_win_that_is_undone_is_taken_off(talk):
    talk.open(FAMILY)
    won_by(talk, "Папа")
    talk.open()
    talk.type("отмени ход")
    assert score(talk) == "Побед пока нет ни у кого."
    won_by(talk, "Маша")
    assert score(talk) == "Общий счёт: Маша — одна победа, Папа — ноль."


def test_a_match_to_two_wins(talk):
    talk.open(FAMILY)
    won_by(talk, "Папа")
    assert talk.type("играем до двух побед").command == "wins 2"
    assert "Идёт матч до двух побед: Маша — одна победа, Папа — ноль." in won_by(talk, "Маша")
    won_by(talk, "Папа")
    talk.open()
    talk.type("начать")
    assert "Матч до двух побед выигрывает Маша!" in won_by(talk, "Маша")
    talk.type("отмени ход")
    assert "Матч до двух побед выигрывает Папа!" in won_by(talk, "Папа")
    assert "атч" not in won_by(talk, "Папа") + score(talk)


def test_a_match_can_be_made_longer_or_called_off(talk):
    talk.open(FAMILY)
    talk.type("до двух побед")
    won_by(talk, "Маша")
    talk.type("играем до трёх побед")
    assert score(talk) == "Идёт матч до трёх побед: Маша — одна победа, Папа — ноль."
    talk.type("отмени матч")
    assert score(talk).startswith("Общий счёт")


def test_records_are_kept_for_each_set_of_rules(talk):
    assert "Запомню это как рекорд." in solved(talk, passes=2)
    assert "Рекорд — " in solved(talk, passes=3)
    assert "Рекорд повторён!" in solved(talk, passes=2)
    record = score(talk)
    assert "Новый рекорд!" in solved(talk, passes=0)
    assert score(talk) != record
    talk.type("отмени ход")
    assert score(talk) == record
    assert record.startswith("Рекорд в одиночку, детский, ")


@pytest.mark.parametrize(("answer", "kept"), [("да, сбрасывай", False), ("нет", True)])
def test_the_score_and_the_records_are_reset_each_by_itself_after_asking(talk, answer, kept):
    solved(talk, passes=0)
    talk.open(FAMILY)
    won_by(talk, "Маша")
    talk.type("сбрось счёт", answer)
    talk.open()
    assert ("Маша" in score(talk), "Рекорд" in score(talk)) == (kept, True)
    talk.type("забудь рекорды", answer)
    assert ("Рекорд" in score(talk)) == kept


def test_a_match_holds_only_its_own_games(talk):
    talk.open(FAMILY)
    talk.type("до одной победы")
    assert "выигрывает Маша" in won_by(talk, "Маша")
    talk.type("играем до двух побед")
    assert score(talk).startswith("Идёт матч до двух побед: побед пока нет.")
    won_by(talk, "Папа")
    talk.open(Draft(GAMES["chain"], names=("Оля", "Петя")))
    assert "атч" not in talk.type("сдаюсь", "да").reply.say
    talk.open(FAMILY)
    assert score(talk).startswith("Идёт матч до двух побед: Папа — одна победа, Маша — ноль.")


def test_case_and_the_dots_of_a_letter_make_no_other_person(talk):
    for names in (("Алена", "МАША"), ("Алёна", "Маша")):
        talk.open(replace(FAMILY, names=names))
        for name in names:
            won_by(talk, name)
    assert talk.score.wins().keys() == {"Алена", "МАША"}
    assert score(talk) == "Общий счёт: Маша — две победы, Алёна — две."


def test_a_new_name_shows_in_old_games_and_the_old_one_is_free_again(talk):
    talk.open(FAMILY)
    won_by(talk, "Маша")
    talk.type("реванш", "переименуй Машу в Дашу")
    assert "Маша" not in talk.type("мои игры").reply.say
    talk.open(FAMILY)
    won_by(talk, "Маша")
    assert talk.score.wins() == {"Даша": 1, "Маша": 1}


def test_the_score_stands_when_the_games_files_are_removed(talk, home):
    talk.open(FAMILY)
    won_by(talk, "Маша")
    won_by(talk, "Маша")
    for path in home.glob("games/*"):
        path.unlink()
    talk.open(FAMILY)
    won_by(talk, "Папа")
    won_by(talk, "Папа")
    assert talk.score.wins() == {"Маша": 2, "Папа": 2}


@pytest.mark.parametrize("name", ["people.json", "matches.json", "index.sqlite3"])
def test_no_file_beside_the_games_holds_a_win(talk, home, name):
    talk.open(FAMILY)
    talk.type("до трёх побед")
    won_by(talk, "Маша")
    (home / name).write_text("{oops")
    talk.open(FAMILY)
    won_by(talk, "Маша")
    assert talk.score.wins() == {"Маша": 2}
    assert b"{oops" in [path.read_bytes() for path in home.glob("*.*")]


def test_saved_games_are_told_apart_by_who_what_and_when():
    store, moments = MemoryStore(), [datetime(2026, 5, 3, 9), datetime(2026, 5, 9, 19)]
    for moment, preset in zip(moments, ("party", "pirate"), strict=True):
        draft = Draft(names=("Оля", "Петя")).with_choices(preset=preset, options={"size": "7x6"})
        session = Session(Saves(store, lambda moment=moment: moment), draft)
        session.open(start_at_once=True)
        session.read("пас")
    session = Session(Saves(store, lambda: datetime(2026, 5, 10, 8)))
    session.open()
    assert session.read("мои игры").reply.say == (
        "Номер один: «Лабиринт», Оля и Петя, один ход. Пираты, семь на шесть, вчера вечером. "
        "Номер два: «Лабиринт», Оля и Петя, один ход. Общий, семь на шесть, третьего мая. "
        "Какую открыть? Назовите номер. Чтобы удалить, скажите «удалить» и номер."
    )


@pytest.mark.parametrize(
    ("moment", "said"),
    [
        (datetime(2026, 5, 10, 1), "сегодня ночью"),
        (datetime(2026, 5, 8, 12), "позавчера днём"),
        (datetime(2026, 5, 11, 12), "одиннадцатого мая"),
        (datetime(2024, 1, 31, 12), "тридцать первого января две тысячи двадцать четвёртого года"),
    ],
)
def test_a_moment_is_said_as_people_would(moment, said):
    assert when(moment, datetime(2026, 5, 10, 8)) == said


def test_putting_a_misheard_name_right_leaves_its_real_bearer_her_wins(talk):
    talk.open(FAMILY)
    won_by(talk, "Маша")
    talk.type("новая игра", "играют Оля и Маша", "нет, не Маша, а Даша", "начать")
    assert (talk.names, talk.score.wins()) == (["Оля", "Даша"], {"Маша": 1})


def test_the_score_of_a_match_is_told_when_asked_for_and_on_return(talk):
    talk.open(FAMILY)
    talk.type("до двух побед")
    won_by(talk, "Маша")
    standing = "Идёт матч до двух побед: Маша — одна победа"
    assert standing in talk.type("какой счёт").reply.say
    assert standing in talk.type("реванш", "какой счёт").reply.say
    assert standing in talk.open().reply.say
