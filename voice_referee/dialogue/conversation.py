"""Decides whether what was heard is meant for the referee, and asks when in doubt."""

import re
from dataclasses import dataclass, replace

from voice_referee.dialogue.decision import CONFIRMATIONS, Decision, Heard
from voice_referee.dialogue.host import Host
from voice_referee.dialogue.play import Play
from voice_referee.dialogue.reply import QUESTION, SILENCE, Exchange, Reply
from voice_referee.games.contract import Command
from voice_referee.language.grammar import Grammar, Meaning
from voice_referee.language.library import Context, grammar_for
from voice_referee.russian import cardinal

# After this a question lapses, or a «да» said to a passenger would answer it.
QUESTION_SECONDS = 15.0
# How long the wake word holds when a pause follows it.
_AWAKE_SECONDS = 8.0
_TOO_SLIGHT_TO_ASK = ("listen", "hush")
_ADVICE = "Не понимаю. Список команд: «помощь»."
_ADVICE_IN_PAUSE = "Игра на паузе. Чтобы играть дальше, напишите «продолжаем»."

_Outcome = tuple[Decision, Command | None, Reply]
_IGNORED: _Outcome = ("ignore", None, SILENCE)


@dataclass(frozen=True)
class _Question:
    text: str
    scope: str  # of its answers
    lapses: float
    about: Meaning | None = None  # what «да» carries out


class Conversation:
    """`now` is in seconds from any fixed moment. Typed input leaves it at 0, so nothing lapses."""

    def __init__(self, host: Host, wake_word: bool | None = None) -> None:
        self.host = host
        self._wake_word = wake_word  # overrides the setting until that is changed by voice
        self._question: _Question | None = None
        self._awake_until = 0.0

    def open(self, start_at_once: bool = False) -> Exchange:
        reply = self.host.greet(start_at_once)
        if self._needs_wake_word:
            reply = reply.saying(reply.say, "Каждую команду начинайте со слова «ведущий».")
        return self._exchange(None, ("act", None, reply))

    def grammar(self, now: float = 0.0, typed: bool = False) -> Grammar:
        """What may be said now."""
        question, match = self._pending(now), self.host.scene.match
        scopes = (
            *((question.scope,) if question else ()),
            *self.host.scopes,
            *(("common.wake",) if self._needs_wake_word else ()),
        )
        players = tuple(seat.name for seat in match.table.seats) if match else ()
        return grammar_for(Context(tuple(dict.fromkeys(scopes)), players, typed))

    def read(self, line: str, now: float = 0.0) -> Exchange:
        """A typed line, which needs no wake word."""
        self._awake_until = now + _AWAKE_SECONDS
        exchange = self.hear(Heard(line, self.grammar(now, typed=True).parse(line)), now)
        self._awake_until = 0.0
        return replace(exchange, advice=_ADVICE_IN_PAUSE if self.host.paused else _ADVICE)

    def hear(self, heard: Heard, now: float = 0.0) -> Exchange:
        """`heard` must come from `grammar(now)`."""
        return self._exchange(heard.text, self._respond(heard, now))

    @property
    def _needs_wake_word(self) -> bool:
        return self.host.archive.settings.wake_word if self._wake_word is None else self._wake_word

    def _pending(self, now: float) -> _Question | None:
        return self._question if self._question and now < self._question.lapses else None

    def _respond(self, heard: Heard, now: float) -> _Outcome:
        meaning, question = heard.meaning, self._pending(now)
        if meaning is None or not heard.plausible or not self._addressed(meaning, now):
            return _IGNORED
        if meaning.command in _TOO_SLIGHT_TO_ASK and not heard.clear:
            return _IGNORED
        self._question, self._awake_until = None, 0.0
        if meaning.intent.asks:
            return self._ask(meaning.intent.asks, meaning.intent.answered_in, now)
        if question and meaning.command in ("yes", "no", "repeat"):
            return self._answer(heard, meaning.command, question, now)
        if not heard.clear or (meaning.intent.unsure and not question):
            return self._confirm(meaning, now)
        if meaning.command in CONFIRMATIONS and self._has_something_to_lose(meaning):
            return self._confirm(meaning, now)
        return self._obey(meaning, now)

    def _addressed(self, meaning: Meaning, now: float) -> bool:
        if not self._needs_wake_word or meaning.woken or now < self._awake_until:
            return True
        question = self._pending(now)
        return question is not None and meaning.intent.scope == question.scope

    def _has_something_to_lose(self, meaning: Meaning) -> bool:
        return meaning.command == "quit" or self.host.mid_game

    def _ask(self, text: str, scope: str, now: float, about: Meaning | None = None) -> _Outcome:
        self._question = _Question(text, scope, now + QUESTION_SECONDS, about)
        return "ask", about.command if about else None, Reply(text, (QUESTION,))

    def _confirm(self, meaning: Meaning, now: float) -> _Outcome:
        if meaning.command in ("yes", "no"):
            return "ask", meaning.command, Reply("Повторите ответ, пожалуйста.", (QUESTION,))
        text = f"Вы сказали: {_in_words(meaning.gist)}?"
        if self._has_something_to_lose(meaning):
            text = CONFIRMATIONS.get(meaning.command, text)
        return self._ask(text, "common.yes_no", now, about=meaning)

    def _answer(self, heard: Heard, command: Command, question: _Question, now: float) -> _Outcome:
        if command == "repeat" or not heard.clear or question.about is None:
            return self._ask(question.text, question.scope, now, question.about)
        if command == "yes":
            return self._obey(question.about, now)
        text = "Хорошо, играем дальше." if question.about.command in CONFIRMATIONS else "Слушаю."
        return "act", command, Reply(text)

    def _obey(self, meaning: Meaning, now: float) -> _Outcome:
        command, scene = meaning.command, self.host.scene
        if isinstance(scene, Play) and scene.is_out_of_turn(command, meaning.player):
            command = "whose_turn"
        if command == "listen":
            self._awake_until = now + _AWAKE_SECONDS
        if command.startswith("wake_word") and self._wake_word:
            self._wake_word = None
        return "act", command, self.host.obey(command, meaning.player)

    def _exchange(self, heard: str | None, outcome: _Outcome) -> Exchange:
        if (match := self.host.scene.match) is None:
            return Exchange(heard, *outcome)
        names, standing = [seat.name for seat in match.table.seats], match.standing
        turn = None if standing.turn is None else names[standing.turn]
        winners = tuple(names[player] for player in standing.winners)
        return Exchange(heard, *outcome, turn, match.over, winners)


def _in_words(text: str) -> str:
    return re.sub(r"\d+", lambda digits: cardinal(int(digits[0])), text)
