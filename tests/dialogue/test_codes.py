"""Telling a maze's code, and playing one."""

import pytest

from tests.support.fixed_mazes import EXAMPLES
from tests.support.product import json_lines, run
from tests.support.quests import lose, open_on, win
from tests.support.talk import SAMPLE, Talk
from voice_referee import Session
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.readings.codes import code_in
from voice_referee.language import codes


@pytest.fixture
def friend(tmp_path):
    (friend := Talk(tmp_path / "friend")).open(seed=77)
    return friend


@pytest.mark.parametrize(
    "wishes",
    [
        [],
        ["играют Оля и Коля"],
        ["нас пятеро", "пираты", "восемь на восемь", "пять мин", "без ям"],
        ["детский", "нас трое", "давай все вместе"],
        ["нас четверо", "свирепый Минотавр"],
        ["Оля и Коля против Иры и Яны"],
        ["короткая игра", "с рекой"],
    ],
)
def test_a_friend_plays_the_same_maze_by_the_same_rules_alone_or_in_company(talk, friend, wishes):
    talk.open()
    code = talk.type(*wishes, "начать", "пас", "скажи код").to_dict()["code"]
    options = talk.match.table.options.model_copy(update={"sides": ()})
    for company in ("я один", "нас шестеро"):
        friend.type("новая игра", "да", "обычные правила", company, f"код {code}")
        dealt = friend.match.states[0]
        assert dealt.mazes[:2] == talk.match.states[0].mazes
        assert dealt.walkers[0] == talk.match.states[0].walkers[0]
        assert friend.match.table.options == options
        assert friend.type("скажи код").reply.code == code


def test_a_game_with_no_seed_chosen_has_a_code_of_four_words():
    (session := Session.in_memory()).open()
    session.read("начать")
    assert len(session.read("скажи код").reply.code.split()) == 4


@pytest.mark.parametrize(("line", "story"), EXAMPLES.items())
def test_fixed_codes_and_days_give_the_mazes_that_they_always_gave(talk, line, story):
    open_on(talk, 6)
    talk.type(line)
    lose(talk)
    assert talk.type("покажи карту").reply.say.startswith(story)


def test_the_flag_plays_a_code_and_refuses_a_bad_one():
    code = next(iter(EXAMPLES)).removeprefix("код ")
    *_, told = json_lines("play", "--text", "--json", "--code", code.upper(), typed=["скажи код"])
    assert told["code"] == code
    refused = run("play", "--text", "--code", " ".join(reversed(code.split())))
    assert (refused.returncode, "не сходится" in refused.stderr) == (2, True)


def test_a_code_can_come_a_word_at_a_time_and_a_slip_starts_nothing(talk):
    talk.open()
    first, *middle, last = codes.spelled(codes.Code(0, 539 * 7))
    assert talk.type("код", first).reply.say == "Дальше ещё три слова."
    assert "не сходится" in talk.type(" ".join(middle), first).reply.say and talk.match is None
    assert "Слова «бармаглот»" in talk.type(f"код {first} бармаглот").reply.say
    assert talk.type(first, *middle, last).turn == "Игрок"


def test_a_code_of_another_version_says_so(talk):
    talk.open()
    assert (
        "другой версии" in talk.type(f"код {' '.join(codes.spelled(codes.Code(1, 0)))}").reply.say
    )


def test_what_has_no_code_says_why(talk):
    talk.open(SAMPLE)
    assert talk.type("скажи код").to_dict()["code"] is None
    wishes = ("обычные правила", "семь мин", "четыре ямы", "с рекой", "начать")
    assert "в код не помещаются" in talk.type("новая игра", "да", *wishes, "скажи код").reply.say


def test_a_games_own_code_is_no_free_look(talk):
    talk.open()
    code = talk.type("начать", "пас", "скажи код").reply.code
    assert "не в счёт" in talk.type(f"код {code}", "да").reply.say
    lose(talk)
    assert "раскрыты" in talk.open().reply.say
    assert "рекорд" not in win(talk)


def test_the_rival_of_one_code_does_not_stay_for_the_next(talk):
    talk.open()
    for line, story in list(EXAMPLES.items())[2:4]:
        talk.type(line)
        lose(talk)
        assert talk.type("покажи карту").reply.say.startswith(story)


@pytest.mark.parametrize("text", ["меня пересадили на правый ряд", "а кота кто кормить будет"])
def test_talk_that_only_rhymes_with_words_of_a_code_is_no_try_at_one(text):
    assert code_in(Heard(text, None, 0.9), None, typed=False) is None


def test_with_the_wake_word_on_a_code_needs_it_like_any_command(talk, friend):
    talk.open()
    code = talk.type("начать", "скажи код").to_dict()["code"]
    friend.open(wake_word=True)
    assert friend.say(f"код {code}").decision == "ignore"
    assert friend.say(f"ведущий код {code}").command == f"code {code}"


def test_a_preset_with_no_code_is_not_blamed_on_changed_rules(talk):
    talk.open(Draft().with_choices(preset="crew"))
    assert talk.type("скажи код").reply.say == "У этого режима кода нет."
