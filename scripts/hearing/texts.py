"""What the synthetic voices say. Nothing here comes from a corpus that is used for measuring."""

import random
import re
from collections import Counter
from functools import cache

from rapidfuzz.distance.Levenshtein import distance

from scripts import phrase_data
from voice_referee.language.library import Context, common_names, every_scope, grammar_for
from voice_referee.language.morphology import is_known
from voice_referee.language.sounds_like import sound_of

MOST_WORDS = 6
LETTERS = "абвгдежзийклмнопрстуфхцчшщыьэюя"
ADVICE = ("иди", "давай", "ходи", "попробуй", "не ходи", "только не", "нет", "я пойду", "идти")
SIDES = ("вверх", "вниз", "влево", "вправо", "налево", "направо")


@cache
def usual():
    return grammar_for(Context(every_scope())).usual


@cache
def phrases(talk):
    rows = (row for row in phrase_data.written() if (row.command == "none") == talk)
    texts = (row.text.lower() for row in rows)
    return [t for t in texts if re.fullmatch("[а-яё ]+", t) and len(t.split()) <= MOST_WORDS]


@cache
def words():
    """To draw from. A common word is there more often, though less so than in speech."""
    counts = Counter(word for text in phrases(True) + phrases(False) for word in text.split())
    return [word for word, count in sorted(counts.items()) for _ in range(round(count**0.6))]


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


def sample(count, seed):
    """About half are meant for the referee."""
    chance = random.Random(seed)
    kinds = {
        (lambda: chance.choice(SIDES)): 7,
        (lambda: chance.choice([text for text in usual() if " " not in text])): 20,
        (lambda: chance.choice(usual())): 10,
        (lambda: addressed(chance)): 5,
        (lambda: chance.choice(phrases(talk=False))): 15,
        (lambda: chance.choice(phrases(talk=True))): 13,
        (lambda: chance.choice(words())): 17,
        (lambda: chance.choice(chance.choice(rhymes()))): 13,
    }
    return [kind() for kind in chance.choices(list(kinds), list(kinds.values()), k=count)]
