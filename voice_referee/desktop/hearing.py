"""Turns the loop's sound into what was said, however far behind a slow machine has fallen."""

import math
from collections.abc import Callable, Iterator
from itertools import chain

from voice_referee.audio.echo import EchoGuard
from voice_referee.audio.samples import RATE, Samples
from voice_referee.desktop.inputs import Notice, Sound
from voice_referee.dialogue.reply import Exchange
from voice_referee.hearing.backlog import Backlog, Said
from voice_referee.hearing.listener import Listener
from voice_referee.hearing.news import NO_SPEECH
from voice_referee.hearing.pauses import TALK_SECONDS
from voice_referee.hearing.recognizer import Recognizer
from voice_referee.language.grammar import Grammar
from voice_referee.language.reader.reading import reader

_BEHIND = Notice("Компьютер занят, и я не всё слышу. Если на ход не было ответа, повторите его.")


class Hearing:
    def __init__(
        self, load: Callable[[], Recognizer], clock: Callable[[], float], push_to_talk: bool = False
    ) -> None:
        """`clock` is the source's. No model is loaded before the first sound, or `start`."""
        self._load, self._clock, self._push_to_talk = load, clock, push_to_talk
        self._recognizer: Recognizer | None = None
        self._listener: Listener | None = None
        self._echo = EchoGuard()
        self._backlog = Backlog(clock)
        self._talk_until = -math.inf
        self._heard_speech = False  # in this recording

    @property
    def someone_speaking(self) -> bool:
        return self._listener is not None and self._listener.someone_speaking

    def start(self) -> Listener:
        if self._listener is None:
            self._recognizer = self._load()
            self._listener = Listener(self._recognizer, self._echo)
        return self._listener

    def press_key(self) -> None:
        """A terminal tells of no key being let go, so a press holds for one command."""
        self._talk_until = self._clock() + TALK_SECONDS

    def note_reply(self, exchange: Exchange, next_grammar: Grammar) -> None:
        """A reply has just begun. Gets ready for what may be said after it."""
        self._backlog.note_reply()
        self._talk_until = self._clock() + TALK_SECONDS if exchange.decision == "ask" else -math.inf
        if self._recognizer:
            self._recognizer.prepare(next_grammar)
            reader()  # it is loaded once, while the greeting is being said

    def take(self, sound: Sound, grammar: Callable[[], Grammar]) -> Iterator[Said | Notice]:
        listener, was_skipping = self.start(), self._backlog.skipping
        if self._backlog.skips(sound.ended_at):
            return
        if sound.after_gap or was_skipping:
            listener.note_lost_sound()
        if was_skipping:
            yield _BEHIND
        cleaned = self._cleaned(sound)
        stream_began_at = sound.ended_at - (listener.seconds_fed + len(cleaned) / RATE)
        rest = listener.finish(grammar) if sound.last else ()
        for heard in chain(listener.feed(cleaned, grammar), rest):
            began, ended = (stream_began_at + at for at in listener.last_speech)
            self._heard_speech = True
            with self._backlog.answering(heard, began, ended) as said:
                yield said
        if sound.last:
            if not self._heard_speech:
                yield Notice(NO_SPEECH)
            self._heard_speech = False

    def _cleaned(self, sound: Sound) -> Samples:
        heard = sound.heard if sound.played is None else self._echo.clean(sound.heard, sound.played)
        key_held = sound.ended_at < self._talk_until or self.someone_speaking
        return heard if key_held or not self._push_to_talk else heard * 0
