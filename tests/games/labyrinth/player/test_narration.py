"""What the referee says."""

import re
from typing import get_args

import pytest

from tests.games.labyrinth.play import Game, drawn, recorded_game
from tests.games.labyrinth.replies import every_reply
from voice_referee.games.contract import Seat, Step, Table
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.labyrinth.options import Options

# Written out apart from the product's tables: what may follow one, two and five.
AGREEMENT = {
    "один": "ход патрон клад ложный арсенал выход лазарет взрыв раз круг меткий факел шаг",
    "одна": "мина яма клетка встреча",
    "одну": "клетку и",
    "одно": "логово попадание падение",
    "два": "хода патрона клада ложных арсенала выхода лазарета логова взрыва падения "
    "попадания раза круга метких факела шага",
    "две": "мины ямы клетки встречи",
    "пять": "ходов патронов кладов ложных арсеналов выходов лазаретов логов взрывов падений "
    "попаданий раз мин ям клеток кругов факелов шагов метких встреч",
}
SEATS = (Seat(name="Маша"), Seat(name="Робот", level="easy"), Seat(name="Пират", level="easy"))


@pytest.fixture(scope="module")
def replies():
    return list(every_reply())


def test_every_reply_is_whole_russian_sentences_with_no_digits(replies):
    for text in replies:
        assert re.fullmatch(r"[А-ЯЁ][А-яЁё ,.:!«»?—-]*[.!?]", text), text
        assert not re.search(r"  | [,.:!]|[,.:!]{2}|[.!] [а-яё]", text), text


def test_numbers_agree_with_their_nouns(replies):
    pairs = {
        pair
        for text in replies
        for pair in re.findall(rf"\b({'|'.join(AGREEMENT)}) ([а-яё]+)", text.lower())
    }
    assert {number for number, _ in pairs} == set(AGREEMENT)
    assert {(n, word) for n, word in pairs if word not in (*AGREEMENT[n].split(), "на")} == set()
    assert not [text for text in replies if re.search(r"\bна (двадцать )?одна\b", text)]


def test_every_kind_of_event_has_a_sound_of_its_own():
    kinds = {event.model_fields["kind"].default for event in get_args(ev.AnyEvent)}
    assert set(LABYRINTH.sounds) == kinds
    assert len(set(LABYRINTH.sounds.values())) == len(kinds)


def told(*steps):
    table = Table(Options(preset="party"), SEATS, (Step(None, "", ()), *steps))
    return LABYRINTH.narrator.narrate(table, 1, brief=False)


def step(event_type, player, *more, **fields):
    return Step(player, "", (event_type(player=player, **fields), *more))


def test_computers_are_named_and_their_refusals_are_merged():
    assert told(
        step(ev.Moved, 0, direction="left"),
        step(ev.Blocked, 1, direction="up"),
        step(ev.Blocked, 1, direction="left"),
        step(ev.Moved, 1, ev.Pit(player=1), direction="down"),
        step(ev.Missed, 2, direction="up"),
    ) == ("Влево, пусто. Робот: Вверх и влево нельзя. Вниз, яма! Пират: Пуля летит вверх: мимо.")


def test_when_only_computers_are_left_only_their_result_is_told():
    passes = [step(ev.Passed, player) for player in (1, 2) * 20]
    assert told(step(ev.Out, 0, reason="gave_up"), *passes, step(ev.Won, 2, turns=21)) == (
        "Маша сдаётся. Дальше компьютер играет сам. Побеждает Пират!"
    )


@pytest.mark.parametrize(("turns", "ending"), [(4, ""), (3, " На лечение ещё три хода.")])
def test_only_the_last_turns_of_a_computers_illness_are_counted(turns, ending):
    moved = step(ev.Moved, 1, ev.Countdown(player=1, turns=turns), direction="up")
    assert told(moved) == f"Робот: Вверх пусто.{ending}"


def test_brief_replies_keep_what_was_heard_and_found():
    game = Game(drawn("sample")).play("blast right")
    assert game.said() == (
        "Взрыв справа, проход открыт. Здесь яма! Она выводит в другую яму. В запасе две мины."
    )
    assert game.said(brief=True) == "Взрыв справа, открыто. Яма!"


def test_status_tells_the_stock_and_who_carries():
    game = Game(drawn("pirate"), players=3, preset="pirate").play("move right; blast right")
    assert game.ask("status", "Маша") == "В запасе три мины и три патрона. Клад в руках."
    assert game.ask("status", "Папа") == (
        "В запасе две мины и три патрона. Клада в руках нет. Клад несёт Маша."
    )
    assert Game(mines=0).ask("status") == "Мин нет."


def test_why_explains_the_last_action_even_after_the_turn_has_passed():
    game = Game(drawn("sample"), drawn("sample"), players=2)
    assert game.ask("why") == "Ходов ещё не было."
    assert game.play("blast up").ask("why", "Папа") == "Там внешняя стена, её не взорвать."


def test_help_mentions_only_what_the_game_has():
    kids, pirate = (
        " ".join(LABYRINTH.narrator.help(Game(preset=preset).match.table.options))
        for preset in ("kids", "pirate")
    )
    for command in ("стреляю", "плыву", "ныряю", "меняю"):
        assert command in pirate
        assert command not in kids


def test_the_story_tells_who_won_who_came_closest_and_who_walked_in_circles():
    game = Game(drawn("pirate"), players=3, preset="pirate")
    game.play(";".join(command for command, _ in recorded_game("pirate")))
    assert game.story().startswith(
        "Папа побеждает за шесть ходов. "
        "Вот где лежал клад: первый ряд сверху, вторая клетка слева. "
        "Маша добирается до настоящего клада, но без победы."
    )
    lost = Game(drawn("sample")).play("move left; move right; move left; move right; give_up")
    assert "Вы петляете: три раза на одной клетке." in lost.story()
