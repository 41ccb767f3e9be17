"""The Russian phrase lists, judged by the language model that Vosk builds from them."""

from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise

import pytest

from voice_referee.hearing.vosk.phrases import fair_phrases
from voice_referee.language.library import Context, every_scope, grammar_for
from voice_referee.russian import cardinal

END = "</s>"
PLAY = ("labyrinth.play", "common.match", "common.always")
SITUATIONS = [
    PLAY,
    ("common.yes_no", *PLAY),
    ("labyrinth.blast_side", "common.yes_no", *PLAY),
    ("labyrinth.setup", "common.setup", "common.always"),
    every_scope(),
    *((scope,) for scope in every_scope()),
]
# Up, down, left and right.
DIRECTIONS = [
    wordings.split(", ")
    for wordings in (
        "вверх, вниз, влево, вправо",
        "наверх, вниз, налево, направо",
        "кверху, книзу, влево, вправо",
        "сверху, снизу, слева, справа",
        "вверху, внизу, слева, справа",
        "наверху, внизу, слева, справа",
        "верхнюю, нижнюю, левую, правую",
        "северную, южную, западную, восточную",
        "на север, на юг, на запад, на восток",
        "к северу, к югу, к западу, к востоку",
        "с севера, с юга, с запада, с востока",
        "на севере, на юге, на западе, на востоке",
        "надо мной, подо мной",
        "в левую сторону, в правую сторону",
        "с левой стороны, с правой стороны",
        "слева от меня, справа от меня",
    )
]


class Bigrams:
    """As in Vosk's language_model.cc: order 2, discount 0.5, and a backoff arc from every word.

    The state that it backs off to has the counts of all the others, and is also the start.
    """

    def __init__(self, phrases):
        self.after = defaultdict(Counter)
        self.anywhere = Counter()
        for phrase, times in Counter(phrases).items():
            for before, word in pairwise([None, *phrase.split(), END]):
                self.after[before][word] += times
                self.anywhere[word] += times
        self.after[None] = self.anywhere
        self._totals = {before: counts.total() for before, counts in self.after.items()}

    def chance(self, before, words):
        chance = 1.0
        for one, word in pairwise([before, *words.split()]):
            backed_off = 0.5 * self._direct(None, word) if one else 0
            chance *= self._direct(one, word) + backed_off
        return chance

    def _direct(self, before, word):
        return 0.5 * self.after[before][word] / self._totals[before]


@cache
def model_for(scopes, missing=None):
    grammar = grammar_for(Context(scopes, ("Маша", "Папа")))
    return Bigrams(fair_phrases(grammar, lambda word: None if word == missing else word))


def assert_equally_likely(model, wordings):
    for before in model.after:
        assert len({model.chance(before, wording) for wording in wordings}) == 1, (before, wordings)
    for following in model.anywhere:
        chances = {model.chance(None, f"{wording} {following}") for wording in wordings}
        assert len(chances) == 1, (wordings, following)


@pytest.mark.parametrize(
    "scopes", [each for each in SITUATIONS if "labyrinth.play" in each or "_side" in each[0]]
)
def test_the_directions_are_equally_likely_after_any_word_and_before_any(scopes):
    model = model_for(scopes)
    for wordings in DIRECTIONS:
        names_a_wall = wordings[0] in ("верхнюю", "северную")
        if not (names_a_wall and scopes == ("labyrinth.shot_side",)):
            assert_equally_likely(model, wordings)


@pytest.mark.parametrize("scope", ["common.number", "chain.play", "knights.play", "common.setup"])
def test_so_are_numbers(scope):
    assert_equally_likely(model_for((scope,)), [cardinal(number) for number in range(1, 11)])


def test_so_are_the_players_and_the_two_answers():
    model = model_for(("common.yes_no", *PLAY))
    assert_equally_likely(model, ["маша", "папа"])
    assert model.chance(None, "да") == model.chance(None, "нет")


@pytest.mark.parametrize("scopes", SITUATIONS)
def test_unknown_speech_has_a_real_share_after_any_word(scopes):
    model = model_for(scopes)
    assert min(model.chance(before, "[unk]") for before in model.after) > 0.01


@pytest.mark.parametrize("scopes", SITUATIONS)
def test_every_word_is_listed_and_the_list_is_bounded(scopes):
    grammar, model = grammar_for(Context(scopes, ("Маша", "Папа"))), model_for(scopes)
    words = {*grammar.graph.spelling.values(), *grammar.vetoes, *grammar.decoys}
    assert set(model.anywhere) == words | {"[unk]", END}
    assert model.anywhere[END] < 40 * len(words)


def test_small_words_are_helped_by_their_neighbours():
    model = model_for(PLAY)
    for before, word in [("взрываю", "стену"), ("сколько", "у"), ("у", "меня"), ("чей", "ход")]:
        assert model.chance(before, word) > 5 * model.chance(None, word)


def test_a_missing_word_is_left_out_and_the_rest_stays_fair():
    model = model_for(PLAY, missing="кверху")
    assert "кверху" not in model.anywhere
    assert_equally_likely(model, DIRECTIONS[0])
