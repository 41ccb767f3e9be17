"""Nothing that is half understood is done, and what was meant is done in full."""

import random
from dataclasses import replace

import pytest

from tests.support.quests import win
from tests.support.talk import DOUBTFUL, FAMILY
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.rehearsal import Rehearsal
from voice_referee.games.knights.player.ledger import ledger_of
from voice_referee.games.registry import GAMES

SOLO = replace(FAMILY, names=())


def said(talk, *lines):
    return talk.type(*lines).reply.say


def names(talk):
    return [seat.name for seat in talk.session._state.seats]


def options(talk):
    return talk.session.situation().draft.options()


ORDERS = {
    "play": (
        *("иду вправо", "вниз", "шагну влево", "рвану наверх", "взрываю стену справа"),
        *("разнесу стенку слева", "стреляю вверх", "пульну вниз", "плыву", "ныряю в яму"),
        *("пропускаю ход", "отмени ход", "добавь Гришу", "говори быстрее", "громкость пять"),
        "переименуй Машу в Дашу",
    ),
    "setup": (
        *("пять мин", "сделай мин штук семь", "без ям", "добавь реку", "шесть на шесть", "пираты"),
        *("против компьютера", "нас четверо", "начинаем", "играем в рыцарей", "сделай посложнее"),
    ),
    "chain": ("тяну", "беру костяшку"),
    "knights": ("в бой", "третий против пятого"),
}
ADDITIONS = {
    "question": ("могу ли я {}", "а если {}", "что будет если {}", "разве {}", "стоит ли {}"),
    "retraction": ("{}, отмена", "{} ой нет", "{} хотя нет подожди", "{}, шучу", "{} нет не надо"),
    "negation": ("не {}", "только не {}", "не надо {}", "ни за что не {}", "не хочу {}"),
    "name": ("{} за папу", "{} вместо мамы", "папа говорит {}", "{} как Петя"),
    "amount": ("{} семнадцать раз", "сорок раз {}", "{} через двадцать минут", "{} на полсотни"),
    "verb": ("{} и танцую", "{} и поджигаю", "отпилю и {}", "{} а потом телепортируюсь"),
    "condition": ("{} если получится", "{} когда приедем", "завтра {}", "{} или не стоит"),
}


@pytest.mark.parametrize("kind", ADDITIONS)
def test_a_command_with_anything_added_is_never_the_bare_command_done_at_once(kind):
    chance, done = random.Random(kind), []
    for context, orders in ORDERS.items():
        for order in orders:
            bare = Rehearsal(context).read(order)
            assert bare.commands, order
            for frame in chance.sample(ADDITIONS[kind], 3):
                exchange = Rehearsal(context).read(phrase := frame.format(order))
                if exchange.decision == "act" and exchange.commands == bare.commands:
                    done.append(phrase)
    assert done == []


@pytest.mark.parametrize(
    "line", ["взрываю справа, отмена", "вниз, хотя нет, подожди", "разнесу стенку слева, шучу"]
)
def test_what_is_taken_back_in_the_same_breath_is_not_done_and_it_says_so(talk, line):
    talk.open(SOLO)
    assert (said(talk, line), talk.moves) == ("Хорошо, ничего не делаю. Ваш ход.", [])


def test_regret_offers_the_undo_for_a_moment_after_a_move(talk):
    talk.open(FAMILY)
    talk.say("вниз", at=0)
    assert talk.say("ой, нет", at=2).reply.say == "Маша, отменить ход?"
    assert (talk.say("да", at=4).reply.events, talk.moves) == (("undone",), [])
    talk.say("вниз", at=10)
    assert talk.say("ой, нет", at=20).decision == "ignore"


@pytest.mark.parametrize(
    ("before", "question", "answer"),
    [
        ([], "могу ли я взорвать стену справа?", "В запасе три мины. Взрывать справа?"),
        ([], "а можно взорвать справа", "В запасе три мины. Взрывать справа?"),
        ([], "можно ли выстрелить вверх", "Патронов нет."),
        ([], "а если вправо", "Это пока неизвестно. Вправо?"),
        (["вверх", "вверх"], "могу ли я пойти вверх", "Сверху стена. Вверх?"),
        (["вниз"], "можно ли отменить ход", "Можно. Отменить?"),
        ([], "можно ли отменить ход", "Отменять нечего."),
    ],
)
def test_a_question_is_answered_and_not_carried_out(talk, before, question, answer):
    talk.open(SOLO)
    talk.type("чей ход", *before)
    moves = talk.moves
    assert (said(talk, question), said(talk, question), talk.moves) == (answer, answer, moves)


