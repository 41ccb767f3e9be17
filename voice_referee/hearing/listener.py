"""From a stream of sound to what was said. Live, recorded and scored input all come this way."""

from collections.abc import Callable, Iterator

import numpy as np

from voice_referee.audio.echo import EchoGuard
from voice_referee.audio.samples import RATE, Samples, silence
from voice_referee.audio.utterances import FRAME, FRAME_SECONDS, SpeechDetector, Utterance
from voice_referee.dialogue.heard import Heard
from voice_referee.hearing.pauses import PAUSE_AFTER_COMMAND, Pauses, if_clear
from voice_referee.hearing.recognizer import Recognizer
from voice_referee.language.grammar import Grammar

_LATE_FRAMES = 4  # by which the detector may notice a last word


class Listener:
    def __init__(self, recognizer: Recognizer, echo: EchoGuard | None = None) -> None:
        self._recognizer = recognizer
        self._echo = echo
        self._detector = SpeechDetector()
        self._pauses = Pauses(self._detector)
        self._unread = silence(0)
        self._whole_from = 0.0

    @property
    def someone_speaking(self) -> bool:
        return self._detector.in_utterance

    @property
    def last_speech(self) -> tuple[float, float]:
        """When the utterance last yielded began and ended."""
        return self._pauses.last_speech

    @property
    def seconds(self) -> float:
        """How much sound it has been through."""
        return self._detector.seconds

    @property
    def seconds_fed(self) -> float:
        return self.seconds + len(self._unread) / RATE

    def feed(self, samples: Samples, grammar: Callable[[], Grammar]) -> Iterator[Heard]:
        """Yields each utterance as it ends. The grammar may change between them."""
        detector, pauses = self._detector, self._pauses
        self._unread = np.concatenate([self._unread, samples])
        while len(self._unread) >= FRAME:
            frame, self._unread = self._unread[:FRAME], self._unread[FRAME:]
            detector.push(frame)
            caught_up = len(self._unread) < FRAME
            if pauses.has_paused(caught_up):
                if utterance := pauses.unrecognized(now_said := grammar()):
                    pauses.note(self._recognize(utterance, now_said))
                if heard := pauses.ended():
                    yield heard
            elif detector.in_utterance and caught_up:
                self._recognizer.follow(detector.utterance().samples, grammar())

    def finish(self, grammar: Callable[[], Grammar]) -> Iterator[Heard]:
        """Ends a recording. The next one is heard as if it were the first."""
        rest = np.zeros(-len(self._unread) % FRAME + _LATE_FRAMES * FRAME, np.float32)
        yield from self.feed(rest, grammar)
        while self.someone_speaking:
            yield from self.feed(np.zeros(FRAME, np.float32), grammar)
        self._detector.reset()
        self._pauses.forget()

    def note_lost_sound(self) -> None:
        """Cut talk can pass for a command, so speech at the gap is ignored."""
        self._whole_from = self.seconds + PAUSE_AFTER_COMMAND * FRAME_SECONDS
        self._pauses.forget()

    def _recognize(self, utterance: Utterance, grammar: Grammar) -> Heard | None:
        """None for an echo."""
        if not len(utterance.samples) or utterance.start < self._whole_from:
            return Heard("")
        if self._echo and self._echo.is_echo(utterance):
            return None
        if self._echo and self._echo.overlaps(utterance):
            samples = self._echo.undamaged(utterance)
            if samples is None:
                return Heard("")
            return if_clear(self._recognizer.recognize(samples, grammar))
        return self._recognizer.recognize(utterance.samples, grammar)
