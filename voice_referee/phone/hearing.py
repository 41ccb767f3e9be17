"""Takes the microphone's frames in order, however far behind the phone has fallen."""

import asyncio
import math
import traceback
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import NamedTuple

from voice_referee.audio.levels import MuteDetector
from voice_referee.audio.samples import Samples
from voice_referee.hearing.backlog import Backlog
from voice_referee.hearing.news import MICROPHONE_MUTED
from voice_referee.language.grammar import Grammar
from voice_referee.phone.devices import Networks
from voice_referee.phone.ears import Ears, Phrase
from voice_referee.phone.own_voice import OwnVoice
from voice_referee.phone.talk_button import TalkButton

_BEHIND = "Телефон занят, и я не всё слышу. Если на ход не было ответа, повторите его."
_FAILED = "Не получается слушать. Повторите, а если не поможет, откройте приложение заново."
_FAILURES_APART_SECONDS = 60.0
_GAP_SECONDS = 1.0  # between two frames. A busy page may hold them up for less


class Frame(NamedTuple):
    samples: Samples
    ended_at: float
    over_reply: bool  # the referee was speaking


class Hearing:
    def __init__(self, networks: Networks, model_folder: Path, clock: Callable[[], float]) -> None:
        self.own_voice, self.button, self.backlog = OwnVoice(), TalkButton(), Backlog(clock)
        self.ears = Ears(networks, model_folder, self.own_voice, self.button)
        self.frames = asyncio.Queue[Frame]()
        self._mute = MuteDetector()
        self._failure_told_at = -math.inf

    async def phrases(self, grammar: Callable[[], Grammar]) -> AsyncIterator[Phrase | str]:
        """For ever: what people say, and news of the microphone."""
        ears, last_at = self.ears, 0.0
        while True:
            samples, ended_at, over_reply = await self.frames.get()
            was_skipping, gap, last_at = self.backlog.skipping, ended_at - last_at, ended_at
            if over_reply:
                self.own_voice.note_speaking(ended_at)
                self.button.note_speaking(ended_at)
            if self.backlog.skips(ended_at) or over_reply or gap > _GAP_SECONDS:
                ears.note_gap(ended_at)
            elif self._mute.notices(samples, samples * 0):
                yield MICROPHONE_MUTED
            else:
                if found := await self._take(samples, ended_at, grammar):
                    yield found
            if was_skipping and not self.backlog.skipping:
                yield _BEHIND
            self.frames.task_done()

    async def _take(
        self, samples: Samples, ended_at: float, grammar: Callable[[], Grammar]
    ) -> Phrase | str | None:
        ears = self.ears
        is_open = self.button.lets_through(ended_at, ears.someone_speaking)
        try:
            return await ears.take(samples * is_open, ended_at, self.frames.empty(), grammar)
        except Exception:  # as when memory runs out. It must not leave the referee deaf for good
            traceback.print_exc()
            ears.note_gap(ended_at)
            if ended_at - self._failure_told_at < _FAILURES_APART_SECONDS:
                return None
            self._failure_told_at = ended_at
            return _FAILED
