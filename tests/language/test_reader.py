"""The learned reader by itself. The dialogue's tests show what is done with its readings."""

import random
import re
from importlib.resources import files
from pathlib import Path

import pytest

from scripts import phrase_data
from voice_referee.dialogue.evening.scenes import ALWAYS, setup_scopes
from voice_referee.dialogue.rehearsal import Rehearsal
from voice_referee.games.registry import DEFAULT_GAME
from voice_referee.language.library import Context, every_scope, grammar_for
from voice_referee.language.reader.guessing import MOST_WORDS, Guess, reader
from voice_referee.language.reader.misgivings import DEEDS, Misgiving
from voice_referee.language.reader.model import FILE, TALK, trained_model
from voice_referee.language.reader.spelling import Speller
from voice_referee.language.reader.wordings import plain
from voice_referee.language.words import fold, split_words

PLAYERS = ("Маша", "Папа", "Вера", "Гриша", "Робот")
PLAY = Rehearsal()._state.context(0)
SETUP = Context((*setup_scopes(DEFAULT_GAME), *ALWAYS))
SLOT = re.compile(r"\{(\w+)(\??)\}")
SAMPLE_SLOTS = {
    "number": "3",
    "second_number": "4",
    "by": "2",
    "allies": "Оля и Коля",
    "rivals": "Ира",
    "recipient": "Маше",
    "extra": "2",
    "newcomer": "Оля",
    "grid": "5 на 5",
    "name": "Оля",
    "names": "Оля и Коля",
    "player": "Маша",
}


def read(text):
    return reader().guess(text, PLAY)


def test_the_trained_file_is_small_and_was_made_from_todays_phrases():
    assert len((files("voice_referee.models") / FILE).read_bytes()) < 5_000_000
    assert trained_model().trained_on == phrase_data.digest(), "run scripts.train_reader"
    assert set(trained_model().intents) == {TALK, *plain().wordings}


def sentences_of(wording):
    """One for each value of each slot."""
    values = {name: [value] for name, value in SAMPLE_SLOTS.items()}
    values |= {name: list(each) for name, each in plain().slots.items()}
    spoken = [name for name, silent in SLOT.findall(wording) if not silent]
    choices = [{}, *({name: value} for name in spoken for value in values[name])]
    return {
        SLOT.sub(
            lambda slot, c=choice: "" if slot[2] else c.get(slot[1], values[slot[1]][0]), wording
        )
        for choice in choices
    }


def test_every_plain_wording_and_example_is_a_sentence_of_the_grammar():
    grammar = grammar_for(Context(tuple(every_scope()), PLAYERS, typed=True))
    wordings = (wording for each in plain().wordings.values() for wording in each)
    sentences = {sentence for wording in wordings for sentence in sentences_of(wording)}
    sentences |= {example for each in plain().examples.values() for example in each}
    assert len(sentences) > 200
    senseless = {"без раундов", "без рыцарей"}
    assert {each.strip() for each in sentences if not grammar.parse(each)} == senseless


@pytest.mark.parametrize(
    ("mine", "command", "talk"),
    [
        ("рвану-ка я вниз", "move down", "он опять вниз рванул"),
        ("я бы свернул вправо", "move right", "Маша, сверни вправо"),
        ("разнесу стенку слева", "blast left", "кто разнёс стенку слева"),
        ("пульну наверх", "shoot up", "не буду я наверх стрелять"),
    ],
)
def test_person_tense_and_mood_tell_a_move_from_talk(mine, command, talk):
    assert (read(mine).meaning.command, read(mine).for_referee > 0.7) == (command, True)
    assert read(talk).for_referee < 0.5


@pytest.mark.parametrize(
    ("no_move", "move"),
    [
        ("в яму я не полезу", "а не нырнуть ли мне в яму"),
        ("пойду вверх или вниз", "не вверх, а вниз"),
        ("здесь надо свернуть направо", "я сверну направо"),
        ("здесь направо", "здесь я бы двинул направо"),
        ("направо, потом налево", "я двину направо, а уж потом налево"),
        ("нам надо налево", "мне бы налево двинуть"),
    ],
)
def test_refusing_wavering_and_guiding_the_driver_are_no_moves(no_move, move):
    assert (read(no_move).intent in DEEDS, read(move).intent in DEEDS) == (False, True)
    assert read(no_move).for_referee < 0.2


@pytest.mark.parametrize(
    "text", ["слева была яма, так что рвану вправо", "рвану влево, ой, лучше вправо"]
)
def test_of_two_sides_the_last_is_taken_and_is_in_doubt(text):
    assert (
        read(text).meaning.command == "move right" and Misgiving.AMBIGUOUS in read(text).misgivings
    )


def test_a_count_of_steps_is_kept():
    assert read("рвану на три вниз").meaning.commands == ("move down",) * 3


def test_a_step_is_in_doubt_if_it_may_be_the_roads():
    doubtful, plain_step = "давай быстренько направо", "я быстренько направо"
    assert read(doubtful).meaning.command == read(plain_step).meaning.command
    doubts = [{*read(it).misgivings, *read(it).unexplained} for it in (doubtful, plain_step)]
    assert doubts[0] > doubts[1]


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("сделай одно поле четыре на четыре", "set size 4x4"),
        ("не шесть на шесть, а семь на семь", "set size 7x7"),
        ("семь на семь, а не шесть на шесть", "set size 7x7"),
        ("дай не три мины, а пять", "set mines 5"),
    ],
)
def test_of_several_numbers_the_wanted_ones_are_taken(text, command):
    assert reader().guess(text, SETUP).meaning.command == command


@pytest.mark.parametrize(
    ("heard", "words"),
    [
        ("падскажи", ("подскажи",)),
        ("идувниз", ("иду", "вниз")),
        ("подскожы", ("подскажи",)),
        ("подскочи", ("подскочи",)),  # a real word
        ("крокозябра", ("крокозябра",)),
    ],
)
def test_misspellings_are_mended(heard, words):
    assert Speller(["иду", "вниз", "подскажи"]).respell(heard) == words


@pytest.mark.parametrize("text", ["", "?!", "влево " * (MOST_WORDS + 1), "а" * 100_000])
def test_nothing_and_too_much_are_not_read(text):
    assert read(text) == Guess()


def test_any_text_gets_a_reading_with_sound_chances():
    chance = random.Random(1)
    words = [*trained_model().words[:300], "{direction}", "٣", "²", "9" * 30, "ъ", "İ", "Маш", "*"]
    for _ in range(200):
        reading = read(" ".join(chance.choices(words, k=chance.randint(1, MOST_WORDS))))
        assert 0 <= reading.sureness <= reading.for_referee + 1e-9 <= 1 + 1e-9


def test_no_phrase_that_is_kept_for_measuring_is_trained_on():
    def spelled(text):
        return tuple(split_words(fold(text.lower())))

    trained = {spelled(text) for each in phrase_data.every_phrase() for text in each[1:]}
    files = list((Path(__file__).parents[2] / "benchmarks").glob("*.tsv"))
    rows = [
        line.split("\t") for it in files for line in it.read_text(encoding="utf-8").splitlines()
    ]
    assert len(rows) > 200
    assert [text for _, text, *_ in rows if spelled(text) in trained] == []