def test_the_answer_to_a_question_does_not_depend_on_the_maze(talk):
    answers = set()
    for seed in range(6):
        talk.open(Draft(), seed)
        answers.add((said(talk, "а если вправо", "нет"), said(talk, "кто выигрывает")))
    assert len(answers) == 1


def test_a_polite_step_is_a_step(talk):
    talk.open(SOLO)
    talk.type("можно вправо?", "можно ли пойти вниз")
    assert talk.commands == ["move right", "move down"]


def test_asking_whether_there_is_a_river_adds_none(talk):
    talk.open()
    assert (said(talk, "река есть?"), options(talk).river) == ("Речки нет. Добавить?", "none")
    talk.type("да")
    assert (said(talk, "река есть"), options(talk).river) == ("Река течёт от края до края.", "line")


@pytest.mark.parametrize("line", ["потом пойду вниз", "я бы взорвал справа", "взорву слева позже"])
def test_a_plan_is_no_move(talk, line):
    talk.open(SOLO)
    assert talk.type(line).decision != "act" and talk.moves == []


def test_thanks_get_a_word_back_only_when_they_are_for_the_referee(talk):
    talk.open(SOLO)
    assert said(talk, "спасибо большое") == "Пожалуйста!"
    assert (talk.type("ага").decision, talk.session.leaving) == ("ignore", False)
    talk.open(FAMILY)
    assert [talk.say(it).reply.say for it in ("спасибо", "молодец", "привет")] == [""] * 3
    assert [talk.say(f"ведущий, {it}").command for it in ("спасибо", "молодец")] == [
        "thanks",
        "banter",
    ]


@pytest.mark.parametrize(
    "line", ["сбавь скорость тут камера", "сделай радио погромче", "езжай помедленнее", "окно вниз"]
)
def test_talk_about_the_car_changes_nothing(talk, line):
    talk.open(SOLO)
    before = talk.session.settings
    assert (talk.say(line).reply.say, talk.session.settings, talk.moves) == ("", before, [])


def test_another_players_name_never_spends_the_turn(talk):
    talk.open(FAMILY)
    assert said(talk, "папа ходит вправо") == "Сейчас ходит Маша."
    talk.type("да")
    assert talk.moves == []


def test_several_moves_are_undone_and_put_back_together(talk):
    talk.open(SOLO)
    undone = talk.type("вниз", "вправо", "вниз", "отмени два хода")
    assert (undone.commands, undone.reply.events) == (["undo"] * 2, ("undone",) * 2)
    assert (undone.reply.say, talk.commands) == ("Отменяю два хода. Ваш ход.", ["move down"])
    assert "Больше отменять нечего" in said(talk, "отмени три хода")
    assert talk.type("верни как было", "верни как было").reply.events == ("redone",)
    talk.open()
    assert talk.commands == ["move down", "move right", "move down"]


def test_a_round_is_undone_back_to_the_same_players_turn(talk):
    talk.open(FAMILY)
    talk.type("вниз", "вниз", "вправо", "вправо", "отмени круг")
    assert talk.moves == [("Маша", "move down"), ("Папа", "move down")]


def test_what_was_undone_by_mistake_comes_back_until_another_move_is_made(talk):
    talk.open(SOLO)
    assert (
        talk.type("вниз", "вправо", "отмени ход", "зря отменил, верни как было").command == "redo"
    )
    assert talk.commands == ["move down", "move right"]
    assert said(talk, "отмени ход", "влево", "верни как было") == "Отменить ход?"


def test_a_run_goes_on_to_the_first_refusal(talk):
    talk.open(SOLO)
    assert talk.type("иду вправо до упора").reply.events == ("moved",) * 3 + ("blocked",)


