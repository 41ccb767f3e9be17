"""Whose voice it is. The prints are the real network's, of synthetic speech."""

from dataclasses import replace
from functools import cache
from itertools import cycle

import numpy as np
import pytest

from tests.support.moving import exported
from tests.support.people import CHILD, GIANT, MAN, WOMAN, said_by
from tests.support.talk import FAMILY, saves_in
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.heard import Doubt, Heard
from voice_referee.games.registry import GAMES
from voice_referee.hearing.native import voice_network
from voice_referee.hearing.recognizer import at_once
from voice_referee.hearing.voiceprints.printing import voiceprint_of

TABLE = replace(FAMILY, names=("Аня", "Боря"))
ANYA, BORYA = CHILD, MAN
THERE_AND_BACK = ("иду вниз", "вверх", "шагаю вниз", "иду вверх", "вниз", "шагаю вверх")


@cache
def print_of(person, text):
    [clip] = said_by(person, text)
    sound = np.pad(clip, 4000) + np.random.default_rng(0).normal(0, 2e-3, len(clip) + 8000)
    return at_once(voiceprint_of(sound.astype(np.float32), voice_network()))


def say(talk, person, text, *doubts):
    meaning = talk.session.grammar().parse(text)
    heard = Heard(text, meaning, doubts=frozenset(doubts), voiceprint=print_of(person, text))
    return talk.session.hear(heard)


def play(talk, *people, rounds=6):
    for text, _ in zip(cycle(THERE_AND_BACK), range(rounds)):
        for person in people:
            assert say(talk, person, text).reply.events == ("moved",)


@pytest.fixture
def table(talk):
    """It is Аня's turn, and both voices are known."""
    talk.open(TABLE)
    play(talk, ANYA, BORYA)
    return talk


def test_until_it_knows_enough_any_voice_moves(talk):
    talk.open(TABLE)
    play(talk, ANYA, BORYA, rounds=2)
    assert say(talk, BORYA, "вниз").reply.events == ("moved",)


def test_advice_out_of_turn_is_no_move(table):
    exchange = say(table, BORYA, "направо")
    assert (exchange.reply.say, exchange.speaker) == ("Боря, сейчас ходит Аня.", "Боря")
    assert (exchange.decision, exchange.turn) == ("ask", "Аня")
    assert say(table, BORYA, "направо", Doubt.AT_ONCE).decision == "ignore"
    exchange = say(table, ANYA, "налево")
    assert (exchange.speaker, table.moves[-1]) == ("Аня", ("Аня", "move left"))
    assert table.type("пас").to_dict()["speaker"] is None


@pytest.mark.parametrize("insisting", ["направо", "да", "за Аню", "за Аню направо"])
def test_nobody_is_locked_out(table, insisting):
    say(table, BORYA, "направо")
    say(table, BORYA, insisting)
    assert table.moves[-1] == ("Аня", "move right")


@pytest.mark.parametrize("insisting", [["вниз", "вверх"], ["за Аню вниз"]])
def test_one_who_keeps_speaking_for_another_is_asked_no_more(table, insisting):
    for text in insisting:
        if say(table, BORYA, text).decision == "ask":
            say(table, BORYA, text)
        table.type("пас")
    assert say(table, BORYA, "налево").reply.events == ("moved",)
    assert say(table, ANYA, "направо").reply.say == "Аня, сейчас ходит Боря."


def test_standing_in_lapses_and_never_makes_the_other_give_up(table):
    say(table, BORYA, "за Аню направо")
    table.type("пас")
    assert say(table, BORYA, "я сдаюсь").reply.say == "Боря, сдаёшься?"
    play(table, ANYA, BORYA, rounds=4)
    assert say(table, BORYA, "вниз").decision == "ask"


def test_a_second_adviser_does_not_confirm_the_first(talk):
    talk.open(replace(TABLE, names=("Аня", "Боря", "Вера")).with_choices(preset="party"))
    play(talk, ANYA, BORYA, WOMAN)
    say(talk, BORYA, "направо")
    assert say(talk, WOMAN, "направо").reply.say == "Вера, сейчас ходит Аня."


def test_anothers_half_command_makes_no_blast_of_a_step(table):
    assert say(table, BORYA, "взрываю").reply.say == "Боря, сейчас ходит Аня."
    assert say(table, ANYA, "вниз").command == "move down"


@pytest.mark.parametrize(
    ("own", "others"), [("я сдаюсь", "да, сдаюсь"), ("иду вниз", "нет, вверх")]
)
def test_what_is_one_players_to_decide_is_not_decided_by_another(table, own, others):
    say(table, ANYA, own)
    moves = table.moves
    assert say(table, BORYA, others).reply.say == "Боря, это решает Аня."
    assert table.moves == moves


def test_a_late_word_of_standing_in_changes_nothing(table):
    assert say(table, BORYA, "за Аню").reply.say == "Ходит Аня."


def test_a_latecomer_does_not_open_the_others_turns_to_strangers(table):
    table.type("добавь Гришу")
    assert say(table, GIANT, "направо").decision == "ask"


