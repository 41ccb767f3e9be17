"""Feeds the listener the page's frames in order, however far behind the phone has fallen."""

import asyncio
import math
import traceback
from collections.abc import AsyncIterator, Callable

from voice_referee.audio.levels import MuteDetector
from voice_referee.dialogue.heard import Heard
from voice_referee.hearing.listener import Listener
from voice_referee.hearing.news import MICROPHONE_MUTED
from voice_referee.hearing.sound import Notice, Sound
from voice_referee.language.grammar import Grammar

_FAILED = "Не получается слушать. Повторите, а если не поможет, откройте приложение заново."
_FAILURES_APART_SECONDS = 60.0
_GAP_SECONDS = 1.0  # between two frames. A busy page may hold them up for less


class Microphone:
    def __init__(self, listener: Listener) -> None:
        self._listener, self._mute = listener, MuteDetector()
        self.frames = asyncio.Queue[Sound]()
        self.heard_until = self._failure_told_at = -math.inf

    async def results(self, grammar: Callable[[], Grammar]) -> AsyncIterator[Heard | Notice]:
        """For ever: what people say, and news of the microphone."""
        while True:
            frame = await self.frames.get()
            gap, self.heard_until = frame.ended_at - self.heard_until, frame.ended_at
            if not frame.over_reply and self._mute.notices(frame.heard, frame.heard * 0):
                yield Notice(MICROPHONE_MUTED)
            try:
                sound = frame._replace(after_gap=gap > _GAP_SECONDS)
                async for result in self._listener.take(sound, grammar, self.frames.empty()):
                    yield result
            except Exception:  # as when memory runs out. It must not leave the referee deaf
                traceback.print_exc()
                self._listener.note_gap(until=frame.ended_at)
                if frame.ended_at - self._failure_told_at >= _FAILURES_APART_SECONDS:
                    self._failure_told_at = frame.ended_at
                    yield Notice(_FAILED)
            self.frames.task_done()
