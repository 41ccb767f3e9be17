import re

import pytest

from tests.games.chain.market import at_market, laid_out, random_game
from tests.games.chain.play import after, drawn, finished
from tests.games.dominoes import said
from voice_referee.dialogue.telling.narration import report
from voice_referee.games.chain.game import CHAIN
from voice_referee.games.chain.player.guide import CALIPHS
from voice_referee.games.contract import Choices, Seat
from voice_referee.games.match import Match

HALF = "(?:пусто|один|два|три|четыре|пять|шесть)"
TILE = rf"{HALF}-{HALF}|дубль {HALF}"


@pytest.fixture
def table():
    return laid_out("35 01", "06 44 23 15 14 26")


def reply(match):
    return report(match, match.last_human_step() or 0, "full").say


def test_the_opening_tells_the_story_the_offer_and_how_to_choose(table):
    assert reply(table) == (
        f"{CALIPHS} Маша получает три-пять. Папа получает пусто-один. У каждого восемь ходов. "
        "Ходит Маша. На выбор два-три или один-пять. Вторая нужна и сопернику. "
        "Назовите костяшку или скажите «тяну»."
    )


def test_a_turn_tells_the_new_ends_and_only_what_the_next_player_can_take(table):
    assert reply(table.play("pick 2")) == (
        "Один-пять, на концах один и три. Ходит Папа. На выбор пусто-шесть или один-четыре. "
        "Вторая нужна и сопернику."
    )


def test_one_person_is_told_which_caliph_chooses():
    match = laid_out("35 01", "06 44 23 15 14 26", players=1).play("pick 2")
    assert "Второй халиф: на выбор пусто-шесть или один-четыре." in reply(match)


@pytest.mark.parametrize(
    ("player", "query", "answer"),
    [
        (
            0,
            "market",
            "На базаре два-три, один-пять и пусто-шесть. Вам подходят первая и вторая. "
            "Сопернику подходят вторая и третья.",
        ),
        (1, "market", "На базаре два-три, один-пять и пусто-шесть. Вам подходят вторая и третья."),
        (0, "tiles_left", "В мешке двадцать три костяшки. До конца восемь кругов."),
        (
            0,
            "status",
            "Маша — одна костяшка, Папа — одна. По очкам: Маша — восемь очков, Папа — одно. "
            "До конца восемь кругов.",
        ),
    ],
)
def test_questions_are_answered(table, player, query, answer):
    assert CHAIN.narrator.answer(table.table, player, query) == answer


def test_no_sentence_lists_more_than_four_tiles():
    for match in map(random_game, range(12)):
        for steps in range(1, len(match.states) + 1):
            now = match.rewound(steps)
            texts = [report(now, steps - 1, "full").say, CHAIN.informant.unexplored(now.table, 0)]
            texts += [CHAIN.narrator.answer(now.table, 0, query) for query in CHAIN.queries]
            for sentence in re.split("[.!?]", " ".join(texts).lower()):
                assert len(re.findall(TILE, sentence)) <= 4, sentence


def test_only_the_hard_level_and_the_hint_take_what_the_rival_needs():
    # On the last turn, пусто-пять is all that Папа can lay.
    match = laid_out("25 00", "24 35 05", turns=1)
    moves = [CHAIN.advisor.choose(match.table, 0, level) for level in ("easy", "normal", "hard")]
    assert moves == ["take 2 4", "draw", "take 0 5"]
    assert CHAIN.advisor.hint(match.table, 0) == (
        "take 0 5",
        "Советую взять пусто-пять: сопернику на базаре подходит только она.",
    )


def test_the_order_of_the_pool_changes_nothing_that_is_public():
    one, other = (laid_out("35 01", f"06 23 15 {rest}") for rest in ("11 66", "66 11"))
    assert (one.states != other.states, one.table) == (True, other.table)


def test_the_hard_level_beats_the_easy_one():
    def wins(seed):
        seats = [Seat(name="Слабый", level="easy")]
        seats.insert(seed % 2, Seat(name="Сильный", level="hard"))
        return Match.start(CHAIN, Choices(), seats, seed).standing.winners == (seed % 2,)

    assert sum(map(wins, range(60))) >= 42


def test_the_phone_offers_the_tiles_that_fit(table):
    buttons = CHAIN.screen.controls(table.table, 0).first
    assert [(it.label, it.command) for it in buttons] == [
        ("Два-три", "take 2 3"),
        ("Один-пять", "take 1 5"),
        ("Тяну", "draw"),
    ]


def test_a_computer_s_turn_is_told_in_three_words():
    match = at_market(1, 3, bots=("normal",)).play("draw")
    assert re.search(rf"\. Робот берёт ({TILE})\.$", said(match))


def test_the_story_names_joint_winners_and_counts_the_tiles_taken_from_a_rival():
    shared = drawn(laid_out("03 12", "34 25", turns=1), 2)
    story = CHAIN.chronicler.story(shared.table, shared.states)
    assert story.startswith("Спор строителей выигрывают Маша и Папа.")
    match = laid_out("25 11", "12 14 33 15 45 44 22", turns=2)
    match = after(match, "take 1 2", "take 1 4", "take 4 5", "draw")
    assert CHAIN.chronicler.afterword(match.table, match.states) == (
        "Нужные сопернику костяшки чаще всех забирает Маша: два раза."
    )


def test_the_picture_shows_every_tile_at_every_step():
    match = finished(at_market())
    frames = CHAIN.chronicler.picture(match.table, match.states).split("<div data-from=")[1:]
    assert [frame.count('role="img"') for frame in frames] == [28] * len(match.states)
