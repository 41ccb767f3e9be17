"""People's names: their cases, and which neighbouring words make one name."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from voice_referee.language.morphology import is_known, readings

_CASES = ("nomn", "gent", "datv", "accs", "ablt")
TITLES: tuple[str, ...] = ("Дядя", "Тётя", "Баба", "Деда", "Дед", "Бабушка", "Дедушка")
TITLES += ("Брат", "Сестра", "Сын", "Дочка", "Дочь", "Внук", "Внучка")
PATRONYMIC = re.compile(r"\w{2,}(ович|евич|ьич|овна|евна|ична)")
_LIKELY_READING = 0.15
_TAKING = """
    добавить добавлять взять брать принять записать вписать включить посадить позвать пригласить
    переименовать впустить пустить подключить
""".split()  # noqa: SIM905
_KIN = """
    мама мам мамочка мамуля папа пап папочка папуля отец бабушка бабуля бабуль баба ба дедушка
    дедуля дедуль дед деда дядя дядь тётя тёть брат братик сестра сестрёнка сын сынок сыночек сынуля
    дочь дочка доча доченька внук внучка внучок муж жена
""".split()  # noqa: SIM905


def names_a_person(reading: Any) -> bool:
    """Whether a word, taken so, is a name or a relative's title."""
    is_kin = reading.word in _KIN or reading.normal_form in _KIN
    return is_kin or "Name" in reading.tag or "Patr" in reading.tag


@lru_cache(maxsize=256)
def in_every_case(name: str) -> tuple[str, ...]:
    """In lower case: «дядя коля», «дяди коли» and so on."""
    return tuple(dict.fromkeys([name.lower(), *(in_case(name, case) for case in _CASES)]))


def in_case(name: str, case: str) -> str:
    return " ".join(_inflected(word, case) for word in name.lower().split())


def is_a_thing(word: str) -> bool:
    """By the dictionary, which takes «музыка» and «дети» for no one person."""
    return is_known(word) and not any(
        names_a_person(way) or {"anim", "sing"} in way.tag or "NPRO" in way.tag
        for way in readings(word)
    )


def is_governed(words: Sequence[str]) -> bool:
    """Whether the phrase does something to a person, as «добавь» does and «зовут» does not."""
    ways = (way for word in words for way in readings(word)[:2])
    return any(way.normal_form in _TAKING for way in ways)


def is_a_giving(words: Sequence[str]) -> bool:
    return any(readings(word)[0].normal_form in ("отдать", "отдавать") for word in words)


def can_be_a_name(word: str) -> bool:
    """As it stands: «Зайчик» can, and «долго» or «внука» cannot."""
    ways = readings(word)
    is_pronoun = ways[0].tag.POS == "NPRO"
    return (
        len(word) == 1
        or not is_known(word)
        or (not is_pronoun and any("nomn" in it.tag for it in ways))
    )


def may_be_nominative(word: str) -> bool:
    """«Валентина» may well be a woman's name as it stands, and «Петра» hardly."""
    return any(
        {"Name", "nomn", "sing"} in way.tag and way.score >= _LIKELY_READING
        for way in readings(word)
    )


@lru_cache(maxsize=256)
def nominative(
    word: str, governed: bool = False, given: bool = False, opposed: bool = False
) -> str | None:
    """Of a name that is the subject or the object of a verb, is `given` a thing, or `opposed`.

    None if it is no name. Without a capital, a word such as «дракон» is none.
    """
    single = [each for each in readings(word) if "sing" in each.tag]
    names = (names_a_person(each) or (word.istitle() and "anim" in each.tag) for each in single)
    if single and all(each.is_known for each in single) and not any(names):
        return None
    for case in (
        ("accs", "nomn") if governed else ("nomn", *["datv"] * given, "accs", *["gent"] * opposed)
    ):
        if fitting := [
            each for each in single if case in each.tag and _may_be_alive(each, governed)
        ]:
            plain = word if case == "nomn" else fitting[0].inflect({"nomn"}).word
            return str(plain).capitalize()
    return None if is_known(word) else word.capitalize()


def nominative_of_any_case(name: str, governed: bool = False) -> str:
    """«Дяде коле» is «Дядя Коля». What may be a nominative stays, unless it is `governed`."""
    words = []
    for word in name.split():
        ways = [way for way in readings(word) if "sing" in way.tag and _may_be_alive(way, governed)]
        cases = {way.tag.case for way in ways}
        ways.sort(key=lambda way: way.tag.case != "accs")  # «Мирославу» is more often a she
        stays = not ways or ("nomn" in cases and not (governed and "accs" in cases))
        words.append((word if stays else ways[0].inflect({"nomn"}).word).title())
    return " ".join(words)


def whole_names(words: Sequence[str], text: str) -> list[str]:
    """Joins what the text joins: by a hyphen or an apostrophe, or a title or patronymic by `_`."""
    names: list[str] = []
    for earlier, word in zip(["", *words], words, strict=False):
        is_surname = {"Surn", "nomn"} in readings(word)[0].tag and "Name" in readings(
            earlier or word
        )[0].tag
        belongs = (
            (earlier in TITLES and word not in TITLES) or PATRONYMIC.fullmatch(word) or is_surname
        )
        pair = rf"\b{earlier[:-1]}\w{{1,3}}([-'’]|\s+){word[:-1]}".replace("ё", "[её]")
        joint = re.search(pair, text, re.IGNORECASE) if names else None
        if joint and (belongs or not joint[1].isspace()):
            names[-1] += f"{'_' if joint[1].isspace() else joint[1]}{word}"
        else:
            names.append(word)
    return names


def ways_to_call(players: Sequence[str]) -> dict[str, str]:
    """Each whole name, and «Бабушка» or «Зина» for «Бабушка Зина» if that can be nobody else."""
    used = Counter(word for name in players for word in name.split())
    ways = {name: name for name in players}
    for name in players:
        words = name.split()
        if words[0] in TITLES or PATRONYMIC.fullmatch(words[-1]):
            ways |= {word: name for word in words if used[word] == 1}
    return ways


def _may_be_alive(way: Any, governed: bool) -> bool:
    """Of a word that the dictionary lacks, such as «Настеньку», that is a mere guess."""
    is_object = governed and not way.is_known and {"NOUN", "femn", "accs"} in way.tag
    return "anim" in way.tag or is_object


def _inflected(word: str, case: str) -> str:
    plain = [each for each in readings(word) if {"nomn", "sing"} in each.tag]
    plain.sort(key=lambda each: ("Name" not in each.tag, "anim" not in each.tag))
    if not plain:
        return word
    # «Первого робота»: an adjective's accusative depends on the noun's being alive.
    form = plain[0].inflect({case, "sing", "anim"}) or plain[0].inflect({case, "sing"})
    return str(form.word) if form else word
