"""How long a pause must be, in frames of 32 ms, for a phrase to have ended.

The pause is most of a reply's delay, and all that keeps «налево, потом прямо» from being a move.
"""

from voice_referee.hearing.recognizer import Words
from voice_referee.language.grammar import Grammar

SHORTEST, _AFTER_USUAL_COMMAND, AFTER_COMMAND, LONGEST = 7, 8, 11, 21
_SURELY = 0.8


def pause_after(words: Words, grammar: Grammar, out_of_silence: bool, is_still: bool) -> int:
    """What is not surely a whole command waits longest, so «на светофоре… налево» stays whole."""
    if words.confidence < _SURELY or words.doubts or not words.meaning or words.meaning.intent.asks:
        return LONGEST
    if not (out_of_silence and words.text in grammar.usual):
        return AFTER_COMMAND
    return SHORTEST if is_still else _AFTER_USUAL_COMMAND
