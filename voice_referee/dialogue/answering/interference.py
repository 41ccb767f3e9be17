"""Notices that the cabin is spoiling the game, and says once an evening what helps."""

from collections import deque
from dataclasses import replace

from voice_referee.dialogue.evening.pending import AboutRequest
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.commands import COMMANDS
from voice_referee.dialogue.heard import Doubt, Heard
from voice_referee.dialogue.reply import Exchange, Reply

_WAKE_WORD = "Скажите «слушай по имени», и я буду отвечать только после слова «ведущий»."
HEARING_THINGS = f"Похоже, я слышу лишнее. {_WAKE_WORD}"
TOO_LOUD = f"Здесь очень шумно, и я плохо слышу. Говорите громче или ближе. {_WAKE_WORD}"

# So many of the last so many: spoken moves that were taken back, and phrases lost in noise.
_UNDONE, _OF_MOVES = 3, 8
_DROWNED, _OF_PHRASES = 4, 6


class Interference:
    def __init__(self) -> None:
        self._undone: deque[bool] = deque(maxlen=_OF_MOVES)
        self._drowned: deque[bool] = deque(maxlen=_OF_PHRASES)
        self._last_move_was_spoken = self._told = False

    def advised(
        self, state: DialogueState, exchange: Exchange, spoken: Heard | None = None
    ) -> Exchange:
        """Every exchange passes here, and one of them may get the advice added."""
        self._note(exchange, spoken)
        # A front end that overrides the wake word has a key for it, and a question comes first.
        needless = state.needs_wake_word or state.wake_word is not None or state.leaving
        untimely = state.paused or state.strict or isinstance(state.pending, AboutRequest)
        if needless or untimely or not (advice := self._take_advice()):
            return exchange
        state.last_reply = state.last_reply.saying(state.last_reply.say, advice)
        if exchange.decision == "ignore":
            return replace(exchange, decision="ask", reply=Reply(advice), waits=True)
        return replace(exchange, reply=exchange.reply.saying(exchange.reply.say, advice))

    def _note(self, exchange: Exchange, spoken: Heard | None) -> None:
        if spoken:
            self._drowned.append(Doubt.FAINT in spoken.doubts and exchange.decision != "act")
        if exchange.decision != "act" or not exchange.command:
            return
        if "undone" in exchange.reply.events and self._last_move_was_spoken:
            self._undone[-1], self._last_move_was_spoken = True, False
        if COMMANDS[exchange.command.split()[0]].in_turn:
            self._last_move_was_spoken = spoken is not None
            self._undone.append(False)

    def _take_advice(self) -> str:
        hears_things, too_loud = sum(self._undone) >= _UNDONE, sum(self._drowned) >= _DROWNED
        if self._told or not (hears_things or too_loud):
            return ""
        self._told = True
        return HEARING_THINGS if hears_things else TOO_LOUD
