"""What the synthetic voices say. Nothing here comes from a corpus that is used for measuring."""

import random
import re
from collections import Counter
from functools import cache

from rapidfuzz.distance.Levenshtein import distance

from scripts import phrase_data
from tests.support.walk import random_sentence
from voice_referee.language.library import (
    Context,
    code_words,
    common_names,
    every_scope,
    grammar_for,
)
from voice_referee.language.morphology import is_known
from voice_referee.language.sounds_like import sound_of

MOST_WORDS = 8
LETTERS = "абвгдежзийклмнопрстуфхцчшщыьэюя"
ADVICE = ("иди", "давай", "ходи", "попробуй", "не ходи", "только не", "нет", "я пойду", "идти")
SIDES = ("вверх", "вниз", "влево", "вправо", "налево", "направо")


@cache
def usual():
    return grammar_for(Context(every_scope())).usual


@cache
def phrases(part, talk):
    rows = (row for row in phrase_data.written() if phrase_data.part_of(row) == part)
    texts = (_as_written(row.text) for row in rows if (row.command == "none") == talk)
    return [t for t in texts if re.fullmatch("[а-яё ]+", t) and len(t.split()) <= MOST_WORDS]


def _as_written(text):
    return " ".join(re.findall(r"\w+", text.lower()))


@cache
def words():
    """To draw from. A common word is there more often, though less so than in speech."""
    texts = phrases("training", talk=True) + phrases("training", talk=False)
    counts = Counter(word for text in texts for word in text.split())
    return [word for word, count in sorted(counts.items()) for _ in range(round(count**0.6))]


@cache
def sentences():
    """For each command of each scope, some of the grammar's sentences."""
    chance, found = random.Random(1), {}
    for scope in every_scope():
        grammar = grammar_for(Context((scope,), tuple(chance.sample(common_names(), 6))))
        for _ in range(1500):
            text, intent, _ = random_sentence(grammar, chance)
            if re.fullmatch("[а-яё ]+", text := _as_written(text)):
                found.setdefault((scope, intent.pattern), []).append(text)
    return list(found.values())


def sentence(chance):
    """People say the short ones."""
    return min(chance.choices(chance.choice(sentences()), k=2), key=len)


def code(chance):
    return " ".join(["код", *chance.choices(code_words(), k=5)][chance.random() < 0.3 :])


def broken_off(chance):
    """Or the model would learn to finish what nobody did."""
    whole = chance.choice([sentence(chance), chance.choice(usual())]).split()
    return " ".join(whole[: chance.randint(1, max(len(whole) - 1, 1))])


@cache
def rhymes():
    """For each one-word command: real words a letter away, and everyday ones two sounds away."""
    commands = [text for text in usual() if " " not in text]
    taken, found = set(map(sound_of, commands)), []
    for command in commands:
        cuts = [(command[:size], command[size:]) for size in range(len(command) + 1)]
        edits = {a + new + b[gone:] for a, b in cuts for new in ("", *LETTERS) for gone in (0, 1)}
        near, reach = sorted(filter(is_known, edits - {""})), 1 if len(command) <= 3 else 2
        near += [w for w in words() if distance(sound_of(w), sound_of(command)) <= reach]
        found.append([word for word in near if sound_of(word) not in taken])
    return [each for each in found if each]


def addressed(chance):
    name = chance.choice([chance.choice(common_names()).lower(), "ведущий", ""])
    rest = [chance.choice(usual()), f"{chance.choice(ADVICE)} {chance.choice(SIDES)}"]
    return f"{name} {chance.choice(rest)}".strip()


def sample(part, count, seed):
    """About half are meant for the referee. `part` is that of the phrases."""
    chance = random.Random(seed)
    kinds = {
        (lambda: chance.choice(SIDES)): 7,
        (lambda: chance.choice([text for text in usual() if " " not in text])): 20,
        (lambda: chance.choice(usual())): 10,
        (lambda: addressed(chance)): 5,
        (lambda: sentence(chance)): 10,
        (lambda: chance.choice(phrases(part, talk=False))): 15,
        (lambda: chance.choice(phrases(part, talk=True))): 13,
        (lambda: chance.choice(words())): 17,
        (lambda: chance.choice(chance.choice(rhymes()))): 13,
    }
    if part == "training":  # the language is learned from these, and needs many more examples
        kinds |= {
            (lambda: chance.choice(phrases(part, talk=False))): 30,
            (lambda: chance.choice(phrases(part, talk=True))): 12,
            (lambda: chance.choice(words())): 8,
            (lambda: sentence(chance)): 10,
            (lambda: broken_off(chance)): 4,
            (lambda: code(chance)): 4,
        }
    return [kind() for kind in chance.choices(list(kinds), list(kinds.values()), k=count)]
