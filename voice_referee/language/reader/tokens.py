"""A phrase as words with their lemmas and grammar."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from voice_referee.language.morphology import is_known, readings
from voice_referee.language.names import PATRONYMIC, TITLES, in_every_case, names_a_person
from voice_referee.language.reader.wordings import words
from voice_referee.language.sounds_like import sound_of
from voice_referee.language.words import fold, number_wordings, split_words

NAME, NUMBER, _UNKNOWN = "NAME", "NUMBER", "UNKNOWN"
DENIALS = ("не", "ни", "нельзя")
_NO_NAMES = ("игрок", "робот")  # these seats' names are everyday words
_CAPITAL_IN_MID_SENTENCE = re.compile(r"(?:(?<=[\w,] )|(?<=\w[-'’]))[А-ЯЁ][а-яё]+")
_TIED = re.compile(r"(?<=\w)([-'’])(\w+)")
LARGEST_NUMBER = 99
_SMALL_NUMBERS = {"пара": 2, "парочка": 2, "пустой": 0, "пусто": 0, "пустышка": 0, "единица": 1}
_AMOUNTS = {
    "пяток": 5,
    "полдюжины": 6,
    "полдюжина": 6,
    "десяток": 10,
    "дюжина": 12,
    "вдвое": 2,
    "втрое": 3,
}
_TIMES = {
    "дважды": 2,
    "трижды": 3,
    "четырежды": 4,
    "удвоить": 2,
    "утроить": 3,
    "двоечка": 2,
    "троечка": 3,
}
_HUNDREDS = "сто двести триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот тысяча"
_NUMBER_NOUNS = (
    "двойка",
    "тройка",
    "четверка",
    "пятерка",
    "шестерка",
    "семерка",
    "восьмерка",
    "девятка",
    "десятка",
)
_COMPANIES = ("двое", "трое", "четверо", "пятеро", "шестеро", "семеро", "восьмеро")
_TOGETHER = ("вдвоем", "втроем", "вчетвером", "впятером", "вшестером", "всемером", "ввосьмером")
_ORDINALS = ("второй", "третий", "четвертый", "пятый", "шестой", "седьмой", "восьмой", "девятый")


class Token(NamedTuple):
    text: str  # in lower case, with е for ё
    lemma: str
    lemmas: frozenset[str]  # of every way to take it
    grammar: str  # such as "VERB 1per futr"; begins with NAME or NUMBER for those
    number: int | None = None
    as_written: str = ""  # in lower case, before any respelling
    may_be_name: bool = False  # also a word that is unknown, or has a capital in mid-sentence
    joint: str = ""  # the hyphen or apostrophe that ties it to the word before

    @property
    def is_name(self) -> bool:
        return self.grammar.startswith(NAME)

    @property
    def is_title(self) -> bool:
        return self.lemma in (fold(title.lower()) for title in TITLES)

    @property
    def is_patronymic(self) -> bool:
        return "Patr" in readings(self.as_written)[0].tag or bool(PATRONYMIC.fullmatch(self.text))

    @property
    def respelled(self) -> bool:
        return sound_of(self.text) != sound_of(self.as_written)


def tokens_of(
    text: str, players: Sequence[str], respell: Callable[[str], Sequence[str]]
) -> list[Token]:
    named = (name for name in players if not name.lower().endswith(_NO_NAMES))
    seated = {fold(form.split()[-1]) for name in named for form in in_every_case(name)}
    capitals = {word.lower() for word in _CAPITAL_IN_MID_SENTENCE.findall(text)}
    characters = set(map(sound_of, words().characters))
    capitals = {word for word in capitals if not any(map(sound_of(word).startswith, characters))}
    joints = {word.lower(): joint for joint, word in _TIED.findall(text)}
    tokens: list[Token] = []
    for written in split_words(text):
        is_name = fold(written) in seated or (written in capitals and not is_known(written))
        for word in (written,) if is_name else respell(written):
            token = _token(word, is_name)
            odd = token.grammar == _UNKNOWN or (written in capitals and "NOUN" in token.grammar)
            token = token._replace(as_written=written, joint=joints.get(written, ""))
            _add(tokens, token._replace(may_be_name=token.is_name or odd))
    return tokens


def _add(tokens: list[Token], token: Token) -> None:
    """«Сто двадцать пять» is one number, and so is «два десятка»."""
    so_far = (tokens and tokens[-1].number) or 0
    if so_far and token.number and token.lemmas & {"десяток", "дюжина"}:
        tokens[-1] = tokens[-1]._replace(number=so_far * token.number)
        return
    room = max(place for place in (1, 10, 100, 1000) if so_far % place == 0)
    if so_far >= 20 and token.number and token.number < room:
        tokens[-1] = tokens[-1]._replace(number=so_far + token.number)
    else:
        tokens.append(token)


def _token(word: str, is_name: bool) -> Token:
    ways = readings(word)
    tag, text, lemma = ways[0].tag, fold(word), fold(ways[0].normal_form)
    lemmas = frozenset((text, *(fold(way.normal_form) for way in ways)))
    if is_name or names_a_person(ways[0]):
        return Token(text, lemma, lemmas, f"{NAME} {_case_of_name(ways)}")
    number = int(word[:6]) if word.isdecimal() else _numbers().get(text, _numbers().get(lemma))
    if number is not None:
        return Token(text, lemma, lemmas, f"{NUMBER} {tag.POS or 'NUMR'}", number)
    if not ways[0].is_known:
        return Token(text, lemma, lemmas, _UNKNOWN)
    parts = (tag.POS, tag.person, tag.mood, tag.involvement, tag.tense, tag.number, tag.case)
    return Token(text, lemma, lemmas, " ".join(filter(None, parts)))


def _case_of_name(ways: Sequence[Any]) -> str:
    """«Маш» and «пап» call a person; «Маша» may also be the one who acts."""
    cases = [way.tag.case for way in ways]
    return next((case for case in ("nomn", "voct") if case in cases), cases[0] or "nomn")


@cache
def _numbers() -> dict[str, int]:
    """By lemma, as far as they are one word."""
    wordings = ((words, n) for n in range(LARGEST_NUMBER + 1) for words in number_wordings(n))
    series = (_NUMBER_NOUNS, _COMPANIES, _TOGETHER, _ORDINALS)
    return (
        {fold(words[0]): number for words, number in wordings if len(words) == 1}
        | {word: number for words in series for number, word in enumerate(words, 2)}
        | {word: 100 * number for number, word in enumerate(_HUNDREDS.split(), 1)}
        | {"первый": 1, "десятый": 10}
        | _SMALL_NUMBERS
        | _AMOUNTS
        | _TIMES
    )