def test_a_strangers_name_seats_her_and_the_wake_word_covers_her_answer(table):
    say(table, WOMAN, "меня зовут Вера")
    assert "seated" in say(table, WOMAN, "да").reply.events
    table.type("отмени ход")
    say(table, WOMAN, "ведущий новая игра")
    assert say(table, WOMAN, "да").command == "new_game"


def test_a_move_that_is_undone_is_unlearned(table):
    say(table, BORYA, "за Аню вниз")
    table.type("отмени ход")
    assert say(table, BORYA, "вниз").decision == "ask"


def test_one_person_who_plays_both_sides_is_never_asked(talk):
    talk.open(TABLE)
    play(talk, BORYA, BORYA, rounds=12)


def test_a_stranger_needs_the_wake_word_but_may_ask_and_join(table):
    moves = table.moves
    for text in ("направо", "направо", "да", "отмени ход"):
        assert say(table, GIANT, text).speaker is None
    assert table.moves == moves
    assert say(table, GIANT, "чей ход").reply.say == "Ходит Аня."
    assert say(table, GIANT, "ведущий направо").reply.events == ("moved",)
    assert "seated" in say(table, GIANT, "добавь Гришу").reply.events


@pytest.mark.parametrize("question", ["где я", "сколько у меня мин"])
def test_a_question_about_oneself_is_about_the_speaker(table, question):
    assert say(table, BORYA, question).reply.say.startswith("Боря")
    assert say(table, ANYA, question).reply.say.startswith("Аня")


@pytest.mark.parametrize("words", ["я сдаюсь", "я выхожу"])
def test_the_speaker_gives_up_whoevers_turn_it_is_and_keeps_his_seat(table, words):
    assert say(table, BORYA, words).reply.say == "Боря, сдаёшься?"
    assert say(table, BORYA, "да").winners == ("Аня",)
    table.type("реванш")
    assert sorted(table.names) == ["Аня", "Боря"]


@pytest.mark.parametrize("game", GAMES)
def test_giving_up_out_of_turn_is_saved_told_and_undone_in_every_game(talk, game):
    talk.open(Draft(GAMES[game], names=("Аня", "Боря")))
    assert talk.type("Боря, сдаюсь", "Аня, да").decision == "ask"
    assert talk.type("да").winners == ("Аня",)
    talk.open()
    assert "Расскажу" not in talk.type("расскажи про игру").reply.say
    assert talk.type("отмени ход").turn == "Аня"


def test_a_name_said_in_set_up_is_the_first_lesson(talk):
    talk.open()
    say(talk, ANYA, "меня зовут Аня")
    say(talk, BORYA, "меня зовут Боря")
    assert say(talk, ANYA, "пять на пять").speaker == "Аня"


def test_a_new_name_keeps_the_voice(table):
    table.type("переименуй Борю в Гришу")
    assert say(table, BORYA, "направо").reply.say == "Гриша, сейчас ходит Аня."


def test_a_nameless_player_may_be_somebody_else_in_the_next_game(talk):
    talk.open(replace(FAMILY, names=()).with_choices(preset="solo"))
    play(talk, BORYA)
    assert not say(talk, ANYA, "направо").reply.events
    talk.type("реванш", "да")
    assert say(talk, ANYA, "пас").reply.events == ("passed",)


@pytest.mark.parametrize(("answer", "kept"), [("да", True), ("нет", False), ("чей ход", False)])
def test_voices_are_stored_only_after_a_yes_and_it_asks_once(table, home, answer, kept):
    assert "Запомнить ваши голоса" in table.type("сдаюсь", "да").reply.say
    table.type(answer)
    assert "Запомнить" not in table.type("реванш", "сдаюсь", "да").reply.say
    assert (home / "voices.json").exists() == kept
    assert b"lessons" not in exported(saves_in(home))
    table.open(TABLE)
    assert (say(table, BORYA, "направо").decision == "ask") == kept


@pytest.mark.parametrize("words", ["забудь голоса", "не запоминай наши голоса"])
def test_forgetting_leaves_no_print_even_in_a_damaged_file(table, home, words):
    table.type("запомни голоса")
    (home / "voices.json").write_text((home / "voices.json").read_text()[:-9])
    table.open()
    play(table, ANYA, BORYA)
    table.type("запомни голоса", words)
    assert [path.name for path in home.glob("*.json") if '"print"' in path.read_text()] == []
    assert say(table, BORYA, "направо").reply.events == ("moved",)


def test_it_can_be_turned_off_for_good_and_on_again(table):
    table.type("запомни голоса", "не различай голоса")
    table.open()
    exchange = say(table, BORYA, "вниз")
    assert (exchange.reply.events, exchange.speaker) == (("moved",), None)
    table.type("различай голоса")
    assert say(table, ANYA, "вниз").decision == "ask"


def test_prints_of_another_network_are_not_compared(table, home):
    table.type("запомни голоса")
    path = home / "voices.json"
    path.write_text(path.read_text().replace('"network": "', '"network": "old'))
    table.open()
    assert say(table, BORYA, "вниз").reply.events == ("moved",)
