"""A prize or a forfeit, in the players' own words: «играем на шоколадку»."""

import re

from voice_referee.language.grammar import MOST_SIGNS, Intent, Meaning
from voice_referee.language.library import Context
from voice_referee.language.words import split_words

MOST_WORDS = 10
_LEAD = r"(?:(?:ведущий|а|и|ну|давай|давайте|чур|пусть|запомни) )*"
_PATTERNS = {
    "prize": r"(?:играем|сыграем|спорим) на (?!поле\b|\w+ на )|приз |на кону "
    r"|победитель |победителю |кто (?:выиграет|победит) ",
    "forfeit": r"фант |проигравший |проигравшие |проигравшему |кто проиграет ",
}


def wager_in(text: str, context: Context) -> Meaning | None:
    """Any talk may begin so, and the words are free. So aloud it is always read back."""
    words = split_words(text[:MOST_SIGNS])
    if (
        "common.always" not in context.scopes
        or len(words) > MOST_WORDS
        or text.rstrip().endswith("?")
    ):
        return None
    for verb, pattern in _PATTERNS.items():
        if found := re.fullmatch(rf"{_LEAD}((?:{pattern})[\w ]+)", " ".join(words)):
            intent = Intent(verb, 0, "common.always", unsure=not context.typed)
            return Meaning(f"{verb} {found[1].replace(' ', '_')}", intent, None, False, found[1])
    return None
