"""The one loop behind live, recorded and typed play."""

from typing import TYPE_CHECKING

from voice_referee.desktop.inputs import Input, Line, Notice, Sound, Source, TalkKey
from voice_referee.desktop.output import Output
from voice_referee.dialogue.pace import Pace
from voice_referee.dialogue.reply import QUESTION, Exchange, Reply
from voice_referee.dialogue.session import Session

if TYPE_CHECKING:  # typed play loads nothing for sound
    from voice_referee.desktop.hearing import Hearing


class Loop:
    def __init__(
        self, session: Session, source: Source, sink: Output, hearing: "Hearing | None" = None
    ) -> None:
        self._session, self._source, self._sink, self._hearing = session, source, sink, hearing
        self._pace = Pace(session)
        self._unprepared: list[str] = []  # likely sentences, the likeliest last

    def run(self, start_at_once: bool = False) -> None:
        """Until the source ends or the players leave."""
        try:
            self._deliver(self._session.open(start_at_once))
            for given in self._source:
                self._take(given)
                if self._session.leaving:
                    break
                self._keep_going()
        finally:
            self._sink.flush()
        self._sink.finish()

    def _take(self, given: Input | None) -> None:
        match given, self._hearing:
            case Line(text), _:
                self._deliver(self._session.read(text, self._source.now()), typed=True)
            case Notice(say, detail, back_in_touch), _:
                self._sink.notify(say, detail)
                self._sink.say(Reply(self._session.recap() if back_in_touch else "", tunes=()))
            case TalkKey(), hearing if hearing:
                hearing.press_key()
                self._sink.say(Reply("", (QUESTION,)), interrupting=True)
            case Sound() as sound, hearing if hearing:
                self._listen(hearing, sound)

    def _listen(self, hearing: "Hearing", sound: Sound) -> None:
        for result in hearing.take(sound, lambda: self._session.grammar(sound.ended_at)):
            if isinstance(result, Notice):
                self._take(result)
            elif not self._session.leaving:
                exchange = self._session.hear(result.heard, sound.ended_at)
                self._deliver(exchange, interrupting=not (result.before_reply or exchange.unasked))

    def _deliver(self, exchange: Exchange, typed: bool = False, interrupting: bool = True) -> None:
        self._sink.tell(exchange, typed, interrupting and self._source.live)
        if self._hearing and exchange.decision != "ignore":
            self._hearing.note_reply(exchange, self._session.grammar(self._source.now()))
        if self._source.live and exchange.decision != "ignore":
            self._unprepared = self._session.likely_sentences()[::-1]
        while self._session.computers_to_move and not self._source.live:
            self._sink.tell_more(self._session.go_on())
        if not self._session.computers_to_move:
            self._sink.flush()

    def _keep_going(self) -> None:
        """Between two inputs: a few computer moves, and a little more speech."""
        someone_speaking = self._hearing is not None and self._hearing.someone_speaking
        self._pace.move_computers(self._sink, self._source.now(), someone_speaking)
        if self._session.watching or not self._session.computers_to_move:
            self._sink.flush()
        self._sink.go_on()
        if not self._sink.speaking:
            self._session.speech_ended(self._source.now())
            if self._unprepared and not someone_speaking:
                self._sink.prepare(self._unprepared.pop())
