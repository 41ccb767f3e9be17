"""The text of a house rule file: TOML, or lines as people who never heard of TOML type them."""

import tomllib
import unicodedata
from contextlib import suppress
from typing import Any

from voice_referee.errors import RefusalError
from voice_referee.games.typography import DASHES, without_invisibles
from voice_referee.russian import cardinal

Rules = dict[str, str | int | bool]

_LONGEST_LINE = 2000  # tomllib's memory grows as the square of a dotted key's length
_STRAIGHT_QUOTES = str.maketrans(dict.fromkeys("'“”„‟«»‘’‚‹›″", '"'))
_UNDERSCORES = str.maketrans(dict.fromkeys(f"{DASHES}-", "_"))
# tomllib tells its causes only in its messages.
_CAUSES = {
    "Expected '='": "после названия правила нужен знак равенства",
    "Invalid statement": "строка должна начинаться с названия правила",
    "Invalid value": "после знака равенства нужно число или слово",
    "Unterminated string": "кавычки не закрыты",
    "Unclosed": "скобка не закрыта",
}


def read_rules(text: str, source: str) -> Rules:
    """Each value by its key in lower case. Raises `RefusalError` with the cause and the line."""
    lines = without_invisibles(text).splitlines()
    if not any(map(_is_too_long, lines)):
        # Only read as a whole can a TOML value take several lines.
        with suppress(ValueError, RecursionError, RefusalError):
            if whole := _checked(tomllib.loads("\n".join(lines)), earlier={}):
                return whole
    rules: Rules = {}
    for number, line in enumerate(lines, 1):
        try:
            rules |= _checked(_parsed(line.strip()), earlier=rules)
        except RefusalError as mistake:
            raise RefusalError(
                f"Ошибка в файле правил, строка {cardinal(number)}: {mistake.say}.",
                f"{source}, строка {number}: {mistake.detail}{line.strip()[:60]!r}",
            ) from None
    if not rules:
        raise RefusalError("В файле нет ни одного правила.", source)
    return rules


def _is_too_long(line: str) -> bool:
    return len(line) > _LONGEST_LINE and not line.lstrip().startswith("#")


def _parsed(line: str) -> dict[str, Any]:
    if _is_too_long(line):
        raise RefusalError("слишком длинная запись", f"предел {_LONGEST_LINE}, ")
    if line.startswith("```"):  # copied from a messenger with its fences
        return {}
    with suppress(ValueError, RecursionError):
        return tomllib.loads(line)
    try:
        return _typed(line) or tomllib.loads(line.translate(_STRAIGHT_QUOTES))
    except (ValueError, RecursionError) as error:
        message = str(error)
    cause = next((say for start, say in _CAUSES.items() if message.startswith(start)), None)
    column = message.rpartition("column ")[2].removesuffix(")")
    sign = f"знак {line[int(column) - 1]!r} в " if column.isdecimal() else ""
    raise RefusalError(cause or "лишний знак", sign)


def _typed(line: str) -> dict[str, str]:
    """The rule, if its only fault is that the quotes are curly or missing."""
    from configobj import ConfigObj, ConfigObjError  # the phone app has no rule files, and lacks it

    straight = line.translate(_STRAIGHT_QUOTES)
    if straight.startswith("["):  # ConfigObj takes minutes over a line of brackets
        return {}
    try:
        [(key, value)] = ConfigObj([straight], list_values=False, interpolation=False).items()
    except (ConfigObjError, ValueError):
        return {}
    if not key.translate(_UNDERSCORES).isidentifier() or "=" in value or value[:1] in "[{":
        return {}
    # Cut from the line as it was typed, since a name may have quotes of its own.
    start = straight.index(value, straight.index("="))
    typed = line[start : start + len(value)]
    return {key: (typed[1:-1] if value.startswith('"') else typed).strip()}


def _checked(parsed: dict[str, Any], earlier: Rules) -> Rules:
    rules: Rules = {}
    for written, value in parsed.items():
        key = written.strip().lower().translate(_UNDERSCORES)
        if key in rules or key in earlier:
            raise RefusalError("это правило уже задано выше")
        if isinstance(value, dict):
            raise RefusalError("правила пишут по одному в строке, без разделов")
        if not isinstance(value, str | int):
            raise RefusalError("значением может быть целое число или слово")
        if isinstance(value, int) and value.bit_length() > 64:
            raise RefusalError("число слишком большое")
        if isinstance(value, str) and key != "name":
            # Phones add a full stop, and some keyboards have wide letters.
            value = unicodedata.normalize("NFKC", value).strip().removesuffix(".")
        rules[key] = value
    return rules
