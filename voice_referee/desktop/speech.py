"""Sends the sound of replies to the speaker, a recording, or both."""

import time
from collections import deque
from collections.abc import Iterator
from importlib.resources import as_file, files

from voice_referee.audio.earcons import earcon
from voice_referee.audio.recordings import WaveWriter, read_recording
from voice_referee.audio.samples import Samples, mono, silence
from voice_referee.audio.sound_card import SoundCard
from voice_referee.desktop.telling import print_only
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.settings import Settings
from voice_referee.errors import RefusalError
from voice_referee.speaking.announcer import Announcer
from voice_referee.speaking.voice import Voice

# Sentences are rendered only this far ahead, so that a long text never holds up listening.
_AHEAD_SECONDS = 1.5
_DRAIN_SECONDS = 0.3
# Says that the system's voice does not work. scripts/record_no_voice.sh makes it.
_NO_VOICE = files(__package__) / "no-voice.flac"


class Speech:
    def __init__(
        self, voice: Voice | None, card: SoundCard | None, recording: WaveWriter | None = None
    ) -> None:
        self.voice = voice
        self._announcer = Announcer(voice)
        self._card, self._recording = card, recording
        self._unsaid: deque[Iterator[Samples]] = deque()
        self._apologized = False

    @property
    def busy(self) -> bool:
        return bool(self._unsaid or (self._card and self._card.queued_seconds))

    def say(self, reply: Reply, settings: Settings, interrupting: bool = False) -> None:
        """Call `go_on` often until it is no longer busy."""
        was_awake = self.busy and not interrupting
        if interrupting:
            self._unsaid.clear()
            if self._card:
                self._card.hush()
        if settings.lead_tune and (reply.say or reply.tunes) and not was_awake:
            self._unsaid.append(iter([earcon(settings.lead_tune)]))
        self._unsaid.append(self._sounds(reply, settings))
        self.go_on()

    def prepare(self, sentence: str, settings: Settings) -> None:
        self._announcer.prepare(sentence, settings.pace)

    def play(self, samples: Samples) -> None:
        """After whatever is still to be said."""
        self._unsaid.append(iter([samples]))
        self.go_on()

    def go_on(self) -> None:
        while self._unsaid and not self._far_enough_ahead():
            if (sound := next(self._unsaid[0], None)) is None:
                self._unsaid.popleft()
                continue
            if self._card:
                self._card.play(sound)
            if self._recording:
                self._recording.write(mono(sound))

    def finish(self) -> None:
        """Waits until all has been said."""
        while self.busy:
            self.go_on()
            time.sleep(0.02)
        if self._card and self._card.can_speak:
            time.sleep(_DRAIN_SECONDS)

    def _far_enough_ahead(self) -> bool:
        card = self._card
        return card is not None and (card.reopening or card.queued_seconds > _AHEAD_SECONDS)

    def _sounds(self, reply: Reply, settings: Settings) -> Iterator[Samples]:
        mute = self.voice is None
        try:
            tunes = settings.audible(reply.tunes, reply.say)
            yield from self._announcer.sounds(tunes, reply.say, settings.pace, settings.gain)
        except RefusalError as refusal:
            print_only(refusal.say, refusal.detail)
            mute = True
        if mute and self._card and not self._apologized:
            self._apologized = True
            with as_file(_NO_VOICE) as path:
                yield from read_recording(path)
        if reply.say and not self._card:
            yield silence(_DRAIN_SECONDS)
