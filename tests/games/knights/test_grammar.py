import pytest

from voice_referee.games.contract import Choices
from voice_referee.games.knights.game import KNIGHTS
from voice_referee.games.knights.referee.configuration import SETTABLE
from voice_referee.language.library import Context, grammar_for

SCOPES = ("knights.play", "common.match", "common.always")
PLAY = Context(SCOPES, players=("Маша", "Папа"))
SETUP = Context(("knights.setup", "common.setup", "knights.menu", "common.always"))

COMMANDS = {
    "fight": ["в бой", "Ну давай, в бой!", "следующая пара", "в атаку"],
    "fight all": ["все пары в бой", "всех в бой", "весь раунд", "в бой все остальные"],
    "fight 3": ["три пары в бой", "3 пары сразу", "в бой три пары"],
    "pair 3 5": [
        "третий против пятого",
        "три против пяти",
        "3 против 5",
        "мой третий на твоего пятого",
        "третий атакует пятого",
        "третий против второго, ой нет, пятого",
        "первый против второго, нет, третий против пятого",
    ],
    "pair 21 28": ["двадцать первый против двадцать восьмого", "21 против 28"],
    "white_black 2 4": [
        "второй белый против четвёртого чёрного",
        "чёрный четвёртый на белого второго",
    ],
    "post strongest left": [
        "самого сильного на левые ворота",
        "ставлю сильного рыцаря к левым воротам",
        "налево силача",
    ],
    "post weakest main": ["самого слабого на главные", "поставь слабого в центр"],
    "post any right": ["любого на правые ворота", "ставлю тайно у правых ворот"],
    "post left": ["укрепляю левые ворота", "стража на левые ворота"],
    "post any": ["ставлю любого"],
    "storm wedge left": ["клином на левые ворота", "атакую левые ворота клином", "клин налево"],
    "storm boar main": ["свиньёй на средние ворота", "веду свинью на главные"],
    "storm squads": ["отрядами", "идём отрядами"],
    "storm scatter": ["россыпью", "врассыпную в атаку"],
    "storm right": ["штурмую правые ворота"],
    "gate left": ["левые ворота", "в бой на левые"],
    "scout": ["разведка", "высылаю разведчика"],
    "scout right": ["разведка на правые ворота", "разведай правые"],
    "guards main": ["кто у главных ворот"],
    "army white": ["кто у ворот", "кто в замке"],
    "peace": ["мир", "предлагаю мир"],
    "fight_on": ["сражаемся дальше"],
    "army own": ["мои рыцари", "кто у меня в строю"],
    "army enemy": ["рыцари противника"],
    "army black": ["кто у чёрных", "какой строй наготове", "сколько осталось разведчиков"],
    "army both": ["кто в строю"],
    "knight white 3": ["какой третий белый", "какая сила у белого третьего"],
    "status": ["какой счёт", "сколько осталось рыцарей"],
}
TALK = [
    "три на пять",
    "один на один",
    "первый и второй",
    "не в бой",
    "я против",
    "мир тесен",
    "три пары",
    "три пять",
    "налево",
    "поставь справа",
    "левые",
    "закрой ворота",
    "свет клином сошёлся",
]
SETTINGS = {
    "полная армия": "army full",
    "по десять рыцарей": "army 10",
    "двадцать один рыцарь": "army 21",
    "пять раундов": "rounds 5",
    "с ранениями": "wounds true",
    "без ран": "wounds false",
    "без отмены": "undo false",
}


@pytest.mark.parametrize(("command", "phrases"), COMMANDS.items())
def test_commands(command, phrases):
    meanings = [grammar_for(PLAY).parse(phrase) for phrase in phrases]
    assert {(meaning.command, meaning.intent.asks) for meaning in meanings} == {(command, "")}


@pytest.mark.parametrize("phrase", ["все в бой", "ну всё, в бой"])
def test_a_wording_that_may_mean_one_pair_or_all_is_asked_about(phrase):
    answers = grammar_for(Context((grammar_for(PLAY).parse(phrase).intent.answered_in,)))
    assert [answers.parse(word).command for word in ("все", "одна")] == ["fight all", "fight 1"]


def test_a_pair_may_be_typed_as_two_numbers():
    assert grammar_for(Context(SCOPES, typed=True)).parse("3 5").command == "pair 3 5"


@pytest.mark.parametrize("phrase", TALK)
def test_table_talk_is_no_command(phrase):
    assert grammar_for(PLAY).parse(phrase) is None


@pytest.mark.parametrize(("phrase", "setting"), SETTINGS.items())
def test_options_are_set_by_voice(phrase, setting):
    assert grammar_for(SETUP).parse(phrase).command == f"set {setting}"
    name, value = setting.split()
    chosen = KNIGHTS.rules.configure(Choices(options={name: value}), 2)
    assert str(getattr(chosen, name)).lower() == value


def test_every_option_has_a_phrase_and_so_has_the_game():
    assert {setting.split()[0] for setting in SETTINGS.values()} == set(SETTABLE)
    assert grammar_for(SETUP).parse("играем в рыцарей").command == "game knights"
