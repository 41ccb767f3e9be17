import re

import pytest

from tests.games.dominoes import said
from tests.games.knights.play import lined_up, random_game, started
from voice_referee.games.contract import Choices, Seat
from voice_referee.games.knights.game import KNIGHTS
from voice_referee.games.match import Match
from voice_referee.russian import ordinal

ARMIES = ("66 01 45 12", "11 34 02 03")


def test_a_duel_is_told():
    match = lined_up(*ARMIES, "pair 3 2")
    assert said(match) == (
        "Третий белый — четыре-пять, второй чёрный — три-четыре. Побеждает белый, сила девять."
    )
    assert (
        said(match, brief=True) == "Третий белый — девять, второй чёрный — семь. Побеждает белый."
    )


def test_a_short_melee_names_every_survivor():
    assert said(lined_up(*ARMIES, "fight all")) == (
        "Позади четыре поединка. У белых две победы: первый, сила двенадцать; третий, сила девять. "
        "У чёрных одна победа: второй, сила семь. Одна ничья. "
        "Раунд окончен. У белых два рыцаря, у чёрных один рыцарь."
    )


def test_no_reply_lists_more_than_four_knights():
    numbered = "|".join(ordinal(place) for place in range(1, 21))
    most = 0
    for match in map(random_game, range(28)):
        for steps in range(1, len(match.states) + 1):
            table = match.rewound(steps).table
            replies = (
                KNIGHTS.narrator.narrate(table, steps - 1, brief=False),
                *(KNIGHTS.narrator.answer(table, 0, f"army {it}") for it in ("own", "both")),
                *KNIGHTS.informant.known(table, 0),
                KNIGHTS.informant.unexplored(table, 0),
            )
            for reply in replies:
                most = max(most, len(re.findall(rf"\b({numbered})\b(?! раунд)", reply)))
    assert most == 4


def test_of_many_knights_the_strongest_are_named_and_the_map_has_them_all():
    table = lined_up("66 56 55 45 44 00", "00 01 02 03 04 11", "fight all").table
    assert KNIGHTS.narrator.answer(table, 0, "army both") == (
        "У белых пять рыцарей. Из известных сильнее всех: первый, сила двенадцать; "
        "второй, сила одиннадцать. У чёрных в резерве: шестой, сила два."
    )
    assert KNIGHTS.informant.known(table, 0)[1] == "У белых в резерве: пятый, сила восемь."


def test_a_full_armys_round_is_told_in_a_few_sentences():
    assert len(said(started(army="full").play("fight all")).split()) < 55


def test_the_computers_duel_is_told_under_its_name():
    assert " Робот: второй белый — " in said(started(1, bot="hard").play("fight"))


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        (
            "status",
            "Первый раунд, впереди три поединка. Всего у белых четыре рыцаря, у чёрных три рыцаря.",
        ),
        (
            "army enemy",
            "У белых наготове: второй, третий и четвёртый, сила неизвестна. "
            "В резерве: первый, сила двенадцать.",
        ),
        ("knight white 1", "Первый белый — дубль шесть, сила двенадцать. Он в резерве."),
        ("knight own 1", "Первый чёрный, дубль один, выбыл."),
        ("knight own 2", "Второй чёрный ещё не сражался, его сила неизвестна."),
        ("knight own 9", "Рыцаря с таким номером нет."),
        ("why", "Первый белый отдыхает в резерве. За раунд каждый сражается один раз."),
    ],
)
def test_questions_are_answered(query, answer):
    assert KNIGHTS.narrator.answer(lined_up(*ARMIES, "fight", "pair 2 1").table, 1, query) == answer


def test_the_hint_wins_with_the_weakest_knight_that_will_do():
    # Black has eleven and six against white's ten and five.
    match = lined_up("00 55 01 14", "56 00 24 01", "fight all", "yes", rounds=2)
    assert KNIGHTS.advisor.choose(match.table, 1, "normal") == "pair 1 2"
    hint = KNIGHTS.advisor.hint(match.table, 1)
    assert hint == (
        "pair 3 4",
        "Пусть сразятся третий чёрный и четвёртый белый: "
        "у вашего сила шесть, у чужого только пять.",
    )
    assert match.play(hint.command).play("fight").standing.winners == (1,)


def test_whoever_leads_is_advised_to_make_peace():
    match = lined_up(*ARMIES, "fight all")
    assert KNIGHTS.advisor.hint(match.table, 0).command == "no"
    offered = match.play("no").table
    answers = [KNIGHTS.advisor.choose(offered, 1, level) for level in ("easy", "normal", "hard")]
    assert answers == ["no", "yes", "yes"]


def test_the_story_names_the_hero_and_the_heaviest_loss():
    match = lined_up(*ARMIES, "fight all", "yes", "pair 2 3")
    assert KNIGHTS.chronicler.story(match.table, match.states) == (
        "Белые отстояли крепость. Позади два раунда и пять поединков. "
        "Герой битвы — третий белый, четыре-пять: он выиграл два поединка. "
        "Самая тяжёлая потеря — второй чёрный, три-четыре."
    )


def test_the_picture_shows_every_knight_at_every_step_and_escapes_names():
    match = (
        Match.start(KNIGHTS, Choices(preset="classic"), [Seat(name="<b>")], 0)
        .play("fight")
        .play("give_up")
    )
    picture = KNIGHTS.chronicler.picture(match.table, match.states)
    frames = picture.split("<div data-from=")[1:]
    assert [frame.count('role="img"') for frame in frames] == [14] * 3
    assert ["выбыл" in frame for frame in frames] == [False, True, True]
    assert "&lt;b&gt;" in picture
    assert "<b>" not in picture
