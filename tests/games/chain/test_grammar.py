import pytest

from voice_referee.games.chain.game import CHAIN
from voice_referee.games.chain.options import Options
from voice_referee.games.contract import Choices
from voice_referee.language.library import Context, grammar_for

PLAY = Context(("chain.play", "common.match", "common.always"), players=("Маша", "Папа"))
SETUP = Context(("chain.setup", "common.setup", "chain.menu", "common.always"))

COMMANDS = {
    "draw": ["тяну", "Ну, тяну!", "я тяну костяшку", "беру кость", "тяну ещё одну", "Маша тяну"],
    "number 0": ["пусто", "к пустышке", "ставлю на пусто"],
    "number 3": ["к тройке", "ставлю к трём", "к 3", "к пятёрке, ой нет, к тройке", "тройка"],
    "take 3 5": ["беру три-пять", "три пять", "3-5", "возьму костяшку три пять", "три-пять беру"],
    "take 5 3": ["пять-три", "Маша пять три"],
    "take 0 1": ["пусто-один", "беру ноль один"],
    "take 2 2": ["дубль два", "беру два-два"],
    "take 0 0": ["дубль пусто", "пусто-пусто"],
    "pick 1": ["первую", "тяну первую", "первая"],
    "pick 2": ["беру вторую", "давай вторую костяшку"],
    "pick last": ["последнюю"],
    "market": ["Что на базаре?", "что мне подходит", "повтори базар"],
    "chain": ["моя цепочка", "какая у меня цепочка", "напомни мою цепочку"],
    "ends": ["какие у меня концы", "мои концы", "что на концах"],
    "all_ends": ["какие концы у соперника"],
    "tiles_left": ["сколько осталось костяшек", "сколько костей осталось", "сколько на базаре"],
    "where": ["сколько до финиша", "где я"],
    "status": ["какой счёт", "кто выигрывает", "сколько у меня очков"],
}
TALK = [
    "не тяну",
    "не тяни время",
    "Папа, тяни",
    "я уже тянула",
    "беру",
    "три",
    "приедем к пяти",
    "сколько осталось",
    "там пусто",
    "Папа, бери три-пять",
    "не беру первую",
]
SETTINGS = {
    "три раунда": "rounds 3",
    "матч из пяти партий": "rounds 5",
    "счёт по очкам": "score pips",
    "по длине": "score length",
    "со вторым кругом": "reserve true",
    "без резерва": "reserve false",
    "гонка": "race 5",
    "кто быстрее": "race 5",
    "гонка до семи": "race 7",
    "гонка до 12": "race 12",
    "без гонки": "race 0",
    "змейка": "bends 2",
    "одно препятствие": "bends 1",
    "3 препятствия": "bends 3",
    "без сказки": "story false",
    "без отмены": "undo false",
}


@pytest.mark.parametrize(("command", "phrases"), COMMANDS.items())
def test_commands(command, phrases):
    assert [grammar_for(PLAY).parse(phrase).command for phrase in phrases] == [command] * len(
        phrases
    )


@pytest.mark.parametrize("phrase", TALK)
def test_table_talk_is_no_command(phrase):
    assert grammar_for(PLAY).parse(phrase) is None


@pytest.mark.parametrize(("phrase", "setting"), SETTINGS.items())
def test_options_are_set_by_voice(phrase, setting):
    assert grammar_for(SETUP).parse(phrase).command == f"set {setting}"
    name, value = setting.split()
    options = {"race": 5} if name == "bends" else {}
    chosen = CHAIN.rules.configure(Choices(options=options | {name: value}), 2)
    assert str(getattr(chosen, name)).lower() == value


def test_every_option_has_a_phrase_and_so_has_the_game():
    assert {"preset", *(it.split()[0] for it in SETTINGS.values())} == set(Options.model_fields)
    assert grammar_for(SETUP).parse("по старым правилам").command == "preset classic"
    assert grammar_for(SETUP).parse("давай сыграем в цепочку").command == "game chain"
