"""Checks on what the games say."""

import re
from dataclasses import replace

from voice_referee.games.address import UNNAMED
from voice_referee.language.library import Context, grammar_for

# After «один», after «два» to «четыре», and after the rest. Written out apart from the games' own.
_FORMS = {
    ("одна", "две"): ["костяшка костяшки костяшек", "победа победы побед", "ничья ничьи ничьих"],
    ("одну", "две"): ["костяшку костяшки костяшек"],
    ("одно", "два"): ["очко очка очков", "препятствие препятствия препятствий"],
    ("один", "два"): [
        "раунд раунда раундов",
        "раз раза раз",
        "рыцарь рыцаря рыцарей",
        "поединок поединка поединков",
        "штурм штурма штурмов",
        "разведчик разведчика разведчиков",
    ],
}
_SMALL = "один|одн[ауо]|дв[ае]|три|четыре"
_NUMBER = rf"{_SMALL}|ноль|пять|шесть|семь|восемь|девять|\w+цать|\w*десять?|сорок|сто"


def unnamed(match, player):
    """The same match, with that player as «вы»."""
    seats = list(match.table.seats)
    seats[player] = seats[player].model_copy(update={"name": UNNAMED})
    return replace(match, table=replace(match.table, seats=tuple(seats)))


def endings(match):
    """What is said of a finished match, with names and with each of the first two as «вы»."""
    game = match.game
    for each in (match, *(unnamed(match, at) for at in range(min(2, len(match.table.seats))))):
        yield game.narrator.narrate(each.table, len(each.states) - 1, False)
        yield game.chronicler.story(each.table, each.states)
        yield game.storyteller.epilogue(each.table)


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
