"""No sound or text makes Whisper's search outgrow a fixed bound."""

import random
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

from tests.support import festival
from tests.support.hearing import decided, grammar_in, recognized
from tests.support.walk import random_sentence
from voice_referee.audio.samples import RATE
from voice_referee.hearing.whisper import speller
from voice_referee.hearing.whisper.network import Network
from voice_referee.language.library import Context, grammar_for

PLAY = grammar_in("play")
GRAMMARS = {
    "play": PLAY,
    "setup": grammar_for(Context(("labyrinth.setup", "common.setup", "common.always"))),
    "knights": grammar_for(Context(("common.yes_no", "knights.play"), ("Ия", "Э", "Ну", "Я"))),
}
HESITATIONS = ("э", "ээ", "э-э", "эм", "е", "а", "и", "ну", "я", "ой")


def spell(grammar, tokens):
    parses = speller.BEGINNING
    for token in tokens:
        parses = speller.advance(grammar, parses, token)
        assert len(parses) <= speller.MOST_PARSES
    return parses


@pytest.mark.parametrize("name", GRAMMARS)
def test_repeats_hesitations_and_long_lines_stay_within_the_bound(name):
    grammar, chance, followed = GRAMMARS[name], random.Random(0), 0
    for _ in range(60):
        stock = chance.choice([HESITATIONS, sorted(grammar.fillers), list(grammar.graph.spelling)])
        words = chance.sample(stock, chance.randint(1, 3))
        followed += bool(spell(grammar, chance.choices(words, k=chance.choice([5, 40, 300]))))
    assert followed > 20


def test_an_evening_of_varied_speech_leaves_little_in_memory():
    chance = random.Random(0)
    sentences = {random_sentence(PLAY, chance)[0] for _ in range(600)}
    grammar = replace(PLAY)  # of which no cache knows yet
    tracemalloc.start()
    try:
        followed = sum(bool(spell(grammar, each.split())) for each in sentences)
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert followed > 500
    assert kept < 5_000_000


@pytest.mark.parametrize("command", ["влево", "взрываю стену справа", "ещё раз повтори"])
def test_a_command_is_still_read_after_any_hesitation(command):
    for hesitation in HESITATIONS:
        tokens = [hesitation] * 14 + command.split()
        sentence = speller.sentence(PLAY, spell(PLAY, tokens), " ".join(tokens))
        assert PLAY.parse(sentence).command == PLAY.parse(command).command


def test_a_long_hesitation_costs_about_as_much_as_a_sentence_of_talk(whisper, monkeypatch):
    steps, score = [], Network.score
    monkeypatch.setattr(Network, "score", lambda *each: (steps.append(each[0]), score(*each))[1])

    def hear(clip):
        steps.clear()
        decision = decided(recognized(whisper, np.pad(clip, RATE // 4), PLAY))
        return decision, max(map(steps.count, steps))

    talk, *repeats = festival.clips("вчера мы ходили в кино", "э " * 14, "да " * 16)
    _, usual = hear(talk)
    for decision, most_steps_of_a_model in map(hear, repeats):
        assert decision == ("ignore", None)
        assert most_steps_of_a_model <= 2 * usual
