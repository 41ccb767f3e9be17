"""The referee looks after the table: the time, a tired player, a silence, a way back."""

import itertools

import pytest

from tests.support.talk import FAMILY, SAMPLE
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.pace import REMINDER_SECONDS, Pace
from voice_referee.games.registry import GAMES

NAMES = ("Маша", "Папа")


def seconds_to_the_end(talk, line, gaps, now=100.0):
    began = now
    for gap in gaps:
        if talk.say(line, at=(now := now + gap)).over:
            return now - began
    raise AssertionError("the game does not end")


@pytest.mark.parametrize("gap", [4, 8, 25])
def test_the_game_ends_in_time_at_any_pace_with_turns_equal(talk, gap):
    talk.open(FAMILY)
    for move in range(4):
        talk.say("пас", at=100 - (4 - move) * gap)
    assert talk.say("приедем через пять минут").command == "finish_in 5"
    assert 200 <= seconds_to_the_end(talk, "пас", [gap] * 200) <= 300
    assert len(talk.moves) % 2 == 0
    assert talk.match.standing.winners == (1,)  # Папа stands nearer


def test_it_ends_in_time_when_play_slows_down_and_warns_of_the_last_round(talk):
    talk.open(FAMILY)
    talk.say("приедем через пять минут")
    replies = []
    for now in itertools.count(130, 30):
        replies.append(talk.say("пас", at=now))
        if replies[-1].over:
            break
    assert now <= 400
    assert "Идёт последний круг!" in replies[-3].reply.say


@pytest.mark.parametrize(("game", "move"), [("chain", "тяну"), ("knights", "в бой")])
def test_dominoes_end_in_time_too(talk, game, move):
    talk.open(Draft(GAMES[game], names=NAMES), seed=2)
    talk.type("приедем через минуту", move, move, move)
    last = talk.type(move)
    assert last.over and "Время вышло." in last.reply.say


def test_the_limit_is_saved_told_in_a_recap_and_taken_back(talk):
    talk.open(FAMILY)
    talk.type("приедем через минуту")
    assert "До конца игры два круга." in talk.open().reply.say
    talk.type("приедем через две минуты", "отмени", "да")
    assert not talk.type(*["пас"] * 20).over


def test_a_result_by_time_counts_once_and_is_no_free_look(talk):
    talk.open(FAMILY)
    assert talk.type("приедем через минуту", *["пас"] * 4).winners == ("Папа",)
    assert talk.score.wins() == {"Папа": 1}
    assert "Секреты этой партии раскрыты" in talk.type("отмени ход").reply.say


def test_it_makes_the_hinted_move_for_a_player(talk):
    talk.open(SAMPLE)
    suggested = talk.type("подскажи").reply.suggest
    assert (talk.type("сходи за меня").command, talk.commands) == ("play_for_me", [suggested])


class Ears:
    speaking = False

    def __init__(self):
        self.heard = []

    def tell(self, exchange):
        self.heard.append(exchange.reply.say)


def silence(talk, seconds, someone_speaking=False):
    pace, ears = Pace(talk.session), Ears()
    for now in range(round(seconds)):
        pace.keep_going(ears, now, someone_speaking)
    return ears.heard


def test_a_long_silence_gets_one_reminder_a_turn_and_is_no_pass(talk):
    talk.open(FAMILY)
    assert silence(talk, REMINDER_SECONDS - 1) == silence(talk, 600, someone_speaking=True) == []
    assert (silence(talk, 600), talk.moves) == (["Напоминаю: ходит Маша."], [])
    talk.type("вверх")
    assert silence(talk, 600) == ["Напоминаю: ходит Папа."]
    talk.type("вверх", "пауза")
    assert silence(talk, 600) == []


def test_a_recap_says_who_has_the_treasure_who_is_caught_and_what_light_is_left(talk):
    talk.open(Draft(names=NAMES).with_choices(preset="minotaur"))
    while "caught" not in talk.type("пас").reply.events:
        pass
    recap = talk.type("где мы остановились").reply.say
    assert "У Минотавра сидит Маша. В запасе" in recap and "факел" in recap
    talk.open(Draft(names=NAMES).with_choices(preset="minotaur", options={"minotaur": "easy"}))
    while "treasure" not in talk.type("сходи за меня").reply.events:
        pass
    assert "Клад несёт" in talk.open().reply.say


def test_a_mark_costs_no_turn_and_shows_the_way_back_after_a_restart(talk):
    talk.open(FAMILY)
    assert talk.type("запомни это место").turn == "Маша"
    talk.type("вниз", "пас", "вправо", "пас")
    talk.open()
    assert "Путь к метке: шаг влево, шаг вверх." in talk.type("как вернуться к метке").reply.say


def test_sounds_are_turned_off_for_good_and_on_again(talk):
    talk.open(FAMILY)
    talk.type("выключи звуки")
    talk.open()
    assert talk.session.settings.audible(["E5:70"], "Вверх, пусто.") == ()
    talk.type("включи звуки")
    assert talk.session.settings.audible(["E5:70"], "Вверх, пусто.") == ["E5:70"]


def test_it_says_who_it_is_and_what_it_can_do(talk):
    talk.open()
    assert talk.type("ты кто?").reply.say.startswith("Я ведущий")
    assert talk.type("что ты умеешь?").reply.say.startswith("Я веду игры: «Лабиринт»")


def test_a_limit_holds_through_a_pause_and_for_a_rematch(talk):
    talk.open(FAMILY)
    talk.say("приедем через десять минут")
    talk.say("реванш", at=200)
    assert "До конца игры" in talk.say("да", at=201).reply.say
    assert "Идёт последний круг!" in talk.say("где мы остановились", at=680).reply.say
    assert "Идёт последний круг!" in talk.say("пас", at=681).reply.say
    assert talk.say("пас", at=690).over


@pytest.mark.parametrize(
    ("span", "minutes"),
    [("полторы минуты", 1), ("пять-десять минут", 5), ("полчаса", 30), ("два часа", 120)],
)
def test_a_span_is_taken_in_its_own_unit(talk, span, minutes):
    talk.open(FAMILY)
    assert talk.type(f"приедем через {span}").command == f"finish_in {minutes}"


def test_it_moves_for_a_named_player_only_on_his_turn(talk):
    talk.open(FAMILY)
    assert talk.type("сходи за папу").reply.say == "Сейчас ходит Маша."
    assert talk.type("сходи за Машу").command == "play_for_me"
