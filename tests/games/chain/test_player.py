import re

import pytest

from tests.games.chain.play import drawn, finished, stacked, started
from tests.games.dominoes import said
from voice_referee.games.chain.game import CHAIN
from voice_referee.games.chain.player.guide import CALIPHS
from voice_referee.games.contract import Choices, Seat
from voice_referee.games.match import Match


def test_the_story_opens_the_game_unless_it_is_skipped():
    deal = "Раздаю по костяшке. Маша получает пусто-два. Папа получает дубль шесть."
    assert said(stacked("02 66", "")) == f"{CALIPHS} {deal}"
    assert said(stacked("02 66", ""), brief=True) == said(stacked("02 66", "", story=False)) == deal


@pytest.mark.parametrize(
    ("draws", "full", "brief"),
    [
        (1, "Один-три, подходит. На концах один и пять.", "Один-три, подходит."),
        (2, "Дубль шесть, мимо.", "Дубль шесть, мимо."),
        (3, "Один-пять, подходит с обеих сторон.", "Один-пять, подходит с обеих сторон."),
    ],
)
def test_a_draw_is_told(draws, full, brief):
    match = drawn(stacked("35 00", "13 66 15"), draws)
    assert (said(match), said(match, brief=True)) == (full, brief)


def test_a_race_tells_the_way_left():
    match = drawn(stacked("01 66", "12 00 23", race=4, bends=1), 3)
    assert said(match) == (
        "Два-три, подходит. На конце три. Препятствие позади. До финиша две костяшки."
    )


def test_computers_are_named_and_their_own_game_is_cut_short():
    match = started(1, bots=("easy", "hard"))
    assert said(match.play("draw")).count("Робот: ") == 2
    ending = said(match.play("give_up"))
    assert re.fullmatch(r"Маша сдаётся\. Дальше компьютер играет сам\. [^.]+!", ending)


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("chain", "В цепочке две костяшки: один-три, три-пять. На концах один и пять."),
        ("where", "В цепочке две костяшки. На концах один и пять."),
        ("ends", "На концах один и пять."),
        ("all_ends", "Маша: на концах один и пять. Папа: на обоих концах пусто."),
        ("tiles_left", "На базаре двадцать четыре костяшки."),
        ("status", "Маша — две костяшки, Папа — одна. На базаре двадцать четыре костяшки."),
        ("why", "Дубль шесть не подходит: на обоих концах пусто."),
    ],
)
def test_questions_are_answered(query, answer):
    assert CHAIN.narrator.answer(drawn(stacked("35 00", "13 66"), 2).table, 0, query) == answer


def test_only_the_hard_level_and_the_hint_remember_the_rejects():
    # Two tiles with a one lie in the chain against one with a five, but four fives were rejected.
    match = drawn(stacked("35 00", "13 55 11 56 22 25 44 45 15"), 9)
    assert CHAIN.advisor.choose(match.table, 0, "normal") == "number 1"
    assert CHAIN.advisor.choose(match.table, 0, "hard") == "number 5"
    assert CHAIN.advisor.hint(match.table, 0) == (
        "number 5",
        "Советую закрыть пятёрку: на концах будет один, "
        "а для такого конца осталось больше костяшек.",
    )


def test_rejects_count_again_when_they_will_come_back():
    match = drawn(stacked("35 00", "13 55 11 56 22 25 44 45 15", reserve=True), 9)
    assert CHAIN.advisor.hint(match.table, 0).command == "number 1"


def test_the_story_names_the_winner_and_the_record():
    match = finished(stacked("01 66", "12 00 23 11 34 22", race=4))
    assert CHAIN.chronicler.story(match.table, match.states) == (
        "Маша выигрывает спор строителей. Самую длинную цепочку строит Маша: четыре костяшки. "
        "Лучшая серия: Маша кладёт три костяшки подряд. "
        "Худшая серия: Папа тянет мимо три раза подряд."
    )


def test_the_picture_shows_every_tile_at_every_step_and_escapes_names():
    match = finished(Match.start(CHAIN, Choices(), [Seat(name="<b>"), Seat(name="Папа")], 0))
    picture = CHAIN.chronicler.picture(match.table, match.states)
    frames = picture.split("<div data-from=")[1:]
    assert [frame.count('role="img"') for frame in frames] == [28] * len(match.states)
    assert "&lt;b&gt;" in picture
    assert "<b>" not in picture
