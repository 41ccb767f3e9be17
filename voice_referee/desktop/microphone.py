"""The live source: the microphone, the keyboard beside it, and news of the devices."""

import time
from collections.abc import Callable, Iterator

from voice_referee.audio.levels import MuteDetector
from voice_referee.audio.recordings import WaveWriter
from voice_referee.audio.samples import RATE
from voice_referee.audio.sound_card import Block, SoundCard
from voice_referee.desktop.inputs import Input, Line, TalkKey
from voice_referee.desktop.keyboard import Keyboard
from voice_referee.hearing.news import MICROPHONE_BACK, MICROPHONE_LOST, MICROPHONE_MUTED
from voice_referee.hearing.sound import Notice, Sound
from voice_referee.russian import sentences

# Waiting sound is taken in pieces, so that replies and typed lines come in between.
_PIECE = RATE
_NO_MICROPHONE = Notice(
    "Нет микрофона. Пока он не появится, команды можно печатать.",
    "список устройств: voice-referee devices",
)
_NO_SPEAKER = Notice("Нет динамика. Пока он не появится, ответы будут на экране.")
_MUTED = Notice(MICROPHONE_MUTED)
_MICROPHONE_NEWS = (MICROPHONE_LOST, MICROPHONE_BACK)
_SPEAKER_NEWS = ("Динамик пропал. Игра сохранена. Жду, когда он вернётся.", "Звук работает.")


class LiveSource:
    live = True

    def __init__(self, card: SoundCard, recording: WaveWriter | None = None) -> None:
        self._card, self._recording = card, recording
        self._working = self._had = (card.can_hear, card.can_speak)
        self._mute = MuteDetector()
        self._cut_off = False
        self.first_notices = [
            notice
            for notice, works in zip((_NO_MICROPHONE, _NO_SPEAKER), self._working, strict=True)
            if not works
        ]
        self.someone_speaking: Callable[[], bool] = lambda: False

    def now(self) -> float:
        return time.monotonic()

    def __iter__(self) -> Iterator[Input | None]:
        yield from self.first_notices
        keyboard = Keyboard()
        while self._had[0] or not keyboard.closed:
            yield from self._sounds(self._card.read())
            self._card.someone_speaking = self.someone_speaking()
            for line in keyboard.lines():
                yield Line(line) if line or not self._had[0] else TalkKey()
            yield self._news()

    def _sounds(self, block: Block) -> Iterator[Sound | Notice]:
        heard, played, after_gap = block
        can_hear, can_speak = self._card.can_hear, self._card.can_speak
        self._cut_off |= after_gap
        if self._recording:
            self._recording.write(heard + played)
        if not self._had[0]:
            return
        muted = can_hear and self._mute.notices(heard, played)
        # Someone who gets no answer says it again, and each time would be a move.
        if not can_hear or (self._had[1] and not can_speak):
            heard = heard * 0
        now = self.now()
        for start in range(0, len(heard), _PIECE):
            piece, cut_off, self._cut_off = slice(start, start + _PIECE), self._cut_off, False
            ended_at = now - len(heard[piece.stop :]) / RATE
            yield Sound(heard[piece], ended_at, played[piece], cut_off)
        if muted:
            yield _MUTED

    def _news(self) -> Notice | None:
        before, self._working = self._working, (self._card.can_hear, self._card.can_speak)
        changes = zip((_MICROPHONE_NEWS, _SPEAKER_NEWS), before, self._working, strict=True)
        if not (news := [texts[works] for texts, worked, works in changes if works != worked]):
            return None
        self._had = (self._had[0] or self._working[0], self._had[1] or self._working[1])
        self._cut_off = True
        return Notice(sentences(*news), back_in_touch=all(self._working))
