"""From a stream of sound to what was said. Every front end and recognizer comes this way."""

import math
from collections.abc import AsyncIterator, Callable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from voice_referee.audio.samples import RATE, Samples, silence
from voice_referee.audio.silero import FRAME, in_frames
from voice_referee.audio.utterances import TAIL_FRAMES, SpeechTracker, Utterance
from voice_referee.dialogue.heard import Doubt, Heard
from voice_referee.dialogue.reply import Decision
from voice_referee.dialogue.voiceprint import Voiceprint
from voice_referee.hearing import pauses
from voice_referee.hearing.backlog import Backlog
from voice_referee.hearing.just_before import A_HESITATION, JustBefore
from voice_referee.hearing.news import BEHIND
from voice_referee.hearing.over_reply import OverReply
from voice_referee.hearing.own_voice import OwnVoice
from voice_referee.hearing.recognizer import Detector, Recognizer, Words
from voice_referee.hearing.reply_words import ReplyWords
from voice_referee.hearing.sound import Notice, Sound
from voice_referee.hearing.talk_button import TalkButton
from voice_referee.hearing.voiceprints.printing import VoiceNetwork, voiceprint_of
from voice_referee.language.grammar import Grammar

if TYPE_CHECKING:  # a browser has no echo canceller
    from voice_referee.audio.echo import EchoGuard

_LATE_FRAMES = 4  # by which the detector may notice a recording's last word
# Speech that is there so soon after a gap is cut talk, an echo or a noise. If it goes on for a
# word's length more, a brisk player may have run into it.
_AFTER_GAP_SECONDS, _A_WORD_SECONDS = 0.2, 0.25
_TRUST_OVER_ECHO = 0.4  # in a voiceprint, with what is left of the echo in it


class _Paused(NamedTuple):
    """The open utterance, if it ends where it has paused."""

    utterance: Utterance
    grammar: Grammar
    words: Words | None  # None for the referee's own voice
    doubts: tuple[Doubt, ...] = ()
    voiceprint: Voiceprint | None = None


