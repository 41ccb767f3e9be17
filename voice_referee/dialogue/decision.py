"""Act, ask or ignore: one decision for typed lines and for every recognizer."""

from dataclasses import dataclass
from typing import Literal

from voice_referee.games.contract import Command
from voice_referee.language.grammar import Meaning

Decision = Literal["act", "ask", "ignore"]

# Lowering ACT_ABOVE turns questions into wrong moves; lowering ASK_ABOVE answers table talk.
ACT_ABOVE, ASK_ABOVE = 0.8, 0.3

# These end something, so they are confirmed however clearly they were said.
CONFIRMATIONS = {
    "quit": "Всё сохранено. Выключаться?",
    "new_game": "Эта игра сохранится. Начинаем другую?",
    "rematch": "Эта игра сохранится. Начинаем другую?",
    "give_up": "Вы сдаётесь?",
}
_TOO_SLIGHT_TO_ASK = ("listen", "hush")


@dataclass(frozen=True)
class Heard:
    text: str
    meaning: Meaning | None = None
    confidence: float = 1.0  # that the meaning is what the speaker meant

    @property
    def plausible(self) -> bool:
        return self.confidence >= ASK_ABOVE

    @property
    def clear(self) -> bool:
        return self.confidence >= ACT_ABOVE


def decide(heard: Heard) -> tuple[Decision, Command | None]:
    """The decision for a phrase taken by itself, with the command or the best guess at it."""
    meaning = heard.meaning
    if meaning is None or not heard.plausible:
        return "ignore", None
    if not heard.clear and (meaning.intent.asks or meaning.command in _TOO_SLIGHT_TO_ASK):
        return "ignore", None
    if meaning.intent.asks:
        return "ask", None
    certain = heard.clear and not meaning.intent.unsure and meaning.command not in CONFIRMATIONS
    return "act" if certain else "ask", meaning.command
