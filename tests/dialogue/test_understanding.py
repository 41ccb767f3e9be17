"""People's own words: the freer grammar, the reader, and guidance when both fail."""

from dataclasses import replace

import pytest

from tests.support.talk import DOUBTFUL, FAMILY, SAMPLE
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.heard import Heard, Transcript
from voice_referee.games.registry import GAMES

ALONE = replace(FAMILY, names=("Маша",))
NONSENSE = "фиолетовый крокодил"


def decided(exchange):
    line = exchange.to_dict()
    return line["decision"], *line["commands"]


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("шесть на шесть и две мины", ["set size 6x6", "set mines 2"]),
        ("нас трое, без ям, и поехали", ["people 3", "set pits 0", "start"]),
        ("Семь на семь. Две ямы, шесть мин.", ["set size 7x7", "set pits 2", "set mines 6"]),
        ("дуэль с компьютером", ["preset duel", "bots 1"]),
        ("играют Маша и папа", ["names Маша Папа"]),
        ("играют Маша и папа, первым ходит папа", ["names Маша Папа", "first Папа"]),
        ("без ям, против сильного компьютера", ["set pits 0", "level hard"]),
    ],
)
def test_several_wishes_in_one_phrase(talk, text, commands):
    talk.open()
    assert decided(talk.say(text)) == ("act", *commands)


def test_each_wish_of_a_phrase_is_granted(talk):
    talk.open()
    talk.type("шесть на шесть и две мины", "начать")
    options = talk.match.table.options
    assert (options.width, options.mines) == (6, 2)


def test_two_wishes_about_the_company_tell_it_once(talk):
    talk.open()
    assert talk.type("нас трое, против компьютера").reply.say.count("три игрока") == 1


def test_another_game_named_in_mid_game_is_the_one_set_up(talk):
    talk.open(FAMILY)
    talk.type("давай лучше в цепочку", "да", "начать")
    assert talk.match.game.name == "chain"


def test_whoever_wants_to_save_is_told_that_it_is_done(talk):
    talk.open(FAMILY)
    assert "сохраняется сама" in talk.say("сохрани игру").reply.say


def test_one_word_of_a_longer_name_is_enough_if_it_fits_nobody_else(talk):
    talk.open(replace(FAMILY, names=("Бабушка Зина", "Дядя Коля", "Дядя Петя")))
    grammar = talk.session.grammar()
    assert grammar.parse("бабушка, вниз").player == "Бабушка Зина"
    assert grammar.parse("дай Коле фору").command == "handicap Дядя_Коля"
    assert not grammar.parse("дядя, вниз")


def test_two_questions_get_two_answers(talk):
    talk.open(ALONE)
    answers = [talk.type(text).reply.say for text in ("где я", "что вокруг")]
    assert talk.type("где я и что вокруг").reply.say == " ".join(answers)


def test_a_part_that_is_out_of_place_is_refused_by_itself(talk):
    talk.open(ALONE)
    said = talk.type("сдаюсь", "да", "две мины и где я").reply.say
    assert ("две мины" in said, "не началась" in said) == (True, True)


def test_a_question_about_play_before_it_is_told_so(talk):
    talk.open()
    assert "не началась" in talk.type("чей ход").reply.say


def test_more_and_fewer_count_from_what_is_chosen(talk):
    talk.open()
    talk.type("три мины")
    assert [talk.type(text).command for text in ("мин побольше", "поменьше мин")] == [
        "set mines 4",
        "set mines 3",
    ]
    assert [talk.type("добавь робота").command for _ in range(2)] == ["bots 1", "bots 2"]


def test_a_run_of_moves_is_made_in_order(talk):
    talk.open(ALONE)
    talk.type("два шага вправо", "вниз и потом налево")
    assert talk.commands == ["move right", "move right", "move down", "move left"]


def test_there_and_back_is_asked_about(talk):
    talk.open(ALONE)
    assert (decided(talk.type("вниз и вверх")), talk.moves) == (("ask", "move down", "move up"), [])


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("два шага вправо и один шаг вниз", ["move right", "move right", "move down"]),
        ("вверх, влево", ["move up", "move left"]),
        ("вниз, вниз, влево", ["move down", "move down", "move left"]),
        ("взорви стену слева и иди вверх", ["blast left", "move up"]),
        ("иду вверх, и потом взрываю слева", ["move up", "blast left"]),
    ],
)
def test_moves_set_side_by_side_are_asked_about_in_their_order(talk, text, commands):
    talk.open(ALONE)
    assert (decided(talk.say(text)), talk.moves) == (("ask", *commands), [])


def test_a_run_stops_at_a_wall(talk):
    talk.open(ALONE)
    exchange = talk.type("четыре шага вверх")
    assert exchange.to_dict()["events"] == ["moved", "blocked"]
    assert "Дальше не идём" in exchange.reply.say


