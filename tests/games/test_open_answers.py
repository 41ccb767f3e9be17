"""How the informants' answers sound, whatever the game."""

import re

import pytest

from tests.games.open_answers import every_reply
from tests.support.wording import disagreements
from voice_referee.dialogue.evening.scenes import ALWAYS, MATCH
from voice_referee.games.registry import GAMES
from voice_referee.language.library import Context, grammar_for
from voice_referee.russian import split_sentences


@pytest.fixture(scope="module")
def replies():
    return every_reply()


def test_they_are_whole_sentences_and_short_enough_for_the_ear(replies):
    assert len(replies) > 300
    for reply in replies:
        assert re.fullmatch(r"[А-ЯЁ][А-яЁё ,.:;«»—-]*\.", reply), reply
        assert not re.search(r"  | [,.:]|[,.:]{2}|\. [а-яё]", reply), reply
        assert len(reply.split()) <= 60, reply
    assert disagreements(replies) == []


def test_no_sentence_is_a_command(replies):
    scopes = (*(f"{game}.play" for game in GAMES), *MATCH, *ALWAYS)
    grammar = grammar_for(Context(scopes, ("Маша", "Папа", "Мама")))
    said = {sentence for reply in replies for sentence in split_sentences(reply)}
    assert sorted(filter(grammar.parse, said)) == []
