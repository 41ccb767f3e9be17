"""Russian word forms, from pymorphy3."""

import re
from functools import cache, lru_cache
from typing import Any

from voice_referee.errors import RefusalError

# How a template may ask for a word: «иду», «идём», «иди», «идти», or its usual cases.
# Rarer cases would only give a recognizer more words that sound alike.
_GRAMMEMES = {
    "I": [{"VERB", "1per", "sing"}],
    "we": [{"VERB", "1per", "plur"}],
    "order": [{"VERB", "impr", "excl", "sing"}],
    "to": [{"INFN"}],
    "any": [{"NOUN", "nomn"}, {"NOUN", "gent"}, {"NOUN", "accs"}, {"NOUN", "datv", "sing"}],
    "which": [{"ADJF", "masc", case} for case in ("nomn", "gent", "ablt")],
}
_KIND = "|".join(_GRAMMEMES)
_ASKED_FOR = re.compile(rf"\b(?P<kinds>(?:{_KIND})(?:\+(?:{_KIND}))*)\((?P<lemmas>[а-яё\s]+)\)")
# Dialect, slang, slips, superlatives and the like.
_RARE = frozenset(("Infr", "Slng", "Arch", "Dist", "Erro", "Abbr", "Supr", "V-be", "V-bi"))


@cache
def _analyzer() -> Any:
    from pymorphy3 import MorphAnalyzer  # takes a seventh of a second, so not before it is needed

    return MorphAnalyzer()


@lru_cache(maxsize=4096)
def readings(word: str) -> tuple[Any, ...]:
    """Each way to take the word, the likeliest first. There is always one."""
    return tuple(_analyzer().parse(word))


@lru_cache(maxsize=4096)
def is_known(word: str) -> bool:
    return bool(_analyzer().word_is_known(word))


def with_forms_written_out(templates: str) -> str:
    """`I+to(идти шагнуть)` becomes `(иду|идти|шагну|шагнуть)`."""

    def written_out(asked: re.Match[str]) -> str:
        kinds = [each for kind in asked["kinds"].split("+") for each in _GRAMMEMES[kind]]
        words = (word for lemma in asked["lemmas"].split() for word in _forms(lemma, kinds))
        return f"({'|'.join(dict.fromkeys(words))})"

    return _ASKED_FOR.sub(written_out, templates)


def _forms(lemma: str, kinds: list[set[str]]) -> list[str]:
    lexemes = (each.lexeme for each in readings(lemma) if each.normal_form == lemma)
    found = [
        form.word
        for lexeme in lexemes
        for form in lexeme
        if _RARE.isdisjoint(form.tag.grammemes) and any(kind in form.tag for kind in kinds)
    ]
    if not found:
        raise RefusalError("В файле грамматики ошибка.", f"no such form of «{lemma}»")
    return sorted(found)
