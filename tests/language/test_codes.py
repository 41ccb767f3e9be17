"""Numbers as words, and what a slip does to them."""

from itertools import combinations
from random import Random

from voice_referee.games.labyrinth.referee import numbering
from voice_referee.language import codes
from voice_referee.language.library import Context, code_words, every_scope, grammar_for
from voice_referee.language.sounds_like import distance
from voice_referee.language.words import fold

RANDOM = Random(1)
CODES = [
    codes.Code(version, number)
    for version in range(3)
    for number in (0, numbering.COUNT - 1, *(RANDOM.randrange(10**size) for size in range(3, 10)))
]


def test_every_number_comes_back_from_four_or_five_words():
    assert [codes.read(codes.spelled(code)) for code in CODES] == CODES
    assert {len(codes.spelled(code)) for code in CODES} == {4, 5}


def test_no_wrong_lost_or_swapped_word_gives_a_code():
    for words in map(codes.spelled, CODES[:9]):
        places = range(len(words))
        slips = [[*words[:at], word, *words[at + 1 :]] for at in places for word in code_words()]
        slips += [words[:at] + words[at + 1 :] for at in places]
        for one, other in combinations(places, 2):
            slips.append(swapped := list(words))
            swapped[one], swapped[other] = words[other], words[one]
        assert [slip for slip in slips if slip != words and codes.read(slip)] == []


def test_the_words_are_unlike_each_other_and_unlike_commands():
    words = code_words()
    grammar = grammar_for(Context(tuple(it for it in every_scope() if not it.startswith("codes"))))
    usual = {word for sentence in grammar.usual for word in sentence.split()}
    assert len(set(words)) == codes.BASE
    assert min(distance(*pair) for pair in combinations(words, 2)) > 0.29
    assert min(distance(word, command) for word in words for command in usual) > 0.3
    assert [word for word in words if grammar.parse(fold(word), new_names=False)] == []


def test_a_code_is_found_by_its_sound_however_the_words_were_cut():
    found = codes.words_that_sound_like("Кот голуб, аквари ум было чкалапша.")
    assert list(filter(codes.read, found)) == [("голубь", "аквариум", "булочка", "лапша")]
    assert codes.words_that_sound_like("когда приедем, купим булочку и лапшу") == ()
