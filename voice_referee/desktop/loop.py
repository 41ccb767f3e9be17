"""The one loop behind live, recorded and typed play."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from voice_referee.desktop.inputs import Input, Line, Source, TalkKey
from voice_referee.desktop.output import Output
from voice_referee.dialogue.pace import Pace
from voice_referee.dialogue.reply import QUESTION, Exchange, Reply
from voice_referee.dialogue.session import Session
from voice_referee.hearing.news import NO_SPEECH
from voice_referee.hearing.recognizer import each_at_once
from voice_referee.hearing.sound import Notice, Sound

if TYPE_CHECKING:  # typed play loads nothing for sound
    from voice_referee.hearing.listener import Listener


class Loop:
    def __init__(
        self,
        session: Session,
        source: Source,
        sink: Output,
        load: "Callable[[], Listener] | None" = None,
    ) -> None:
        """No model is loaded before the first sound, or `start_listening`."""
        self._session, self._source, self._sink, self._load = session, source, sink, load
        self._listener: Listener | None = None
        self._pace = Pace(session)
        self._unprepared: list[str] = []  # likely sentences, the likeliest last
        self._heard_speech = False  # in this recording

    @property
    def someone_speaking(self) -> bool:
        return self._listener is not None and self._listener.someone_speaking

    def start_listening(self) -> "Listener":
        assert self._load is not None
        self._listener = self._listener or self._load()
        return self._listener

    def run(self, start_at_once: bool = False, code: str = "") -> None:
        """Until the source ends or the players leave."""
        try:
            self._deliver(self._session.open(start_at_once, code))
            for given in self._source:
                self._take(given)
                if self._session.leaving:
                    break
                self._keep_going()
        finally:
            self._sink.flush()
        self._sink.finish()

    def _take(self, given: Input | None) -> None:
        match given:
            case Line(text):
                self._deliver(self._session.read(text, self._source.now()), typed=True)
            case Notice(say, detail, back_in_touch):
                if back_in_touch:
                    self._session.withdraw_question()
                self._sink.notify(say, detail)
                self._sink.say(Reply(self._session.recap() if back_in_touch else "", tunes=()))
            case TalkKey():
                self.start_listening().button.tap(self._source.now())
                self._sink.say(Reply("", (QUESTION,)), interrupting=True)
            case Sound() as sound:
                self._listen(sound)

    def _listen(self, sound: Sound) -> None:
        session, now = self._session, sound.ended_at
        for heard in each_at_once(self.start_listening().take(sound, lambda: session.grammar(now))):
            if isinstance(heard, Notice):
                self._take(heard)
            elif not session.leaving:
                self._heard_speech = True
                self._deliver(session.hear(heard, now))
        if sound.last and not self._heard_speech:
            self._take(Notice(NO_SPEECH))
        self._heard_speech &= not sound.last

    def _deliver(self, exchange: Exchange, typed: bool = False) -> None:
        self._sink.tell(exchange, typed, interrupting=self._source.live and not exchange.waits)
        if self._listener and exchange.decision != "ignore":
            self._listener.note_reply(exchange.decision, self._session.awaits_answer)
            self._listener.recognizer.prepare(self._session.grammar(self._source.now()))
        if self._source.live and exchange.decision != "ignore":
            self._unprepared = self._session.likely_sentences()[::-1]
        while self._session.computers_to_move and not self._source.live:
            self._sink.tell_more(self._session.go_on())
        if not self._session.computers_to_move:
            self._sink.flush()
        if exchange.decision != "ignore" and not self._session.leaving:
            self._session.prepare(self._source.now(), typed=self._listener is None)

    def _keep_going(self) -> None:
        """Between two inputs: a few computer moves, and a little more speech."""
        self._pace.keep_going(self._sink, self._source.now(), self.someone_speaking)
        if self._session.watching or not self._session.computers_to_move:
            self._sink.flush()
        self._sink.go_on()
        if not self._sink.speaking:
            self._session.speech_ended(self._source.now())
            if self._unprepared and not self.someone_speaking:
                self._sink.prepare(self._unprepared.pop())