def test_a_run_stops_at_a_surprise(talk):
    talk.open(SAMPLE)
    talk.type("взрываю стену справа", "вправо")
    exchange = talk.type("влево, потом вверх")
    assert (exchange.to_dict()["events"][-1], talk.commands[-1]) == ("pit", "move left")
    assert "Дальше не идём" in exchange.reply.say


@pytest.mark.parametrize("draft", [FAMILY, Draft(names=("Маша",), bots=1, choices=FAMILY.choices)])
def test_a_run_never_passes_into_another_turn(talk, draft):
    talk.open(draft)
    exchange = talk.type("два шага вправо")
    assert [move for move in talk.moves if move[0] in ("Маша", "Папа")] == [("Маша", "move right")]
    assert "только один ход" in exchange.reply.say


def test_back_and_ahead_follow_the_speakers_own_last_step(talk):
    talk.open(FAMILY)
    talk.type("вправо", "вниз", "прямо", "назад")
    assert talk.moves[2:] == [("Маша", "move right"), ("Папа", "move up")]


def test_back_before_any_step_asks_which_way(talk):
    talk.open(ALONE)
    assert (decided(talk.type("назад")), talk.moves) == (("ask",), [])
    assert decided(talk.type("вниз")) == ("act", "move down")


def test_a_short_phrase_is_read_by_the_scene(talk):
    talk.open(Draft(game=GAMES["chain"], bots=1))
    assert talk.type("ещё одну").command == "draw"
    talk.type("сдаюсь", "да")
    assert talk.type("ещё одну").command == "rematch"


def test_a_correction_may_come_with_an_apology(talk):
    talk.open(FAMILY)
    talk.type("вправо")
    exchange = talk.type("я перепутала, я хотела вверх")
    assert (decided(exchange), "на «вверх»" in exchange.reply.say) == (("ask", "move up"), True)
    talk.type("да")
    assert talk.moves == [("Маша", "move up")]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("добавь Святогора", "Святогор"),
        ("с нами будет играть дядя Ермолай", "Дядя Ермолай"),
        ("запиши ещё Зульфию Рашидовну", "Зульфия Рашидовна"),
    ],
)
def test_a_new_name_is_read_back_and_known_from_then_on(talk, text, name):
    talk.open(FAMILY)
    exchange = talk.say(text)
    assert name in exchange.reply.say
    if exchange.decision == "ask":
        talk.say("да")
    assert talk.match.table.seats[-1].name == name
    assert talk.session.grammar().parse(f"где {name}", new_names=False)


def test_a_harmless_question_is_simply_answered(talk):
    talk.open(FAMILY)
    text = "а много ли у меня гранат-то в кармане"
    assert not talk.session.grammar().parse(text)
    assert decided(talk.say(text, DOUBTFUL)) == ("act", "status")


def test_a_move_is_asked_about_unless_it_is_sure(talk):
    talk.open(FAMILY)
    text = "ну попробую-ка я двинуть вниз"
    assert not talk.session.grammar().parse(text)
    assert (decided(talk.say(text, DOUBTFUL)), talk.moves) == (("ask", "move down"), [])
    talk.say("да")
    assert decided(talk.say(text)) == ("act", "move down")
    assert talk.moves == [("Маша", "move down"), ("Папа", "move down")]


def test_a_move_with_two_sides_in_it_is_asked_about(talk):
    talk.open(FAMILY)
    assert decided(talk.say("слева была яма, так что рвану вправо")) == ("ask", "move right")


def test_a_wall_makes_no_difference_to_the_reading(talk):
    talk.open(ALONE)
    text = "ну попробую-ка я двинуть вверх"
    in_the_open = decided(talk.say(text))
    against_the_wall = talk.say(text)
    assert against_the_wall.to_dict()["events"] == ["blocked"]
    assert decided(against_the_wall) == in_the_open


@pytest.mark.parametrize(
    "text",
    [
        "он опять направо пошёл",
        "после моста нам налево",
        "тут налево",
        "Маша, убери ноги с сиденья",
        "кто-нибудь видел мои очки",
        "ведущий сказал там стена",
        NONSENSE,
    ],
)
def test_table_talk_gets_silence(talk, text):
    talk.open(FAMILY)
    assert talk.say(text).to_dict()["say"] == ""


def test_a_word_that_is_heard_badly_must_be_very_like_a_command(talk):
    talk.open(FAMILY)
    assert talk.say("подскожи", DOUBTFUL).command == "hint"
    assert [talk.say("верни-ка", sure).decision for sure in (DOUBTFUL, 1.0)] == ["ignore", "ask"]


