"""Listening while the referee speaks: to learn its voice, and on a phone for «стоп»."""

from collections.abc import AsyncIterator, Callable

import numpy as np

from voice_referee.audio.samples import RATE, Samples, silence
from voice_referee.audio.silero import in_frames
from voice_referee.audio.utterances import SpeechTracker, Utterance
from voice_referee.dialogue.heard import Doubt, Heard
from voice_referee.hearing.own_voice import OwnVoice
from voice_referee.hearing.recognizer import Detector, Recognizer
from voice_referee.hearing.reply_words import ReplyWords
from voice_referee.hearing.voiceprints.printing import VoiceNetwork, voiceprint_of
from voice_referee.language.grammar import Grammar
from voice_referee.language.sounds_like import sound_of

_A_LESSON = RATE * 3 // 2
_PAUSE_FRAMES = 6
_A_WORD_SECONDS, _A_CLAUSE_SECONDS = 1.0, 3.0
_FEWEST_SOUNDS = 8  # of a reply's own words, for them to be its echo and no player's
_MOST_TRIES = 12  # at learning. In headphones there is no echo, and all that is heard is talk


class OverReply:
    def __init__(
        self,
        recognizer: Recognizer,
        detector: Detector,
        network: VoiceNetwork,
        own_voice: OwnVoice,
        reply_words: ReplyWords,
    ) -> None:
        self._recognizer, self._detector, self._network = recognizer, detector, network
        self._own_voice, self._reply_words, self._tracker = own_voice, reply_words, SpeechTracker()
        self._unread = self._played = silence(0)
        self._tries = 0

    async def note_played(self, played: Samples) -> None:
        """Of a voice that gives its samples."""
        if not self._own_voice.is_learned and played.any():
            self._played = np.concatenate([self._played, played])
        if len(self._played) >= _A_LESSON:
            self._own_voice.learn(await voiceprint_of(self._played, self._network))
            self._played = silence(0)

    async def take(self, heard: Samples, grammar: Callable[[], Grammar]) -> AsyncIterator[Heard]:
        """Of one that gives none. A word is heard in its pauses, or when it is much the louder."""
        tracker = self._tracker
        frames, self._unread = in_frames(np.concatenate([self._unread, heard]))
        probabilities = await self._detector.speech_probabilities(frames)
        for frame, probability in zip(frames, probabilities, strict=True):
            tracker.note(frame, probability)
            if tracker.in_utterance and tracker.quiet_frames >= _PAUSE_FRAMES:
                utterance = tracker.utterance()
                tracker.close()
                if hush := await self._hush_in(utterance, grammar()):
                    yield hush

    def note_ended(self) -> None:
        self._tracker.note_gap()

    async def _hush_in(self, utterance: Utterance, grammar: Grammar) -> Heard | None:
        own_voice, seconds = self._own_voice, utterance.end - utterance.start
        may_teach = not own_voice.is_learned and self._tries < _MOST_TRIES
        longest = _A_CLAUSE_SECONDS if may_teach else _A_WORD_SECONDS
        if not len(utterance.samples) or seconds > longest:
            return None
        print = await voiceprint_of(utterance.samples, self._network)
        if own_voice.sounds_like(print):
            if may_teach:
                own_voice.learn(print)
            return None
        words = await self._recognizer.recognize(utterance.samples, grammar)
        self._tries += seconds > _A_WORD_SECONDS
        is_echo = self._reply_words.is_saying(words.text)
        if is_echo and len(sound_of(words.text)) >= _FEWEST_SOUNDS:
            own_voice.learn(print)
        hushes = words.meaning and words.meaning.command == "hush"
        # The help names the word too.
        if hushes and (own_voice.sounds_unlike(print) or not is_echo):
            doubts = words.doubts | {Doubt.OVER_REPLY}
            return Heard(words.text, words.meaning, words.confidence, (), doubts, voiceprint=print)
        return None
