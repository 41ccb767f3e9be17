"""Decides, frame by frame, when an utterance is to be recognized and when it is over.

It runs no network, so it serves those who can wait for one and those who must yield.
"""

import math
from dataclasses import replace

from voice_referee.audio.utterances import TAIL_FRAMES, SpeechTracker, Utterance
from voice_referee.dialogue.heard import Acoustics, Heard
from voice_referee.language.grammar import Grammar

# Frames (32 ms) of quiet that end an utterance. The pause is most of a reply's delay, so it is
# shortest for a usual command that came out of that many seconds of silence.
PAUSE_AFTER_COMMAND = 11
_PAUSE_AFTER_USUAL_COMMAND, _OUT_OF_SILENCE = 8, 2.0
# Anything else gets longer, so that «на светофоре… налево» stays one piece of talk.
PAUSE_AFTER_OTHER_SPEECH = 21
# How long one press of a key or a button opens the microphone for.
TALK_SECONDS = 8.0


class Pauses:
    def __init__(self, tracker: SpeechTracker) -> None:
        self._tracker = tracker
        self._heard: Heard | None = None  # of the open utterance, if it ends where it has paused
        self._heard_with: Grammar | None = None
        self._is_echo = False
        self._utterance: Utterance | None = None
        self._earlier: Utterance | None = None  # the last one that ended, echoes aside

    @property
    def last_speech(self) -> tuple[float, float]:
        """When the utterance last recognized began and ended."""
        return (self._utterance.start, self._utterance.end) if self._utterance else (0.0, 0.0)

    def has_paused(self, caught_up: bool) -> bool:
        """Ask after each frame. With time in hand, recognition starts as soon as a pause does."""
        tracker = self._tracker
        self._heard = self._heard if tracker.quiet_frames else None
        enough = TAIL_FRAMES if caught_up else _PAUSE_AFTER_USUAL_COMMAND
        return tracker.in_utterance and tracker.quiet_frames >= enough

    def unrecognized(self, grammar: Grammar) -> Utterance | None:
        """Once for each pause, unless a typed line or a lapsed question has changed the grammar."""
        if self._heard is not None and grammar is self._heard_with:
            return None
        self._utterance, self._heard_with = self._tracker.utterance(), grammar
        return self._utterance

    def note(self, heard: Heard | None) -> None:
        """What that utterance was: None for the referee's own echo."""
        self._heard, self._is_echo = heard or Heard(""), heard is None

    def forget(self) -> None:
        """The stream is broken here."""
        self._heard = self._earlier = None

    def ended(self) -> Heard | None:
        """The utterance, if its pause is now long enough. An echo just ends."""
        heard, utterance = self._heard, self._utterance
        assert heard is not None and utterance is not None
        acoustics = _acoustics(utterance, self._earlier)
        if self._tracker.quiet_frames < self._pause_after(heard, acoustics):
            return None
        self._heard = None
        self._tracker.close()
        if self._is_echo:
            return None
        self._earlier = utterance
        return replace(heard, acoustics=acoustics)

    def _pause_after(self, heard: Heard, acoustics: Acoustics) -> int:
        if not (heard.meaning and heard.clear and not heard.meaning.intent.asks):
            return PAUSE_AFTER_COMMAND if self._is_echo else PAUSE_AFTER_OTHER_SPEECH
        usual = self._heard_with is not None and heard.text in self._heard_with.usual
        alone = acoustics.pause_before > _OUT_OF_SILENCE
        return _PAUSE_AFTER_USUAL_COMMAND if usual and alone else PAUSE_AFTER_COMMAND


def _acoustics(utterance: Utterance, earlier: Utterance | None) -> Acoustics:
    seconds, noise = utterance.end - utterance.start, utterance.noise_level
    over_noise = math.inf if noise is None else utterance.level - noise
    if earlier is None:
        return Acoustics(seconds, over_noise=over_noise)
    pause, louder_by = utterance.start - earlier.end, utterance.level - earlier.level
    return Acoustics(seconds, pause, louder_by, over_noise)


def if_clear(heard: Heard) -> Heard:
    """For what may be the rest of an echo, which must not even raise a question."""
    return heard if heard.clear else Heard(heard.text, confidence=0.0)
