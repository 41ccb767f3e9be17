"""Who «я» is, by the voice."""

from dataclasses import replace

from voice_referee.dialogue.draft import UNNAMED
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.evening.voices import Whose
from voice_referee.dialogue.handlers.play import mover
from voice_referee.games.registry import GAMES
from voice_referee.language.grammar import Meaning

_OF_ONESELF = ("give_up", "status", "where", "hand", "statistics")
# A parent who moves for a child asks these for the child.
_OF_A_PLAYER = {"map", "unexplored", "mark"}.union(*(game.queries for game in GAMES.values()))
_LIKELY = 0.5


def about_the_speaker(meaning: Meaning, voice: Whose, state: DialogueState) -> Meaning:
    verb, *arguments = meaning.command.split()
    says_me, match = arguments[:1] == [UNNAMED], state.scene.match
    if verb == "rename" and says_me and voice.knows_table and voice.stranger > _LIKELY:
        intent = replace(meaning.intent, unsure=True)  # «меня зовут Вера», from a newcomer
        return replace(meaning, command=f"join {arguments[1]}", intent=intent)
    stands_in = match is not None and voice.speaks_for.get(mover(match), 0) > _LIKELY
    is_personal = says_me or verb in _OF_ONESELF or (verb in _OF_A_PLAYER and not stands_in)
    return replace(meaning, player=meaning.player or voice.speaker) if is_personal else meaning