@pytest.mark.parametrize(
    ("line", "mines"),
    [
        *(
            ("десяток мин", 10),
            ("пару мин", 2),
            ("насыпь полдюжины мин", 6),
            ("два десятка мин", 20),
        ),
        *(("мин вдвое больше", 6), ("на одну мину меньше", 2), ("добавь две мины", 5)),
    ],
)
def test_amounts_in_words(talk, line, mines):
    talk.open()
    assert (talk.type(line).decision, options(talk).mines) == ("act", mines)


def test_the_volume_and_the_speed_can_be_named_and_are_kept(talk):
    talk.open(SOLO)
    assert said(talk, "громкость пять") == "Громкость пять из десяти."
    assert said(talk, "громкость двадцать") == "Громкость бывает от одного до десяти."
    talk.type("скорость десять")
    talk.open()
    assert (talk.session.settings.volume, said(talk, "говори быстрее")) == (-2, "Быстрее не могу.")


def test_repeating_more_slowly_does_both(talk):
    talk.open(SOLO)
    moved = said(talk, "вниз")
    assert said(talk, "повтори помедленнее") == f"Говорю медленнее. {moved}"
    assert talk.session.settings.pace < 1


def test_a_question_names_whom_it_concerns(talk):
    talk.open(FAMILY)
    assert said(talk, "сдаюсь") == "Маша, сдаёшься?"
    assert talk.say("вправо", DOUBTFUL).reply.say == "Маша, вправо?"


def test_a_question_closes_at_the_first_phrase_that_is_not_its_answer(talk):
    talk.open(SOLO)
    assert talk.say("вправо", DOUBTFUL).reply.say == "Вправо?"
    talk.say("смотри, какие коровы")
    assert (talk.say("да").decision, talk.moves) == ("ignore", [])


def test_a_side_after_talk_has_closed_the_question_about_it_is_no_step(talk):
    talk.open(SOLO)
    for text in ("взрываю", "смотри, какие коровы"):
        talk.say(text)
    assert (talk.say("вправо").reply.say, talk.moves) == ("Взрывать справа?", [])


def test_a_typed_slip_is_offered_back(talk):
    talk.open(SOLO)
    assert (said(talk, "впарво"), talk.moves) == ("Вправо?", [])
    assert talk.type("да").command == "move right"


@pytest.mark.parametrize(
    ("line", "name"),
    [("добавь Петра", "Пётр"), ("добавь Настеньку", "Настенька"), ("запиши ещё Павла", "Павел")],
)
def test_a_name_comes_back_to_the_nominative(talk, line, name):
    talk.open(FAMILY)
    talk.type(line)
    assert names(talk) == ["Маша", "Папа", name]


@pytest.mark.parametrize("answer", ["Валентин", "Валентина"])
def test_a_name_that_could_be_two_is_asked_about(talk, answer):
    talk.open(FAMILY)
    assert said(talk, "добавь Валентина") == "Кто будет играть: Валентин или Валентина?"
    talk.type(answer)
    assert names(talk)[2:] == [answer]


@pytest.mark.parametrize(
    ("line", "players"),
    [
        ("играют Анна-Мария и Д’Артаньян", ["Анна-Мария", "Д’Артаньян"]),
        ("нас четверо: папа за рулём, мама, Соня и Тимур", ["Папа", "Мама", "Соня", "Тимур"]),
    ],
)
def test_hyphens_apostrophes_and_asides_lose_nobody(talk, line, players):
    talk.open()
    if talk.type(line).decision == "ask":
        talk.type("да")
    assert names(talk) == players


@pytest.mark.parametrize("line", ["переименуй Машу в Дашу", "нет, не Маша, а Даша"])
def test_a_renamed_player_keeps_the_seat_and_the_score(talk, line):
    talk.open(FAMILY)
    talk.type("пас", "сдаюсь", "да", "реванш", "вниз")
    assert talk.type(line).command == "rename Маша Даша"
    talk.open()
    assert (talk.names, talk.commands) == (["Папа", "Даша"], ["move down"])
    assert talk.score.wins() == {"Даша": 1}


def test_undo_after_renaming_gives_the_name_back_and_takes_no_move(talk):
    talk.open(FAMILY)
    talk.type("вниз", "переименуй Машу в Дашу", "отмени")
    assert talk.moves == [("Маша", "move down")]
    talk.type("отмени")
    assert talk.moves == []