def test_a_typed_line_always_gets_an_answer(talk):
    talk.open(FAMILY)
    line = talk.type(NONSENSE).to_dict()
    assert (line["decision"], "Назовите сторону" in line["say"]) == ("ignore", True)


def test_a_second_failure_after_the_wake_word_gets_more_help(talk):
    talk.open(FAMILY)
    first, second = (talk.say(f"ведущий, {NONSENSE}").reply.say for _ in range(2))
    assert "Назовите сторону" in first
    assert ("помощь" in first, "помощь" in second) == (False, True)
    talk.say("чей ход")
    assert talk.say(f"ведущий, {NONSENSE}").reply.say == first


def test_wondering_aloud_about_a_move_gets_it_offered(talk):
    text = "а не махнуть ли мне направо"
    for phrase in (text, f"ведущий, {text}"):
        talk.open(FAMILY)
        assert decided(talk.say(phrase)) == ("ask", "move right")


def test_a_misheard_wish_is_asked_about_by_the_recognizers_next_reading(talk):
    talk.open()
    misheard, meant = "пусть линий будет штук пять", "пусть мин будет штук пять"
    assert decided(talk.say(misheard)) == ("ask",)
    heard = Heard(misheard, others=(Transcript(NONSENSE, 0.6), Transcript(meant, 0.5)))
    assert decided(talk.session.hear(heard, 100.0)) == ("ask", "set mines 5")
    assert decided(talk.say("да")) == ("act", "set mines 5")


def test_a_word_that_is_one_sound_off_is_asked_about(talk):
    talk.open()
    assert decided(talk.say("пусть мир будет штук пять")) == ("ask", "set mines 5")
    assert decided(talk.say("да")) == ("act", "set mines 5")


def test_a_next_reading_makes_no_question_of_table_talk(talk):
    talk.open(FAMILY)
    heard = Heard("разнесло всю стенку", others=(Transcript("разнесу стенку справа", 0.9),))
    assert decided(talk.session.hear(heard, 100.0)) == ("ignore",)


def test_a_failed_answer_gets_the_question_again_but_not_for_ever(talk):
    talk.open(FAMILY)
    question = talk.say("сдаюсь").reply.say
    replies = [talk.say("ведущий, " * (n == 0) + NONSENSE).reply.say for n in range(3)]
    assert (question in replies[0], replies[2]) == (True, "")
    assert talk.say("да").command is None


def test_a_wish_out_of_its_time_is_told_when_it_can_be_had(talk):
    talk.open(FAMILY)
    assert "до начала партии" in talk.say("ведущий, сделай поле побольше").reply.say


def test_in_a_pause_a_plain_question_is_told_of_the_pause_and_a_side_gets_silence(talk):
    talk.open(FAMILY)
    talk.say("пауза")
    assert "продолжаем" in talk.say("сколько у меня осталось мин").reply.say
    assert [talk.say(text).reply.say for text in ("направо", "я иду вниз")] == ["", ""]


def test_told_not_to_butt_in_he_takes_only_plain_commands_and_his_name(talk):
    talk.open(FAMILY)
    loose = "а много ли у меня гранат-то в кармане"
    talk.say("не мешай")
    assert [talk.say(loose).decision, talk.say("вниз", DOUBTFUL).decision] == ["ignore"] * 2
    assert [talk.say(f"ведущий, {loose}").command, talk.say("вниз").command] == [
        "status",
        "move down",
    ]
    talk.say("можешь вмешиваться")
    assert talk.say(loose).command == "status"


@pytest.mark.parametrize(
    ("line", "steps"),
    [
        ("шагну-ка я дважды в левую сторону", ["move left"] * 2),
        ("трижды спускаюсь", ["move down"] * 3),
    ],
)
def test_a_step_said_to_be_made_several_times_is_taken_with_its_count(talk, line, steps):
    talk.open(FAMILY)
    assert list(talk.type(line).commands) == steps


def test_a_number_is_not_set_without_its_hundreds(talk):
    talk.open()
    talk.type("лабиринт")
    for line in ("пусть мин будет штук сто пять", "мин двести двадцать три"):
        assert talk.type(line).decision != "act"


@pytest.mark.parametrize("line", ["одиннадцать пар в бой", "11 пар в бой", "0 пар в бой"])
def test_a_deed_with_a_count_that_the_reader_drops_is_not_done_unasked(talk, line):
    talk.open()
    talk.type("рыцари", "против компьютера", "начать")
    before = talk.moves
    assert talk.type(line).decision != "act" and talk.moves == before


def test_advice_on_who_begins_names_someone_who_plays(talk):
    talk.open()
    assert "назовите игроков" in talk.type("начинает Маша").reply.say
    assert "«начинает Оля»" in talk.type("играют Петя и Оля", "начинает Маша").reply.say
