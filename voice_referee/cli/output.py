"""What is printed: plain lines for people and screen readers, or JSON lines for scripts."""

import json
import sys
from typing import Any

from voice_referee.dialogue.reply import Exchange


def notice(text: str) -> None:
    """About the program rather than the game."""
    print(text, file=sys.stderr, flush=True)


def print_json(**fields: Any) -> None:
    line = json.dumps(fields, ensure_ascii=False)
    # JSON allows these unescaped, but many readers take them for the end of a line.
    print(line.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}), flush=True)


def show(exchange: Exchange, as_json: bool, typed: bool = False) -> None:
    reply = exchange.reply
    if as_json:
        print_json(
            heard=exchange.heard,
            decision=exchange.decision,
            command=exchange.command,
            events=reply.events,
            say=reply.say,
            turn=exchange.turn,
            over=exchange.over,
            winners=exchange.winners,
            **({"suggest": reply.suggest} if exchange.command == "hint" else {}),
        )
    elif exchange.decision != "ignore":
        if exchange.heard and not typed:
            print(f"— {exchange.heard}")
        print(reply.say, flush=True)
    elif typed and exchange.heard and exchange.heard.strip():
        print(exchange.advice, flush=True)
