"""What is printed: plain lines for people and screen readers, or JSON lines for scripts."""

import json
import os
import sys
from typing import Any

from voice_referee.dialogue.reply import Exchange
from voice_referee.errors import RefusalError


def print_line(text: str) -> None:
    try:
        print(text, flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        discard_output()
        raise RefusalError("Не могу напечатать ответ.", str(error.strerror)) from None


def discard_output() -> None:
    """For when standard output has failed: Python would try it again at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_json(**fields: Any) -> None:
    line = json.dumps(fields, ensure_ascii=False)
    # JSON allows these unescaped, but many readers take them for the end of a line.
    print_line(line.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}))


def print_decision(exchange: Exchange, explain: bool, **more: Any) -> None:
    """The line of `parse` and `hear`."""
    line = exchange.to_dict(explain)
    names = ("heard", "decision", "command", "commands", *more, *["explain"] * explain)
    print_json(**{name: (line | more)[name] for name in names})


class PlainPrinter:
    def __init__(self, explain: bool) -> None:
        self._explain = explain

    def show(self, exchange: Exchange, typed: bool) -> None:
        if exchange.decision != "ignore":
            if exchange.heard and not typed:
                print_line(f"— {exchange.heard}")
            print_line(exchange.reply.say)
        elif typed and exchange.advice:
            print_line(exchange.advice)
        if self._explain and exchange.verdict:
            print_decision(exchange, explain=True)

    def show_more(self, exchange: Exchange) -> None:
        if exchange.reply.say:
            print_line(exchange.reply.say)

    def flush(self) -> None:
        """It holds nothing back."""


class JsonPrinter:
    """One line for each input, so a line waits for the computer moves that belong in it."""

    def __init__(self, explain: bool) -> None:
        self._explain = explain
        self._held: list[Exchange] = []

    def show(self, exchange: Exchange, typed: bool) -> None:
        self._held.append(exchange)

    def show_more(self, exchange: Exchange) -> None:
        place = max(place for place, held in enumerate(self._held) if held.decision != "ignore")
        self._held[place] = self._held[place].continued(exchange)

    def flush(self) -> None:
        while self._held:
            print_json(**self._held.pop(0).to_dict(self._explain))


Printer = PlainPrinter | JsonPrinter


def printer(as_json: bool, explain: bool = False) -> Printer:
    return JsonPrinter(explain) if as_json else PlainPrinter(explain)