def test_a_name_that_is_taken_is_refused(talk):
    talk.open(FAMILY)
    assert "повторяется" in said(talk, "переименуй Машу в Папу") and talk.names == ["Маша", "Папа"]


def test_whoever_renames_himself_in_set_up_is_one_player(talk):
    talk.open()
    assert talk.type("меня зовут Олег", "переименуй меня в Антона").command == "rename Олег Антон"
    assert names(talk) == ["Антон"]


@pytest.mark.parametrize(
    ("lines", "game", "players"),
    [
        (["играют мама, папа, Соня и Тимур", "рыцари, играют Тимур и Соня"], "knights", 2),
        (["рыцари", "нас четверо, лабиринт"], "labyrinth", 4),
        (["рыцари, против компьютера, десять рыцарей"], "knights", 2),
    ],
)
def test_a_phrase_is_judged_by_where_it_ends(talk, lines, game, players):
    talk.open()
    talk.type(*lines, "начать")
    assert (talk.match.game.name, len(talk.names)) == (game, players)


def test_a_part_that_cannot_be_granted_is_named_and_holds_the_start_up(talk):
    talk.open()
    answer = said(talk, "пять мин, сорок ям, и поехали")
    assert ("пять мин" in answer, "Остального не делаю" in answer, talk.match) == (True, True, None)


def test_a_wish_beyond_its_powers_is_not_quietly_made_an_ordinary_one(talk):
    talk.open()
    before = talk.session.situation().draft
    assert "не умею" in said(talk, "сыграем в шахматы")
    assert talk.session.situation().draft == before


def test_harder_and_easier_change_the_maze_and_bring_no_robot(talk):
    talk.open()
    usual = options(talk).width
    talk.type("сделай посложнее")
    assert (options(talk).width, len(names(talk))) == (usual + 1, 1)
    assert said(talk, *["полегче"] * 6) == "Легче некуда."
    talk.type("цепочка", "против компьютера")
    assert talk.type("посложнее").command == "level hard"


def test_the_same_maze_can_be_played_again_outside_the_records(talk):
    talk.open(Draft())
    first = talk.match.states[0]
    talk.type("пас", "хочу переиграть этот же лабиринт", "да")
    talk.open()
    assert (talk.match.states, talk.match.choices.known) == ((first,), True)
    talk.open(Draft(), seed=7)
    talk.type("пас")
    win(talk)
    score = talk.score
    talk.type("этот же лабиринт")
    assert "екорд" not in win(talk)
    assert talk.score.records() == score.records() != []
    talk.type("реванш")
    assert not talk.match.choices.known


def test_who_is_winning_is_what_everyone_knows(talk):
    talk.open(FAMILY)
    assert (
        said(talk, "кто выигрывает") == "Клада пока нет ни у кого, а кто к нему ближе, это секрет."
    )


def test_the_strongest_knight_is_one_that_has_been_seen(talk):
    talk.open(Draft(GAMES["knights"], bots=1).with_choices(preset="classic"))
    assert talk.type("выпускаю самого сильного").reply.say.endswith("Кто против кого?")
    question = talk.type("все пары в бой", "да", "выпускаю самого сильного")
    own = ledger_of(talk.match.table).armies[0]
    assert question.decision == "ask"
    assert own.strengths[int(question.command.split()[1])] == max(map(own.strengths.get, own.line))


@pytest.mark.parametrize(
    ("before", "line", "question"),
    [
        (["вниз", "вправо"], "отмени все ходы", "Начать эту же партию сначала?"),
        (["вниз", "вправо", "отмени ход"], "я передумал, верни", "Вернуть отменённый ход?"),
        (["вниз", "громче"], "отмени это", "Отменить ход?"),
        (["три шага вправо"], "ой, нет", "Отменить три хода?"),
        ([], "взрываю справа, ой", "Взрывать справа?"),
        ([], "взорвать справа, что ли", "В запасе три мины. Взрывать справа?"),
    ],
)
def test_a_second_thought_is_asked_about(talk, before, line, question):
    talk.open(SOLO)
    talk.type("чей ход", *before)
    moves = talk.moves
    assert (said(talk, line), talk.moves) == (question, moves)


