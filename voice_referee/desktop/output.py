"""The loop's sink: all that is told is printed, and spoken if there is speech."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from voice_referee.desktop.printing import Printer
from voice_referee.desktop.telling import print_only
from voice_referee.dialogue.reply import Exchange, Reply
from voice_referee.dialogue.settings import Settings

if TYPE_CHECKING:  # typed play loads nothing for sound
    from voice_referee.desktop.speech import Speech


class Output:
    def __init__(
        self,
        printer: Printer,
        settings: Callable[[], Settings],
        speech: "Speech | None" = None,
        in_turns: bool = False,
    ) -> None:
        """With `in_turns`, each reply is said through before the next input is taken."""
        self._printer, self._settings = printer, settings
        self._speech, self._in_turns = speech, in_turns

    @property
    def speaking(self) -> bool:
        return self._speech is not None and self._speech.busy

    def tell(self, exchange: Exchange, typed: bool = False, interrupting: bool = False) -> None:
        self._printer.show(exchange, typed)
        if exchange.decision != "ignore":
            self.say(exchange.reply, interrupting)

    def tell_more(self, exchange: Exchange) -> None:
        """Computer moves that belong to the last reply."""
        self._printer.show_more(exchange)
        self.say(exchange.reply)

    def notify(self, say: str, detail: str = "") -> None:
        print_only(say, detail)
        self.say(Reply(say))

    def notify_and_wait(self, say: str, detail: str = "") -> None:
        """A `Tell` for when the loop is not running, or is held up."""
        self.notify(say, detail)
        self.finish()

    def say(self, reply: Reply, interrupting: bool = False) -> None:
        if self._speech:
            self._speech.say(reply, self._settings(), interrupting)
            if self._in_turns:
                self.finish()

    def prepare(self, sentence: str) -> None:
        if self._speech:
            self._speech.prepare(sentence, self._settings())

    def flush(self) -> None:
        """No more will be added to what has been told."""
        self._printer.flush()

    def go_on(self) -> None:
        if self._speech:
            self._speech.go_on()

    def finish(self) -> None:
        if self._speech:
            self._speech.finish()
