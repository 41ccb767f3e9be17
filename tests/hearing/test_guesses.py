"""The decoder is called few times, and what saves the calls changes no score."""

import numpy as np
import pytest

from tests.support import festival
from tests.support.hearing import decided, grammar_in, recognized
from voice_referee.audio.samples import RATE
from voice_referee.hearing.recognizer import at_once
from voice_referee.hearing.whisper.features import log_mel
from voice_referee.hearing.whisper.guesses import along
from voice_referee.hearing.whisper.network import Network
from voice_referee.hearing.whisper.tree import Tree
from voice_referee.hearing.whisper.vocabulary import Vocabulary
from voice_referee.language.library import Context, every_scope, grammar_for

PLAY = grammar_in("play")


def test_tokens_scored_in_one_call_get_the_scores_of_separate_calls(adapted_whisper):
    network = Network(adapted_whisper)
    mel = log_mel(np.pad(festival.clips("влево")[0], RATE // 4))
    opening, tokens = network.vocabulary.opening(""), network.vocabulary.written("Влево.")

    def scores(*growths):
        at_once(network.listen(mel, adapted=False))
        tree = Tree()
        at_once(network.score(tree.opened(opening)))
        return np.vstack([at_once(network.score(tree.grown(*each))) for each in growths])

    one_by_one = scores(*(([0], [token]) for token in tokens))
    beside_a_stranger = scores(([0, 0, *range(2, len(tokens) + 1)], [tokens[1], *tokens]))
    # Activations are rounded to bytes by the range of the whole call.
    assert np.abs(np.exp(beside_a_stranger[1:]) - np.exp(one_by_one)).max() < 0.1


@pytest.mark.parametrize(
    ("phrases", "most_calls"),
    [
        (("вниз", "влево", "вправо", "налево", "направо"), 2),
        (("взрываю стену слева", "сколько у меня мин"), 4),
    ],
)
def test_usual_commands_take_few_calls(whisper, monkeypatch, phrases, most_calls):
    calls, score = [], Network.score
    monkeypatch.setattr(Network, "score", lambda *each: (calls.append(1), score(*each))[1])
    for phrase, clip in zip(phrases, festival.clips(*phrases), strict=True):
        calls.clear()
        heard = recognized(whisper, np.pad(clip, RATE // 4), PLAY)
        assert (heard.text, decided(heard)[0]) == (phrase, "act") and len(calls) <= most_calls


def test_a_usual_sentence_is_one_of_its_own_scope():
    for scope in every_scope():
        grammar = grammar_for(Context((scope,)))
        assert [text for text in grammar.usual if not grammar.parse(text)] == []


@pytest.mark.parametrize(
    ("text", "rest"),
    [(" стреляй", " влево"), (" стреляй вл", "ево"), (" стреляй вверх", ""), (" ну стреляю в", "")],
)
def test_a_rival_is_guessed_to_go_on_as_the_best_reading_does(adapted_whisper, text, rest):
    vocabulary = Vocabulary(adapted_whisper)
    tokens = along(vocabulary, "стреляю влево", text)
    assert "".join(vocabulary.texts[token] for token in tokens) == rest
