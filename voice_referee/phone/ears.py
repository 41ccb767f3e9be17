"""The desktop's detector and search, on networks that must be awaited."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from voice_referee.audio.samples import Samples, silence
from voice_referee.audio.silero import with_lead
from voice_referee.audio.utterances import SpeechTracker, Utterance
from voice_referee.dialogue.heard import ASK_ABOVE, Heard
from voice_referee.hearing.backlog import in_doubt
from voice_referee.hearing.pauses import Pauses, if_clear
from voice_referee.hearing.whisper.looks import recognize
from voice_referee.language.grammar import Grammar
from voice_referee.phone.devices import Networks
from voice_referee.phone.own_voice import OwnVoice
from voice_referee.phone.talk_button import TalkButton
from voice_referee.phone.whisper import Whisper

# Speech that is there so soon after a gap is cut talk, an echo or a noise. If it goes on for a
# word's length more, a brisk player may have run into it, and a clear command is asked about.
_AFTER_GAP_SECONDS, _A_WORD_SECONDS = 0.2, 0.25


class Phrase(NamedTuple):
    heard: Heard
    began: float
    ended: float


class Ears:
    def __init__(
        self, networks: Networks, model_folder: Path, own_voice: OwnVoice, button: TalkButton
    ) -> None:
        self._networks, self._own_voice, self._button = networks, own_voice, button
        self._whisper = Whisper(networks, model_folder)
        self._tracker = SpeechTracker()
        self._pauses = Pauses(self._tracker)
        self._whole_from = -math.inf
        self._last_frame_at = 0.0

    @property
    def someone_speaking(self) -> bool:
        return self._tracker.in_utterance

    async def warm_up(self, grammar: Grammar) -> None:
        await self._networks.ready()
        await self._whisper.prepare()
        await recognize(silence(0.5), grammar, self._whisper)  # the first run is the slowest

    def note_gap(self, until: float) -> None:
        self._tracker.note_gap()
        self._pauses.forget()
        self._whole_from = until + _AFTER_GAP_SECONDS

    async def take(
        self, frame: Samples, ended_at: float, caught_up: bool, grammar: Callable[[], Grammar]
    ) -> Phrase | None:
        pauses, self._last_frame_at = self._pauses, ended_at
        self._tracker.note(frame, await self._networks.speech_probability(with_lead(frame)))
        if not pauses.has_paused(caught_up):
            return None
        if utterance := pauses.unrecognized(now_said := grammar()):
            pauses.note(await self._heard_in(utterance, now_said))
        heard = pauses.ended()
        return Phrase(heard, *map(self._time_of, pauses.last_speech)) if heard else None

    async def _heard_in(self, utterance: Utterance, grammar: Grammar) -> Heard | None:
        began, ended = self._time_of(utterance.start), self._time_of(utterance.end)
        # Whoever presses the button has cut the reply himself, and speaks at once.
        called = self._button.calls(began, ended)
        if began < self._whole_from and not called:
            lasts = len(utterance.samples) and ended > self._whole_from + _A_WORD_SECONDS
            return await self._run_into(utterance.samples, began, grammar) if lasts else None
        if not len(utterance.samples):
            return Heard("")
        heard = await recognize(utterance.samples, grammar, self._whisper)
        if self._own_voice.may_have_said(heard, ended):
            return in_doubt(heard) if called else None
        return if_clear(heard) if self._own_voice.has_just_spoken(ended) and not called else heard

    async def _run_into(self, samples: Samples, began: float, grammar: Grammar) -> Heard | None:
        heard = await recognize(samples, grammar, self._whisper)
        if not (heard.meaning and heard.clear) or self._own_voice.may_have_said(heard, began):
            return None
        return replace(heard, confidence=ASK_ABOVE)

    def _time_of(self, seconds_of_stream: float) -> float:
        return self._last_frame_at - (self._tracker.seconds - seconds_of_stream)
