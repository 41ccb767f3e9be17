"""Who plays the next game, and in what order."""

import pytest

from voice_referee.dialogue.draft import Draft


def seated(talk, *lines):
    talk.type(*lines, "начать")
    return talk.names


@pytest.fixture(autouse=True)
def _in_set_up(talk):
    talk.open()


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        (["меня зовут Анна Ивановна"], ["Анна Ивановна"]),
        (["играют дядя Коля и тётя Света"], ["Дядя Коля", "Тётя Света"]),
        (["меня зовут Ксюша", "меня зовут Тимоха"], ["Ксюша", "Тимоха"]),
        (["меня зовут Ксюша", "меня зовут Ксюша"], ["Ксюша"]),
        (["играют Оля и Петя", "меня зовут Ксюша"], ["Ксюша"]),
        (["я один", "меня зовут Оля", "меня зовут Юля"], ["Юля"]),
        (["нас трое", "меня зовут Ксюша"], ["Ксюша", "Второй игрок", "Третий игрок"]),
        (["нас трое", "играют Оля и Петя", "дядя Ваня"], ["Оля", "Петя", "Дядя Ваня"]),
        (["играют Оля и Петя", "нас трое", "Зюзя"], ["Оля", "Петя", "Зюзя"]),
        (["играют Оля и Петя", "я один"], ["Игрок"]),
        (["играют Оля, робот и Петя"], ["Оля", "Робот", "Петя"]),
        (["играют Оля, Петя и мама", "пусть начинает Петя"], ["Петя", "Мама", "Оля"]),
        (["играют Оля и Петя", "первый ход у Пети", "ещё играет мама"], ["Петя", "Оля", "Мама"]),
        (["против компьютера", "компьютер ходит первым"], ["Робот", "Игрок"]),
        (["играют робот и Оля", "я начинаю"], ["Оля", "Робот"]),
    ],
)
def test_who_is_seated(talk, lines, names):
    assert seated(talk, *lines) == names


def test_it_asks_for_the_names_that_are_missing(talk):
    said = talk.type("нас трое", "меня зовут Ксюша", "меня зовут Тимоха").reply.say
    assert said == "Играют Ксюша, Тимоха и ещё один игрок. Как зовут третьего игрока?"
    assert talk.type("Оля").reply.say == "Играют Ксюша, Тимоха и Оля."
    assert talk.type("Петя").decision == "ignore"


@pytest.mark.parametrize("game", ["лабиринт", "классическая цепочка", "рыцари"])
def test_a_computer_that_is_named_first_moves_first(talk, game):
    opening = talk.type(game, "играют компьютер и Оля", "начать")
    is_told = any(words in opening.reply.say for words in ("Робот:", "Робот укрепляет"))
    assert (talk.moves[0][0], opening.turn, is_told) == ("Робот", "Оля", True)


def test_the_first_turn_goes_round_with_each_rematch_unless_someone_is_named(talk):
    talk.open(Draft(names=("Оля", "Петя", "Мама")))
    starters = [talk.type("реванш", "да").turn for _ in range(3)]
    assert starters == ["Петя", "Мама", "Оля"]
    assert talk.type("сдаюсь", "да", "сдаюсь", "да", "начинает мама", "реванш").turn == "Мама"


def test_unnamed_players_keep_their_numbers_as_the_first_turn_goes_round(talk):
    talk.type("нас двое", "начать")
    assert [talk.type("реванш", "да").turn for _ in range(2)] == ["Второй игрок", "Первый игрок"]


@pytest.mark.parametrize("preset", ["дуэль", "общий"])
@pytest.mark.parametrize(("answer", "names"), [("да", ["Оля", "Робот"]), ("нет", ["Оля"])])
def test_someone_alone_is_offered_the_computer(talk, preset, answer, names):
    offer = talk.type("меня зовут Оля", preset)
    assert offer.decision == "ask"
    assert offer.reply.say == "Для этой игры нужен соперник. Сыграете с компьютером?"
    assert seated(talk, answer) == names
    wished = {"дуэль": "duel", "общий": "party"}[preset]
    assert talk.match.table.options.preset == (wished if answer == "да" else "solo")


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["я один"], "Вы играете в одиночку."),
        (["сильный соперник"], "Играете вы и сильный робот."),
        (["нас двое", "два робота"], "Играют два игрока и два робота средней силы."),
        (["играют робот и Оля"], "Играют Оля и робот средней силы. Первый ход делает робот."),
    ],
)
def test_the_company_is_read_back_in_plain_russian(talk, lines, said):
    assert talk.type(*lines).reply.say == said
