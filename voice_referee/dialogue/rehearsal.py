"""A real session in a fixed scene, for whatever tries single phrases: `parse`, `hear`, `check`."""

import itertools
from collections.abc import Iterable
from functools import lru_cache

from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.evening.pending import NUMBER, YES_NO, RulesQuestion
from voice_referee.dialogue.saving.memory import MemoryStore
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.session import Session
from voice_referee.games.match import Match
from voice_referee.games.registry import DEFAULT_GAME, GAMES
from voice_referee.language.grammar import MOST_SIGNS
from voice_referee.language.library import common_names
from voice_referee.language.names import in_every_case
from voice_referee.language.words import fold, split_words

_FAMILY, _MOST_PLAYERS = ("Маша", "Папа", "Мама"), 6
_OWN_WORDS = ("common.quitting", "common.giving_up", "common.restarting")
# The game on the table, if there is one, and the answers to its open question.
CONTEXTS: dict[str, tuple[str | None, tuple[str, ...]]] = {
    "play": (DEFAULT_GAME.name, ()),
    "yes_no": (DEFAULT_GAME.name, (YES_NO, *_OWN_WORDS)),
    "number": ("chain", (NUMBER,)),
    "setup": (None, ()),
    **{name: (name, ()) for name, game in GAMES.items() if game is not DEFAULT_GAME},
}


class Rehearsal(Session):
    """It is nobody's turn in particular, and nothing is kept. Take a new one for each phrase."""

    def __init__(
        self, context: str = "play", guests: Iterable[str] = (), alone: bool = False
    ) -> None:
        """The `guests` have the table to themselves if they are `alone`."""
        game, answers = CONTEXTS[context]
        most = _MOST_PLAYERS if game in (None, DEFAULT_GAME.name) else 2
        players = tuple(dict.fromkeys(guests if alone else (*guests, *_FAMILY)))
        players = players if alone and most > 2 else players[:most]
        saves = Saves(MemoryStore())
        super().__init__(saves, None if game else Draft(names=players), itertools.count(1))
        if game:
            self._state.take_up(saves.add(_dealt(game, players)))
        self._state.anyones_turn = True
        self._state.pending = RulesQuestion(answers=answers) if answers else None


@lru_cache(maxsize=32)
def _dealt(game: str, players: tuple[str, ...]) -> Match:
    return Draft(GAMES[game], names=players).start(seed=1)


def named_in(line: str) -> list[str]:
    """The listed names that a typed line holds, so that they can be given seats."""
    words = set(split_words(fold(line[:MOST_SIGNS])))
    others = (name for name in common_names() if name not in _FAMILY)
    return [name for name in others if not words.isdisjoint(map(fold, in_every_case(name)))]
