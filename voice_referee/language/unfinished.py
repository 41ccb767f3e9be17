"""Whether a direction could be the next word of a piece of talk."""

from voice_referee.language.grammar import Grammar
from voice_referee.language.morphology import readings
from voice_referee.language.words import fold, split_words

# Parts of speech after which a sentence can go on with «налево».
_OPEN_ENDED = frozenset(("PREP", "CONJ", "VERB", "INFN", "GRND", "PRED", "ADVB", "COMP"))
# Adverbs that are a whole remark.
_REMARKS = ("понятно", "ясно", "хорошо", "отлично", "здорово", "жаль", "жалко", "обидно")
_EXCLAIMING = ("какой", "как", "сколько", "почему", "зачем", "ура", "ого", "спасибо")
_WORDS_OF_A_PLACE = 4  # «через сто пятьдесят метров»


def telling_words(text: str, grammar: Grammar) -> list[str]:
    return [word for word in split_words(text) if fold(word) not in grammar.fillers]


def ends_in_a_veto(text: str, grammar: Grammar) -> bool:
    """«Только не…», «не надо…», «не вздумай…»"""
    words = telling_words(text, grammar)
    if words[-2:-1] == ["не"]:
        tag = readings(words[-1])[0].tag
        if tag.POS == "PRED" or tag.mood == "impr":
            return True
    return any(grammar.contradicts(word, "") for word in words[-1:])


def is_unfinished(text: str, grammar: Grammar) -> bool:
    """«Нам надо…», «на светофоре…», «второй съезд…», but not «ну ладно» or «не повезло»."""
    words = telling_words(text, grammar)[-_WORDS_OF_A_PLACE:]
    if not words or ends_in_a_veto(text, grammar):
        return bool(words)
    tags = [readings(word)[0].tag for word in words]
    hangs = tags[-1].POS in _OPEN_ENDED or any("PREP" in tag or "Anum" in tag for tag in tags)
    return hangs and not _is_a_remark(words[-1])


def is_closed(text: str, grammar: Grammar) -> bool:
    """A remark or an exclamation. Anything else may go on: «опусти спинку…»"""
    words = telling_words(text, grammar)
    return not words or _is_a_remark(words[-1]) or readings(words[0])[0].normal_form in _EXCLAIMING


def _is_a_remark(last_word: str) -> bool:
    return last_word in _REMARKS or {"VERB", "past", "neut"} in readings(last_word)[0].tag
