"""How everything that the domino games say sounds."""

import re

import pytest

from tests.games.chain import replies as chain
from tests.games.knights import replies as knights
from tests.support.wording import disagreements, misread, obeyed

SOURCES = {"chain": chain.every_reply, "knights": knights.every_reply}
# The scope of the answers to the game's question, and one of its commands.
ECHOES = {"chain": ("common.number", "Тяну"), "knights": ("common.yes_no", "В бой")}


@pytest.fixture(scope="module", params=SOURCES)
def game(request):
    return request.param


@pytest.fixture(scope="module")
def replies(game):
    replies = set(SOURCES[game]())
    assert len(replies) > 100
    return replies


def test_replies_have_no_digits_or_latin_and_numbers_agree(replies):
    assert [reply for reply in replies if not reply or re.search(r"[\dA-Za-z]", reply)] == []
    assert disagreements(replies) == []
    assert disagreements(["Две рыцаря и пять раунда."]) == [("две", "рыцаря"), ("пять", "раунда")]


def test_replies_avoid_words_that_espeak_misreads(replies):
    assert misread(replies) == set()


def test_no_sentence_of_a_reply_is_a_command(game, replies):
    answers, command = ECHOES[game]
    assert obeyed(replies, game, answers) == []
    assert obeyed([f"{command}!"], game, answers) == [command]
