"""Numbers and lists in Russian words. Synthesizers misread digits («2 мины» as «два мины»)."""

import re
from bisect import bisect
from collections.abc import Iterable
from datetime import date, datetime
from typing import Literal, NamedTuple

from num2words import num2words

Gender = Literal["m", "f", "n"]
Case = Literal["nominative", "genitive", "dative", "accusative", "instrumental", "prepositional"]

_RECENT_DAYS = ("сегодня", "вчера", "позавчера")
_MONTHS = (
    *("января", "февраля", "марта", "апреля", "мая", "июня"),
    *("июля", "августа", "сентября", "октября", "ноября", "декабря"),
)


class Noun(NamedTuple):
    """The forms that follow 1, 2 and 5. For «одну мину», give `one` in the accusative."""

    one: str
    few: str
    many: str
    gender: Gender = "m"


MOVES = Noun("ход", "хода", "ходов")
ROUNDS = Noun("круг", "круга", "кругов")
MINUTES = Noun("минуту", "минуты", "минут", "f")
STARS = Noun("звезда", "звезды", "звёзд", "f")
DAYS = Noun("день", "дня", "дней")
GAMES_TAKEN = Noun("игру", "игры", "игр", "f")


def cardinal(number: int, gender: Gender = "m", case: Case = "nominative") -> str:
    return str(num2words(number, lang="ru", gender=gender, case=case, animate=False))


def ordinal(number: int, gender: Gender = "m", case: Case = "nominative") -> str:
    return str(num2words(number, lang="ru", to="ordinal", gender=gender, case=case, animate=False))


def count(number: int, noun: Noun, case: Literal["nominative", "accusative"] = "nominative") -> str:
    """A number with the noun that agrees with it: «двадцать одна мина», «две мины»."""
    last = 0 if 11 <= number % 100 <= 14 else number % 10
    form = noun.one if last == 1 else noun.few if 2 <= last <= 4 else noun.many
    return f"{cardinal(number, noun.gender, case)} {form}"


def spelled_out(text: str) -> str:
    return re.sub(r"\d{1,9}", lambda digits: cardinal(int(digits[0])), text)


def listing(items: Iterable[str], conjunction: str = "и") -> str:
    """«Маша, Папа и Мама»."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, leaves the names further on alone."""
    return text[:1].upper() + text[1:]


def name_key(name: str) -> str:
    """«Алёна», «Алена» and «АЛЕНА» are one name."""
    return " ".join(name.lower().replace("’", "'").replace("ё", "е").split())


def sentences(*parts: str) -> str:
    """Joins the parts that are not empty."""
    return " ".join(part for part in parts if part)


def split_sentences(text: str) -> list[str]:
    return list(filter(None, re.split(r"(?<=[.!?])\s+", text)))


def when(moment: datetime, now: datetime) -> str:
    """«сегодня утром», «вчера вечером», «третьего мая»."""
    days = (now.date() - moment.date()).days
    part = ("ночью", "утром", "днём", "вечером")[bisect((5, 12, 17), moment.hour)]
    if 0 <= days < len(_RECENT_DAYS):
        return f"{_RECENT_DAYS[days]} {part}"
    year = f" {ordinal(moment.year, case='genitive')} года" if days >= 365 else ""
    return f"{ordinal(moment.day, 'n', 'genitive')} {_MONTHS[moment.month - 1]}{year}"


def day_and_month(day: date) -> str:
    """«третье мая»."""
    return f"{ordinal(day.day, 'n')} {_MONTHS[day.month - 1]}"


def time_of_day(moment: datetime) -> str:
    """«в девять ноль пять»."""
    minutes = f"{'ноль ' * (moment.minute < 10)}{cardinal(moment.minute, 'f', 'accusative')}"
    return f"в {'час' if moment.hour == 1 else cardinal(moment.hour)} {minutes}"


def in_parts(told: Iterable[str], most_words: int = 35) -> list[str]:
    """Sentences gathered into parts that can be kept in the head."""
    parts: list[str] = []
    for sentence in filter(None, told):
        if parts and len(f"{parts[-1]} {sentence}".split()) <= most_words:
            parts[-1] += f" {sentence}"
        else:
            parts.append(sentence)
    return parts
