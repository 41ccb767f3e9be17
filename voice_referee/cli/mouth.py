"""Sends the sound of replies to the speaker, the record, or both."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from voice_referee.audio.files import Tape
from voice_referee.audio.samples import Samples, silence
from voice_referee.audio.sound_card import SoundCard
from voice_referee.cli.engines import load_voice
from voice_referee.cli.output import notice
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.settings import Settings
from voice_referee.errors import RefusalError
from voice_referee.speaking.announcer import Announcer

# Sentences are rendered only this far ahead, so that a long text never holds up listening.
_AHEAD_SECONDS = 1.5
_DRAIN_SECONDS = 0.3


class Mouth:
    def __init__(self, card: SoundCard | None = None, tape: Tape | None = None) -> None:
        self.voice = load_voice()
        self._announcer = Announcer(self.voice)
        self._card, self._tape = card, tape
        self._unsaid: Iterator[Samples] | None = None

    @classmethod
    def recording(cls, path: Path) -> Self:
        return cls(tape=Tape(path))

    @property
    def busy(self) -> bool:
        return self._unsaid is not None or bool(self._card and self._card.queued_seconds)

    def say(self, reply: Reply, settings: Settings) -> None:
        """Cuts short whatever is being said. Call `go_on` often until it is no longer busy."""
        if self._card:
            self._card.hush()
        self._unsaid = self._announcer.sounds(reply.tunes, reply.say, settings.pace, settings.gain)
        self.go_on()

    def say_through(self, reply: Reply, settings: Settings) -> None:
        self.say(reply, settings)
        self.play(silence(_DRAIN_SECONDS if reply.say and not self._card else 0))
        self.finish()

    def finish(self) -> None:
        """Waits until all has been said."""
        while self.busy:
            self.go_on()
            time.sleep(0.02)
        if self._card and self._card.can_speak:
            time.sleep(_DRAIN_SECONDS)

    def go_on(self) -> None:
        while self._unsaid and not self._far_enough_ahead():
            try:
                sound = next(self._unsaid, None)
            except RefusalError as refusal:
                notice(str(refusal))
                sound = None
            if sound is None:
                self._unsaid = None
            else:
                self.play(sound)

    def _far_enough_ahead(self) -> bool:
        card = self._card
        return card is not None and (card.reopening or card.queued_seconds > _AHEAD_SECONDS)

    def play(self, samples: Samples) -> None:
        if self._card:
            self._card.play(samples)
        if self._tape:
            self._tape.write(samples)

    def close(self) -> None:
        if self._tape:
            self._tape.close()
