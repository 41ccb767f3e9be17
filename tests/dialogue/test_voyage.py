"""The voyage, the maze of the day, statistics and wagers."""

import io
from datetime import date, timedelta

import pytest

from tests.support import crews
from tests.support.product import json_lines, run
from tests.support.quests import lose, open_on, win
from tests.support.talk import FAMILY, Talk, saves_in
from voice_referee import Session
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.moving.receiving import receive
from voice_referee.dialogue.moving.sending import send
from voice_referee.dialogue.saving.card import Quest
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Seat
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.match import Match
from voice_referee.voyage import daily
from voice_referee.voyage.chart import bundled

ISLANDS = bundled().islands
OWN = 'name = "Наш остров"\nstory = "Ищите клад."\npar = 9\n[options]\nsize = "3x3"\n'


def island(talk):
    return talk.session.situation().island


@pytest.mark.parametrize("key", ISLANDS)
def test_each_island_is_won_on_hints_and_has_room_for_eight(key):
    def dealt(players, seed):
        seats = [Seat(name=name) for name in crews.NAMES[:players]]
        return Match.start(LABYRINTH, ISLANDS[key].choices(), seats, seed)

    assert any(crews.played(dealt(1, seed)).standing.winners for seed in range(3))
    assert dealt(8, 0).standing.turn == 0
    assert LABYRINTH.rules.configure(ISLANDS[key].choices(eased=True), 1).warmth


def test_there_are_thirty_islands_and_no_two_are_alike():
    assert len({repr((it.options, it.maze)) for it in ISLANDS.values()}) == len(ISLANDS) == 30


def test_stars_go_by_the_par():
    assert [Quest(par=10).stars(rounds) for rounds in (10, 11, 20, 21)] == [3, 2, 2, 1]
    assert Quest(par=10, eased=True).stars(5) == 1


def test_progress_is_the_tables_own_and_lasts(talk):
    talk.open()
    talk.type("играют Маша и папа", "путешествие")
    assert "Скажите «дальше»" in win(talk)
    talk.type("дальше", "пас")
    talk.open()
    assert talk.type("путешествие").turn == "Папа" and island(talk) == 2
    talk.type("новая игра", "да", "играют Оля и Коля", "путешествие")
    assert island(talk) == 1
    assert "пока не доплыть" in talk.type("остров три", "да").reply.say


def test_progress_moves_with_the_saves_and_outlives_a_deleted_game(talk, tmp_path):
    talk.open()
    talk.type("путешествие")
    win(talk)
    talk.type("удали эту игру", "да", "сбрось счёт", "да")
    send(saves_in(talk.home), (file := io.BytesIO()).write)
    file.seek(0)
    receive(saves_in((other := Talk(tmp_path / "other")).home), file)
    other.open()
    other.type("путешествие")
    assert island(other) == 2


def test_a_retry_has_a_new_maze_and_two_losses_bring_help(talk):
    talk.open()
    talk.type("путешествие")
    first = talk.match.states[0].mazes
    assert "полегче" not in lose(talk)
    talk.type("ещё раз")
    assert (island(talk), talk.match.states[0].mazes != first) == (1, True)
    assert "полегче" in lose(talk)
    assert talk.type("полегче").command == "voyage 1 easier"
    assert "Одна звезда!" in win(talk)


def test_an_ordinary_game_after_an_island_has_ordinary_rules(talk):
    talk.open()
    talk.type("путешествие", "новая игра", "да", "начать")
    assert (talk.match.table.options.preset, island(talk)) == ("solo", 0)


def test_a_folder_of_files_is_a_voyage_however_they_were_saved(tmp_path):
    (folder := tmp_path / "дача").mkdir()
    (folder / "10.toml").write_text(OWN.replace("Наш", "Дальний"), encoding="utf-8")
    (folder / "2.toml").write_bytes(b"\xef\xbb\xbf" + OWN.replace("\n", "\r\n").encode())
    lines = json_lines("play", "--text", "--json", "--voyage", folder, typed=["сходи за меня"] * 40)
    assert lines[0]["say"].startswith("Остров первый: Наш остров. Ищите клад.")
    [opening] = json_lines("play", "--text", "--json", "--voyage", folder)
    assert opening["say"].startswith("Остров второй: Дальний остров.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (OWN.replace("par = 9", ""), "нет обязательного поля"),
        (OWN.replace("story", "storey"), "лишнее поле"),
        (OWN.replace("9", '"много"'), "неверное значение"),
        (OWN.replace('"Наш остров"', "Наш остров"), "line 1"),
        (f"{OWN}pits = 1", "Одной ямы мало"),
        (f'maze = "+--"\n{OWN}', "Ошибка в файле острова"),
    ],
)
def test_a_bad_island_is_refused_with_its_file_and_the_cause(tmp_path, text, cause):
    (file := tmp_path / "1.toml").write_text(text, encoding="utf-8")
    refused = run("play", "--text", "--voyage", file)
    assert (refused.returncode, cause in refused.stderr, "1.toml" in refused.stderr) == (
        2,
        True,
        True,
    )


