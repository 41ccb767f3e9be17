"""Whether a direction could be the next word of a piece of talk."""

from voice_referee.language.grammar import Grammar
from voice_referee.language.morphology import readings
from voice_referee.language.words import fold, split_words

# Parts of speech after which a sentence can go on with «налево».
_OPEN_ENDED = frozenset(("PREP", "CONJ", "VERB", "INFN", "GRND", "PRED", "ADVB"))
_WORDS_OF_A_PLACE = 4  # «через сто пятьдесят метров»


def ends_in_a_veto(text: str, grammar: Grammar) -> bool:
    """«Только не…»"""
    return any(grammar.contradicts(word, "") for word in _words(text, grammar)[-1:])


def is_unfinished(text: str, grammar: Grammar) -> bool:
    """«Нам надо…», «на светофоре…», but not «ну ладно» or «теперь моя очередь»."""
    kinds = [readings(word)[0].tag.POS for word in _words(text, grammar)[-_WORDS_OF_A_PLACE:]]
    if not kinds:
        return False
    return kinds[-1] in _OPEN_ENDED or "PREP" in kinds or ends_in_a_veto(text, grammar)


def _words(text: str, grammar: Grammar) -> list[str]:
    return [word for word in split_words(text) if fold(word) not in grammar.fillers]
