"""What was said a moment ago can make a clear command no command."""

import math
from dataclasses import replace

from voice_referee.dialogue.commands import COMMANDS, Stakes
from voice_referee.dialogue.heard import ASK_ABOVE, Acoustics, Heard
from voice_referee.dialogue.request import Request
from voice_referee.games.contract import Command
from voice_referee.language.grammar import Grammar, Meaning
from voice_referee.language.unfinished import ends_in_a_veto, is_unfinished

# Pauses, in seconds. Nobody has heard the reply to a move by the end of the first.
_A_MOMENT, _A_HESITATION = 1.0, 2.0
_ANOTHER_VOICE = 12.0  # dB louder: a player over the radio
# Shorter speech that could not be read is a cough or an «э». Longer may have broken off anywhere.
_WORDLESS_SECONDS = 1.0
_ANSWERS = ("yes", "no", "number")


class JustBefore:
    def __init__(self) -> None:
        self._done: tuple[Command, ...] = ()
        self._talk: Heard | None = None

    def weighed(self, heard: Heard, grammar: Grammar) -> Heard:
        """With its meaning doubted, or taken away."""
        meaning, sound = heard.meaning, heard.acoustics
        if meaning is None or sound is None:
            return heard
        if self._is_said_twice(meaning, sound):
            return replace(heard, confidence=0.0)
        if self._may_end_the_talk(meaning, sound, grammar):
            return replace(heard, confidence=min(heard.confidence, ASK_ABOVE))
        return heard

    def note(self, heard: Heard, decision: str) -> None:
        """What came of the utterance. Once the referee has answered, talk is over."""
        meaning, sound = heard.meaning, heard.acoustics
        if not (meaning and sound and self._is_said_twice(meaning, sound)):
            self._done = meaning.commands if meaning and decision == "act" else ()
        self._talk = heard if decision == "ignore" and not self._done else None

    def _is_said_twice(self, meaning: Meaning, sound: Acoustics) -> bool:
        request = Request.meant_by(meaning)
        changes_the_game = COMMANDS[request.verb].stakes is Stakes.GAME and request.verb != "number"
        same = meaning.commands == self._done and not meaning.player
        return same and changes_the_game and sound.pause_before < _A_MOMENT

    def _may_end_the_talk(self, meaning: Meaning, sound: Acoustics, grammar: Grammar) -> bool:
        talk, verb = self._talk, Request.meant_by(meaning).verb
        is_a_move = COMMANDS[verb].in_turn and verb not in _ANSWERS
        follows = sound.pause_before < _A_HESITATION and sound.louder_by < _ANOTHER_VOICE
        if talk is None or not is_a_move or not follows or meaning.woken:
            return False
        if ends_in_a_veto(talk.text, grammar):
            return True
        seconds = talk.acoustics.seconds if talk.acoustics else math.inf
        unread = not talk.plausible or not talk.text
        broke_off = (unread and seconds > _WORDLESS_SECONDS) or is_unfinished(talk.text, grammar)
        return broke_off and " " not in meaning.gist and not meaning.player