def test_the_days_maze_is_the_same_for_any_company_and_new_each_day(tmp_path):
    def maze(name, day, draft=None):
        open_on(table := Talk(tmp_path / name), day, draft)
        table.type("лабиринт дня")
        return table.match.states[0].mazes, table.match.states[0].walkers[0].cell

    assert (
        maze("one", 6) == maze("crew", 6, Draft(names=("Оля", "Коля"), bots=1)) != maze("later", 13)
    )


def test_every_day_of_a_year_has_a_maze_and_the_week_gets_harder():
    days = [date(2027, 1, 4) + timedelta(each) for each in range(366)]
    for day in days:
        Match.start(
            LABYRINTH, daily.rules_of(day).choices(), [Seat(name="Оля")], daily.seed_of(day)
        )
    pars = [daily.rules_of(day).par_for(1) for day in days[:7]]
    assert pars == sorted(set(pars))


def test_the_first_try_counts_and_wins_make_a_streak(talk):
    for day in range(3):
        open_on(talk, day)
        talk.type("лабиринт дня", "пас")
        open_on(talk, day)
        assert talk.type("лабиринт дня").decision == "act" and talk.commands == ["pass"]
        said = win(talk)
    assert "три дня подряд." in said
    open_on(talk, 3)
    assert "три дня подряд" in talk.type("моя статистика").reply.say
    talk.type("лабиринт дня")
    lose(talk)
    assert "седьмое января: не пройден" in talk.type("лабиринт дня").reply.say
    talk.type("этот же лабиринт")
    win(talk)
    assert "подряд" not in talk.type("моя статистика").reply.say


def test_deleting_the_days_game_gives_no_second_try(talk):
    open_on(talk, 0)
    talk.type("лабиринт дня", "пас", "удали эту игру", "да")
    assert "попытка потрачена" in talk.type("лабиринт дня").reply.say


def test_statistics_tell_games_wins_bests_and_the_trend(talk):
    talk.open(Draft().with_choices(options={"size": "4x4"}))
    for wasted in (30, 30, 30, 0, 0, 0):
        talk.type("повтори", *["пас"] * wasted)
        win(talk)
        talk.type("реванш")
    lose(talk)
    said = talk.type("моя статистика").reply.say
    assert said.startswith("Семь партий, шесть побед. Лучшие результаты: четыре на четыре — ")
    assert said.endswith("вы играете всё лучше.")


@pytest.mark.parametrize(
    ("wager", "award"),
    [
        ("Играем на 5 конфет!", "играем на пять конфет. Приз получает Папа."),
        ("играем на шоколадку", "играем на шоколадку. Приз получает Папа."),
        ("чур, проигравший моет посуду", "проигравший моет посуду. Фант выполняет Маша."),
    ],
)
def test_a_wager_is_remembered_and_awarded(talk, wager, award):
    talk.open(FAMILY)
    talk.type(wager)
    talk.open()
    said = talk.type("сдаюсь", "да").reply.say
    assert f"Уговор был такой: {award}" in said
    talk.type("реванш")
    assert "Уговор" not in talk.type("сдаюсь", "да").reply.say


def test_a_wager_from_set_up_waits_for_the_match_and_is_read_back_aloud(talk):
    talk.open()
    talk.type("играют Маша и папа", "цепочка", "играем до двух побед")
    assert talk.say("победитель выбирает музыку").decision == "ask"
    talk.say("да")
    assert "Уговор остаётся в силе" in talk.type("начать", "сдаюсь", "да").reply.say
    assert "Приз получает Папа" in talk.type("реванш", "Маша, сдаюсь", "да").reply.say


@pytest.mark.parametrize(("word", "topic"), [("притон", "den"), ("лечебница", "hospital")])
def test_words_of_the_published_rules_are_explained(talk, word, topic):
    talk.open()
    assert talk.type(f"что такое {word}").command == f"explain {topic}"


def test_a_voyage_that_cannot_begin_says_why_at_the_start(home):
    session = Session(saves_in(home), Draft(people=9), voyage=bundled())
    with pytest.raises(RefusalError, match="Поход"):
        session.open()
