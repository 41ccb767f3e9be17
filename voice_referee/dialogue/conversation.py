"""Decides whether what was heard is meant for the referee, and asks when in doubt."""

import re
from dataclasses import dataclass, replace

from voice_referee.dialogue.decision import CONFIRMATIONS, Decision, Heard, decide
from voice_referee.dialogue.host import Host
from voice_referee.dialogue.reply import QUESTION, SILENCE, Exchange, Reply
from voice_referee.games.contract import Command
from voice_referee.language.grammar import Grammar, Meaning
from voice_referee.language.library import Context, grammar_for
from voice_referee.russian import cardinal, sentences

# How long an answer is awaited once the question has been said. Later, a «да» is for a passenger.
QUESTION_SECONDS = 15.0
_LETTERS_A_SECOND = 13
# How long the wake word holds when a pause follows it.
_AWAKE_SECONDS = 8.0
_YES_NO = "common.yes_no"
_ANSWER_SCOPES = (_YES_NO, "common.number", "common.choosing")
_ADVICE = "Не понимаю. Список команд: «помощь»."
_ADVICE_IN_PAUSE = "Игра на паузе. Чтобы играть дальше, напишите «продолжаем»."

_Outcome = tuple[Decision, Command | None, Reply]


@dataclass(frozen=True)
class _Question:
    text: str
    scope: str = _YES_NO  # of its answers; «нет» is always one
    about: Meaning | None = None  # what «да» carries out


class Conversation:
    """`now` is in seconds from any fixed moment. Typed play leaves it at 0, so nothing lapses."""

    def __init__(self, host: Host, wake_word: bool | None = None) -> None:
        self.host = host
        self._wake_word = wake_word  # overrides the setting until that is changed by voice
        self._question: _Question | None = None
        self._expecting_until = self._awake_until = 0.0

    def open(self, start_at_once: bool = False) -> Exchange:
        reply = self.host.greet(start_at_once)
        if self._needs_wake_word:
            reply = reply.saying(reply.say, "Каждую команду начинайте со слова «ведущий».")
        return self._exchange(None, ("act", None, reply), 0.0)

    def grammar(self, now: float = 0.0, typed: bool = False) -> Grammar:
        """What may be said now."""
        question, match = self._pending(now), self.host.scene.match
        scopes = (
            *((question.scope, _YES_NO) if question else ()),
            *self.host.scopes,
            *(("common.wake",) if self._needs_wake_word else ()),
        )
        players = tuple(seat.name for seat in match.table.seats) if match else ()
        return grammar_for(Context(tuple(dict.fromkeys(scopes)), players, typed))

    def read(self, line: str, now: float = 0.0) -> Exchange:
        """A typed line, which needs no wake word."""
        meaning = self.grammar(now, typed=True).parse(line)
        exchange = self.hear(Heard(line, meaning and replace(meaning, woken=True)), now)
        return replace(exchange, advice=_ADVICE_IN_PAUSE if self.host.paused else _ADVICE)

    def hear(self, heard: Heard, now: float = 0.0) -> Exchange:
        """`heard` must come from `grammar(now)`."""
        meaning = heard.meaning
        if meaning is None or decide(heard)[0] == "ignore" or not self._addressed(meaning, now):
            return self._exchange(heard.text, ("ignore", None, SILENCE), now)
        question, self._question, self._awake_until = self._pending(now), None, 0.0
        outcome = self._respond(heard, meaning, question, now)
        if outcome[:2] == ("act", "listen"):
            self._awake_until = now + _AWAKE_SECONDS
        return self._exchange(heard.text, outcome, now)

    @property
    def _needs_wake_word(self) -> bool:
        return self.host.archive.settings.wake_word if self._wake_word is None else self._wake_word

    def _pending(self, now: float) -> _Question | None:
        return self._question if now < self._expecting_until else None

    def _addressed(self, meaning: Meaning, now: float) -> bool:
        """A word that the referee has asked for needs no wake word."""
        if not self._needs_wake_word or meaning.woken or now < self._awake_until:
            return True
        question = self._pending(now)
        asked_for = (*_ANSWER_SCOPES, "common.telling", question and question.scope)
        return self.host.paused or (
            now < self._expecting_until and meaning.intent.scope in asked_for
        )

    def _respond(
        self, heard: Heard, meaning: Meaning, question: _Question | None, now: float
    ) -> _Outcome:
        """Refines `decide` by what has been said before."""
        command = meaning.command
        if question and command in ("yes", "no", "repeat"):
            return self._answer(command if heard.clear else "repeat", question)
        if self.host.is_out_of_turn(command, meaning.player):
            return "act", "whose_turn", self.host.obey("whose_turn", None)
        if meaning.intent.asks:
            return self._ask(_Question(meaning.intent.asks, meaning.intent.answered_in))
        late = meaning.intent.scope in _ANSWER_SCOPES and now >= self._expecting_until
        if late or not heard.clear:
            return self._confirm(meaning)
        if decide(heard)[0] == "ask" and not self._goes_without_asking(meaning, question):
            return self._confirm(meaning)
        return self._obey(meaning)

    def _goes_without_asking(self, meaning: Meaning, question: _Question | None) -> bool:
        if meaning.command not in CONFIRMATIONS:
            return question is not None  # it corrects the question, not a move already made
        repeated = question and question.about and question.about.command == meaning.command
        return bool(repeated) or not self._has_something_to_lose(meaning)

    def _has_something_to_lose(self, meaning: Meaning) -> bool:
        return meaning.command == "quit" or self.host.mid_game

    def _ask(self, question: _Question) -> _Outcome:
        self._question = question
        guess = question.about.command if question.about else None
        return "ask", guess, Reply(question.text, (QUESTION,))

    def _confirm(self, meaning: Meaning) -> _Outcome:
        command = meaning.command
        if command in ("yes", "no"):  # to the game's own question
            return "ask", command, Reply(self.host.scene.reminder(), (QUESTION,))
        if command in CONFIRMATIONS and self._has_something_to_lose(meaning):
            return self._ask(_Question(CONFIRMATIONS[command], about=meaning))
        words = re.sub(r"\d+", lambda digits: cardinal(int(digits[0])), meaning.gist)
        # A correction may come when the turn has passed, so say whose move it would be.
        turn = self.host.scene.reminder() if meaning.intent.unsure else ""
        return self._ask(_Question(sentences(turn, f"Вы сказали: {words}?"), about=meaning))

    def _answer(self, command: Command, question: _Question) -> _Outcome:
        if command == "no":
            return "act", command, Reply(sentences("Хорошо.", self.host.scene.reminder()))
        if command == "yes" and question.about:
            return self._obey(question.about)
        return self._ask(question)

    def _obey(self, meaning: Meaning) -> _Outcome:
        if meaning.command.startswith("wake_word"):
            self._wake_word = None
        return "act", meaning.command, self.host.obey(meaning.command, meaning.player)

    def _exchange(self, heard: str | None, outcome: _Outcome, now: float) -> Exchange:
        decision, _, reply = outcome
        if decision != "ignore":
            self._expecting_until = now + len(reply.say) / _LETTERS_A_SECOND + QUESTION_SECONDS
        if (match := self.host.scene.match) is None:
            return Exchange(heard, *outcome)
        names, standing = [seat.name for seat in match.table.seats], match.standing
        turn = None if standing.turn is None else names[standing.turn]
        winners = tuple(names[player] for player in standing.winners)
        return Exchange(heard, *outcome, turn, match.over, winners)
