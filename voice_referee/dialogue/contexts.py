"""The situations that `parse` and `hear` can pretend to be in."""

from voice_referee.dialogue.evening.scenes import ALWAYS, COMPANY, MATCH
from voice_referee.games.registry import DEFAULT_GAME
from voice_referee.language.grammar import Grammar
from voice_referee.language.library import Context, common_names, grammar_for

_PLAY = (f"{DEFAULT_GAME.name}.play", *MATCH, COMPANY, *ALWAYS, "dictation.entry")
_OWN_WORDS = ("common.quitting", "common.giving_up", "common.restarting")
_SCOPES = {
    "play": _PLAY,
    "yes_no": ("common.yes_no", *_PLAY, *_OWN_WORDS),
    "number": ("common.number", *ALWAYS),
}
_FAMILY = ("Маша", "Папа", "Мама")


def grammar_in(context: str, typed: bool = False) -> Grammar:
    return grammar_for(context_named(context, typed))


def context_named(name: str, typed: bool = False) -> Context:
    return Context(_SCOPES[name], common_names() if typed else _FAMILY, typed)
