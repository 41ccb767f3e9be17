"""Checks on what the domino games say."""

import re

from voice_referee.language.library import Context, grammar_for

# After «один», after «два» to «четыре», and after the rest. Written out apart from the games' own.
_FORMS = {
    ("одна", "две"): ["костяшка костяшки костяшек", "победа победы побед", "ничья ничьи ничьих"],
    ("одну", "две"): ["костяшку костяшки костяшек"],
    ("одно", "два"): ["очко очка очков", "препятствие препятствия препятствий"],
    ("один", "два"): [
        "раунд раунда раундов",
        "промах промаха промахов",
        "рыцарь рыцаря рыцарей",
        "поединок поединка поединков",
    ],
}
_SMALL = "один|одн[ауо]|дв[ае]|три|четыре"
_NUMBER = rf"{_SMALL}|ноль|пять|шесть|семь|восемь|девять|\w+цать|\w*десять?|сорок|сто"


def disagreements(replies):
    """Each number followed by a form of a noun that does not go with it."""
    nouns, right = set(), set()
    for (one, two), rows in _FORMS.items():
        for single, few, many in map(str.split, rows):
            nouns |= {single, few, many}
            right |= {(one, single), (two, few), ("три", few), ("четыре", few), ("", many)}
    found = set(re.findall(rf"\b({_NUMBER}) (?=(\w+))", "\n".join(replies).lower()))
    return sorted(
        (number, noun)
        for number, noun in found
        if noun in nouns and (number if re.fullmatch(_SMALL, number) else "", noun) not in right
    )


def misread(replies):
    """The words in use that espeak-ng stresses wrongly or, like «к», spells out."""
    wrong = "к замок игры моя номера перед потом своего стоит строю тому уже доигрываем"
    return set(re.findall(r"\w+", " ".join(replies).lower())) & set(wrong.split())


def obeyed(replies, game, answers):
    """The sentences that the referee would take for commands if it heard its own echo."""
    scopes = (answers, f"{game}.play", f"{game}.setup", "common.match", "common.always")
    grammar = grammar_for(Context(scopes, players=("Маша", "Папа")))
    sentences = {sentence for reply in replies for sentence in re.split(r"[.!?]", reply)}
    return sorted(sentence for sentence in sentences if grammar.parse(sentence))
