"""Phrases that make sense only by what has just been done: «ой, нет», «верни», «нет, Юля»."""

from dataclasses import replace

from voice_referee.dialogue.evening.addressing import Footing
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.commands import COMMANDS, Stakes
from voice_referee.language.grammar import Grammar, Meaning
from voice_referee.language.stance import is_regret
from voice_referee.language.words import split_words

_NAMING = ("names", "more_names", "join", "rename")


def offer(text: str, state: DialogueState, footing: Footing, grammar: Grammar) -> Meaning | None:
    """The way back from the last change, for a phrase that regrets it. It is only ever asked."""
    if not (last := state.last_change):
        return None
    if footing.just_moved and is_regret(text) and (undo := grammar.parse("отмени ход")):
        return _unsure(replace(undo, then=undo.commands * (last.times - 1)))
    if last.verb in _NAMING and grammar.refuses(text) and not last.then:
        return grammar.parse(f"не {last.names[-1]} а {' '.join(split_words(text)[1:])}")
    return None


def as_meant(meaning: Meaning, text: str, state: DialogueState) -> Meaning:
    """After an undo, «верни» is likelier a redo. After a wish, «отмени» may be about the wish."""
    said, last = split_words(text), state.last_change
    if meaning.commands != ("undo",) or not last or last.verb == "rename":
        return meaning
    if state.undone and any(word.startswith("верн") for word in said):
        return _unsure(replace(meaning, command="redo"))
    after_a_wish = COMMANDS[last.verb].stakes is Stakes.WISH
    return _unsure(meaning) if after_a_wish and "ход" not in said else meaning


def _unsure(meaning: Meaning) -> Meaning:
    return replace(meaning, intent=replace(meaning.intent, unsure=True))