@pytest.mark.parametrize("line", ["верни как было", "отмена", "отмени это"])
def test_the_last_wish_about_the_next_game_can_be_taken_back(talk, line):
    talk.open()
    talk.type("семь мин", "с рекой", line)
    assert (options(talk).mines, options(talk).river) == (7, "none")


@pytest.mark.parametrize("line", ["ямы будут", "у нас пять мин?", "не убирай ямы", "играет музыка"])
def test_a_remark_about_the_next_game_changes_nothing(talk, line):
    talk.open()
    before = talk.session.situation().draft
    talk.type(line)
    assert talk.session.situation().draft == before


def test_two_newcomers_get_a_seat_each(talk):
    talk.open(FAMILY)
    talk.type("добавь Павла и Ольгу")
    assert names(talk)[-2:] == ["Павел", "Ольга"]


def test_a_name_that_has_just_been_given_is_corrected_by_a_bare_no(talk):
    talk.open()
    talk.type("меня зовут Оля", "нет, Юля", "да")
    assert names(talk) == ["Юля"]


def test_nobody_can_give_up_for_another(talk):
    talk.open(FAMILY)
    talk.type("сдаюсь")
    assert (said(talk, "папа, да"), talk.match.over) == ("Маша, сдаёшься?", False)


def test_a_game_is_begun_after_the_wishes_said_with_it(talk):
    talk.open()
    talk.type("начать без ям")
    assert talk.match.table.options.pits == 0


def test_a_step_back_in_a_dictation_can_itself_be_taken_back(talk):
    talk.open()
    talk.type("я продиктую лабиринт", "четыре на четыре", "яма два два", "шаг назад")
    talk.type("верни как было")
    assert "Там яма" in said(talk, "что в клетке два два")


def test_a_move_back_is_an_undo_and_no_step(talk):
    talk.open(SOLO)
    talk.type("вниз", "вправо", "ход назад")
    assert len(talk.moves) == 1


@pytest.mark.parametrize("line", ["Машу не вычёркивай", "папу не убирай", "не удаляй Машу"])
def test_nobody_leaves_by_an_order_to_keep_them(talk, line):
    talk.open(FAMILY)
    talk.type("новая игра", "да", line, "да")
    assert names(talk) == ["Маша", "Папа"]


def test_a_hyphen_holds_a_name_together_in_free_words_too(talk):
    talk.open(FAMILY)
    assert talk.type("к нам присоединяется Анна-Мария").command == "join Анна-Мария"


def test_an_undo_of_this_move_and_another_is_not_an_undo_of_one(talk):
    talk.open(SOLO)
    talk.type("вниз", "вправо", "отмени этот ход и предыдущий тоже")
    assert len(talk.commands) != 1


def test_an_order_by_name_gets_a_reply_whatever_reason_follows_it(talk):
    talk.open(FAMILY)
    assert talk.say("ведущий говори погромче бабушка не слышит").command == "louder"


@pytest.mark.parametrize(
    "line",
    [
        "без ям играть интереснее",
        "а с пистолетами веселее",
        "играют Оля и Петя мама за рулём",
        "меня зовут Оля а брата Гриша",
        "я Оля а внука зовут Гриша",
    ],
)
def test_a_remark_on_the_rules_or_on_the_company_is_at_most_asked_about(talk, line):
    talk.open()
    talk.type(line)
    draft = talk.session.situation().draft
    assert (talk.match, draft.choices.options) == (None, {})
    assert draft.names in ((), ("Оля", "Гриша"))


def test_a_name_changed_in_set_up_holds_in_the_game_that_they_go_back_to(talk):
    talk.open()
    for line in ("играют Маша и папа", "начать", "пас", "пас", "новая игра", "да"):
        talk.type(line)
    talk.type("переименуй Машу в Дашу")
    assert talk.type("вернуться к игре").turn == "Даша"


def test_a_minotaur_chosen_with_his_temper_is_described_once(talk):
    talk.open()
    answer = said(talk, "пусть Минотавр будет добрый")
    assert ("добрый" in answer, "сердитый" in answer) == (True, False)