class Listener:
    def __init__(
        self,
        recognizer: Recognizer,
        detector: Detector,
        voice_network: VoiceNetwork,
        clock: Callable[[], float] = lambda: -math.inf,
        echo: "EchoGuard | None" = None,
    ) -> None:
        """With no `clock`, as for a recording, nothing is ever late."""
        self.recognizer, self._detector, self._clock, self._echo = recognizer, detector, clock, echo
        self.own_voice, self.reply_words, self.button = OwnVoice(), ReplyWords(), TalkButton()
        self._voice_network = voice_network
        self._over_reply = OverReply(
            recognizer, detector, voice_network, self.own_voice, self.reply_words
        )
        self._tracker, self._backlog, self._just_before = (
            SpeechTracker(),
            Backlog(clock),
            JustBefore(),
        )
        self._unread = silence(0)
        self._paused: _Paused | None = None
        self._stream_began_at, self._whole_from = 0.0, -math.inf  # by the clock

    @property
    def someone_speaking(self) -> bool:
        return self._tracker.in_utterance

    async def take(
        self, sound: Sound, grammar: Callable[[], Grammar], caught_up: bool = True
    ) -> AsyncIterator[Heard | Notice]:
        """Yields each utterance as it ends. The grammar may change between them."""
        was_skipping = self._backlog.skipping
        if sound.over_reply:
            self.reply_words.note_speaking(sound.ended_at)
        if sound.over_reply or (sound.played is not None and sound.played.any()):
            self.button.note_speaking(sound.ended_at)
        if (is_behind := self._backlog.skips(sound.ended_at)) or sound.over_reply:
            self.note_gap(until=sound.ended_at)
            if not (is_behind or self.button.needed):
                async for hush in self._over_reply.take(sound.heard, grammar):
                    yield hush
            return
        self._over_reply.note_ended()
        if sound.played is not None:
            await self._over_reply.note_played(sound.played)
        async for result in self._take_clear_sound(sound, grammar, caught_up, was_skipping):
            yield result

    async def _take_clear_sound(
        self, sound: Sound, grammar: Callable[[], Grammar], caught_up: bool, was_skipping: bool
    ) -> AsyncIterator[Heard | Notice]:
        if sound.after_gap:
            self.note_gap(until=sound.ended_at - len(sound.heard) / RATE)
        if was_skipping:
            yield Notice(BEHIND)
        self._unread = np.concatenate([self._unread, self._let_in(sound)])
        self._stream_began_at = sound.ended_at - self._tracker.seconds - len(self._unread) / RATE
        if sound.last:
            self._unread = np.pad(self._unread, (0, (_LATE_FRAMES + 1) * FRAME))
        while len(self._unread) >= FRAME:
            frames, self._unread = in_frames(self._unread)
            probabilities = await self._detector.speech_probabilities(frames)
            for count, (frame, probability) in enumerate(
                zip(frames, probabilities, strict=True), 1
            ):
                self._tracker.note(frame, probability)
                if heard := await self._after_frame(grammar, caught_up and count == len(frames)):
                    with self._backlog.answering(heard[1]):
                        yield heard[0]
            if sound.last and self.someone_speaking:
                self._unread = np.zeros(_LATE_FRAMES * FRAME, np.float32)
        if sound.last:  # the next recording is heard as if it were the first
            self._tracker.reset()
            self._detector.reset()
            self._just_before, self._unread = JustBefore(), silence(0)

    def note_gap(self, until: float) -> None:
        """Sound was lost, or could not be listened to."""
        self._tracker.note_gap()
        self._paused, self._just_before = None, JustBefore()
        self._whole_from = until + _AFTER_GAP_SECONDS

    def note_reply(self, decision: Decision, awaits_answer: bool) -> None:
        """A reply has just begun."""
        self._backlog.note_reply()
        if decision == "act":  # what was only guessed at may still be the first half of some talk
            self._just_before.note_obeyed()
        self.button.note_reply(awaits_answer, self._clock())

    def _let_in(self, sound: Sound) -> Samples:
        heard = sound.heard
        if self._echo and sound.played is not None:
            heard = self._echo.clean(heard, sound.played)
        return heard * self.button.lets_through(sound.ended_at, self.someone_speaking)

    async def _after_frame(
        self, grammar: Callable[[], Grammar], caught_up: bool
    ) -> tuple[Heard, float] | None:
        """An utterance that has now ended, and when its speech did."""
        tracker = self._tracker
        self._paused = self._paused if tracker.quiet_frames else None
        if not tracker.in_utterance:
            return None
        # With time in hand, recognition starts as soon as a pause does.
        if tracker.quiet_frames < (TAIL_FRAMES if caught_up else pauses.SHORTEST):
            if caught_up:
                self.recognizer.follow(tracker.utterance().samples, grammar())
            return None
        # Once for each pause, unless a typed line or a lapsed question has changed the grammar.
        if self._paused is None or self._paused.grammar is not grammar():
            self._paused = await self._recognized(tracker.utterance(), grammar())
        if tracker.quiet_frames < self._pause_after(paused := self._paused):
            return None
        self._paused = None
        tracker.close()
        return self._written(paused)

    async def _recognized(self, utterance: Utterance, grammar: Grammar) -> _Paused:
        (began, ended), samples, echo = self._times(utterance), utterance.samples, self._echo
        # Whoever presses the button has cut the reply short, and speaks at once.
        called, reply = self.button.calls(began, ended), self.reply_words
        cut = began < self._whole_from and not called
        over_reply = reply.has_just_spoken(ended) and not called
        own = _Paused(utterance, grammar, None)
        if cut and ended < self._whole_from + _A_WORD_SECONDS:
            return own
        if echo and len(samples):
            if echo.is_echo(utterance):
                return own
            if over_reply := echo.overlaps(utterance):
                samples = echo.undamaged(utterance)
        words = await self.recognizer.recognize(samples, grammar) if len(samples) else Words()
        like_reply = reply.may_have_said(words, began if cut else ended)
        if (like_reply and not called) or (
            cut and not words.meaning and reply.has_just_spoken(began)
        ):
            return own
        trust = _TRUST_OVER_ECHO if over_reply and echo else 1.0
        print = await voiceprint_of(samples, self._voice_network, trust) if words.text else None
        found = {Doubt.CUT: cut, Doubt.OVER_REPLY: over_reply, Doubt.LIKE_REPLY: like_reply}
        doubts = [each for each in found if found[each]]
        # What is left of an echo would account for a likeness.
        doubts += [] if trust < 1 else self.own_voice.doubts_about(print)
        return _Paused(utterance, grammar, words, tuple(doubts), print)

    def _pause_after(self, paused: _Paused) -> int:
        utterance, grammar, words, doubts, _ = paused
        if words is None:
            return pauses.AFTER_COMMAND
        if Doubt.CUT in doubts:
            return pauses.LONGEST
        out_of_silence = self._just_before.pause_before(utterance) > A_HESITATION
        return pauses.pause_after(words, grammar, out_of_silence, self._tracker.is_still)

    def _written(self, paused: _Paused) -> tuple[Heard, float] | None:
        utterance, grammar, words, doubts, print = paused
        if words is None:
            return None
        began, ended = self._times(utterance)
        timing = (
            *self._just_before.take(utterance, words, grammar, print),
            *self._backlog.doubts(began, ended),
        )
        every_doubt, called = words.doubts.union(doubts, timing), self.button.calls(began, ended)
        return Heard(
            words.text, words.meaning, words.confidence, words.others, every_doubt, called, print
        ), ended

    def _times(self, utterance: Utterance) -> tuple[float, float]:
        return self._stream_began_at + utterance.start, self._stream_began_at + utterance.end
