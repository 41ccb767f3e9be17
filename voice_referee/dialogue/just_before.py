"""What was said a moment ago can make a clear command no command."""

from collections.abc import Sequence
from dataclasses import replace

from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.handlers.commands import COMMANDS, Stakes
from voice_referee.dialogue.heard import ASK_ABOVE, Acoustics, Heard
from voice_referee.dialogue.reply import Decision
from voice_referee.games.contract import Command
from voice_referee.language.grammar import Grammar, Meaning
from voice_referee.language.unfinished import ends_in_a_veto, is_unfinished, telling_words

# Pauses, in seconds. Nobody has heard the reply to a move by the end of the first.
_A_MOMENT, _A_HESITATION = 1.0, 2.0
_ANOTHER_VOICE = 12.0  # dB louder: a player over the radio
# Shorter speech that could not be read is a cough or an «э». Longer may have broken off anywhere.
_WORDLESS_SECONDS = 1.0
_ANSWERS = ("yes", "no", "number")


class JustBefore:
    def __init__(self) -> None:
        self._talk: Heard | None = None
        # The last command that was done, or that was asked about for following talk.
        self._commands: tuple[Command, ...] = ()
        self._gist = ""
        self._cough: Acoustics | None = None  # since either

    def weighed(self, heard: Heard, grammar: Grammar) -> Heard:
        """With its meaning doubted, or taken away."""
        meaning, sound = heard.meaning, self._sound_of(heard)
        if meaning is None or sound is None:
            return heard
        if self._is_said_twice(meaning, sound):
            return replace(heard, confidence=0.0)
        if self._may_end_the_talk(meaning, sound, grammar):
            return replace(heard, confidence=min(heard.confidence, ASK_ABOVE))
        return heard

    def note(
        self, heard: Heard, grammar: Grammar, decision: Decision, done: Sequence[Command]
    ) -> None:
        """What came of the utterance. Once the referee has answered, talk is over."""
        meaning, sound, self._cough = heard.meaning, self._sound_of(heard), None
        if sound and decision == "ignore" and _is_a_cough(heard, grammar):
            self._cough = sound
        elif not (meaning and sound and self._is_said_twice(meaning, sound)):
            doubted = meaning and sound and self._may_end_the_talk(meaning, sound, grammar)
            counts = decision == "act" or (decision == "ask" and doubted)
            self._commands, self._gist = (
                (tuple(done), meaning.gist) if counts and meaning else ((), "")
            )
            self._talk = heard if decision == "ignore" else None

    def _sound_of(self, heard: Heard) -> Acoustics | None:
        """As if a cough before it had been silence."""
        sound, cough = heard.acoustics, self._cough
        if sound is None or cough is None:
            return sound
        pause = cough.pause_before + cough.seconds + sound.pause_before
        return sound._replace(pause_before=pause, louder_by=cough.louder_by + sound.louder_by)

    def _is_said_twice(self, meaning: Meaning, sound: Acoustics) -> bool:
        request = Request.meant_by(meaning)
        changes_the_game = COMMANDS[request.verb].stakes is Stakes.GAME and request.verb != "number"
        # The side of a blast, said again, would be a step of the next player's.
        same = meaning.commands == self._commands or meaning.gist == self._gist
        return same and not meaning.player and changes_the_game and sound.pause_before < _A_MOMENT

    def _may_end_the_talk(self, meaning: Meaning, sound: Acoustics, grammar: Grammar) -> bool:
        talk, verb = self._talk, Request.meant_by(meaning).verb
        is_a_move = COMMANDS[verb].in_turn and verb not in _ANSWERS
        follows = sound.pause_before < _A_HESITATION and sound.louder_by < _ANOTHER_VOICE
        if talk is None or not is_a_move or not follows or meaning.woken:
            return False
        if ends_in_a_veto(talk.text, grammar):
            return True
        broke_off = _is_unread(talk) or is_unfinished(talk.text, grammar)
        return broke_off and " " not in meaning.gist and not meaning.player


def _is_unread(heard: Heard) -> bool:
    return not heard.plausible or not heard.text


def _is_a_cough(heard: Heard, grammar: Grammar) -> bool:
    short = heard.acoustics is not None and heard.acoustics.seconds <= _WORDLESS_SECONDS
    wordless = _is_unread(heard) or not telling_words(heard.text, grammar)
    return short and wordless and not is_unfinished(heard.text, grammar)
