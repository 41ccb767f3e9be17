"""The one way in for every front end."""

import itertools
import math
import random
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Self

from voice_referee.dialogue import narration
from voice_referee.dialogue.commands import COMMANDS, Effect
from voice_referee.dialogue.decision import Outcome, is_worth_an_answer, respond
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.guidance import guidance
from voice_referee.dialogue.handlers import dictation, play
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.interference import Interference
from voice_referee.dialogue.just_before import JustBefore
from voice_referee.dialogue.pending import (
    QUESTION_SECONDS,
    AboutRequest,
    MoreToTell,
    Pending,
    RulesQuestion,
)
from voice_referee.dialogue.reply import QUESTION, SILENCE, Exchange, Reply
from voice_referee.dialogue.request import Request
from voice_referee.dialogue.saving.memory import MemoryStore
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.scenes import Stage, answer_scopes
from voice_referee.dialogue.settings import Settings
from voice_referee.dialogue.situation import Situation
from voice_referee.dialogue.state import DialogueState
from voice_referee.dialogue.understanding import Attention, understand
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Command
from voice_referee.language.grammar import Grammar, Intent
from voice_referee.language.library import Context, grammar_for
from voice_referee.language.reader.reading import Reading
from voice_referee.language.typed import parse_typed

# How long the wake word holds when a pause follows it.
_AWAKE_SECONDS = 8.0
# After so many answers to its question that made no sense, the referee takes the rest for talk.
_MOST_FAILURES = 2
_IGNORED = Outcome("ignore", None, SILENCE)


class Session:
    """An evening with the referee: lines and utterances go in, and exchanges come out.

    It has no clock. `now` is in seconds from any fixed moment, and a question's time starts to run
    at `speech_ended`. If that is never called, as in typed play, nothing lapses.
    """

    def __init__(
        self,
        saves: Saves,
        draft: Draft | None = None,
        seeds: Iterable[int] | None = None,
        wake_word: bool | None = None,
        stopwatch: Callable[[], float] | None = None,
    ) -> None:
        """`draft` is the next game to set up, and `wake_word` overrides the setting.

        With a `stopwatch` that counts seconds, slow computer players do not hold a reply up: their
        moves are left for `go_on`. With none, every reply has them all.
        """
        seeds = itertools.count(random.SystemRandom().getrandbits(48)) if seeds is None else seeds
        ordered = None if draft == Draft() else draft
        self._state = DialogueState(saves, iter(seeds), stopwatch, wake_word, ordered=ordered)
        self._awake_until = -math.inf
        self._computers_stopped = False  # by a failed save, until somebody speaks
        self._question_is_fresh = False  # nothing has been said since the referee asked it
        self._failures = 0  # phrases in a row that got guidance
        self._just_before, self._interference = JustBefore(), Interference()

    @classmethod
    def in_memory(cls, seed: int | None = None, draft: Draft | None = None) -> Self:
        """A session that needs no files, sound or speech model."""
        return cls(Saves(MemoryStore()), draft, None if seed is None else itertools.count(seed))

    @property
    def settings(self) -> Settings:
        return self._state.saves.settings

    @property
    def leaving(self) -> bool:
        """The players have asked the referee to switch off."""
        return self._state.leaving

    @property
    def computers_to_move(self) -> bool:
        state = self._state
        held = state.paused or state.leaving or self._computers_stopped
        if held or state.scene.stage is not Stage.PLAYING:
            return False
        return state.match.computer_to_move and not (self.watching and state.pending)

    @property
    def watching(self) -> bool:
        """Computers play alone. Live, call `go_on` only once the last move has been heard out."""
        match = self._state.scene.match
        return match is not None and match.watched and not match.over

    def open(self, start_at_once: bool = False) -> Exchange:
        """The greeting. Raises `RefusalError` if a game was to start at once and cannot."""
        reply = dictation.greet(self._state, start_at_once)
        if self._state.needs_wake_word:
            reply = reply.saying(reply.say, "Каждую команду начинайте со слова «ведущий».")
        self._state.last_reply = reply
        return self._answered(None, Outcome("act", None, reply))

    def grammar(self, now: float = 0.0, typed: bool = False) -> Grammar:
        """What may be said now. It depends on nothing secret."""
        return grammar_for(self._context(now, typed))

    def read(self, line: str, now: float = 0.0) -> Exchange:
        """Takes a typed line. It needs no wake word, and gets advice where speech gets silence."""
        heard = Heard(line, parse_typed(self.grammar(now, typed=True), line))
        return self._with_advice(self._take(heard, now, typed=True))

    def hear(self, heard: Heard, now: float = 0.0) -> Exchange:
        """Takes an utterance that was recognized with `grammar(now)`."""
        return self._with_advice(self._take(heard, now, typed=False), heard)

    def press(self, command: Command, label: str = "") -> Exchange:
        """Takes a command from a button. It is never in doubt, and never comes too late."""
        state, request = self._state, Request.parse(command)
        self._computers_stopped, self._failures = False, 0
        state.paused &= COMMANDS[request.verb].pending is Effect.KEEPS
        outcome = respond(state, request, Intent(command, 0, ""), clear=True, late=False)
        return self._with_advice(self._answered(label or command, outcome))

    def call(self, now: float) -> None:
        """A button does what the wake word does: the next phrase is for the referee."""
        self._awake_until = now + _AWAKE_SECONDS

    def go_on(self) -> Exchange:
        """More computer moves, to follow the last reply. Call it while `computers_to_move`."""
        state = self._state
        if not self.computers_to_move:
            return self._exchange(None, _IGNORED)
        try:
            reply = play.play_on(state, state.match, since=len(state.match.states))
        except RefusalError as refusal:
            reply, self._computers_stopped = Reply(refusal.say), True
        state.last_reply = reply if state.match.watched else state.last_reply.then(reply)
        if not isinstance(state.pending, AboutRequest):  # or a lapsed question would open again
            self._await_answer()
        return self._exchange(None, Outcome("act", None, reply))

    def speech_ended(self, now: float) -> None:
        """The last reply has been said, or cut short."""
        pending = self._state.pending
        if pending and pending.deadline == math.inf:
            self._state.pending = replace(pending, deadline=now + QUESTION_SECONDS)
        elif pending and self.watching and now >= pending.deadline:
            self._state.pending = None  # it has held the computers up long enough
        if self._awake_until == math.inf:
            self._awake_until = now + _AWAKE_SECONDS

    def situation(self) -> Situation:
        """For a screen."""
        return Situation.of(self._state)

    def likely_sentences(self) -> list[str]:
        """For a voice to get ready. They come from public knowledge alone."""
        match = self._state.scene.match
        return narration.likely_sentences(match, self.settings.brief) if match else []

    def recap(self) -> str:
        """Where things stand, for players who have been cut off. Nothing during a pause."""
        return "" if self._state.paused else self._state.scene.recap()

    def _take(self, heard: Heard, now: float, typed: bool) -> Exchange:
        if heard.meaning is None and isinstance(self._pending(now), AboutRequest):
            heard = self._as_refusal(heard, now)
        context, attention = self._context(now, typed), self._attention(now, typed)
        heard, puzzle = understand(heard, context, attention)
        grammar = grammar_for(context)
        exchange = self._answer(self._just_before.weighed(heard, grammar), puzzle, now, typed)
        self._just_before.note(heard, grammar, exchange.decision, exchange.commands)
        return exchange

    def _answer(self, heard: Heard, puzzle: Reading | None, now: float, typed: bool) -> Exchange:
        state, pending = self._state, self._pending(now)
        if heard.text:
            self._question_is_fresh = False
        if not (meaning := heard.meaning) or not is_worth_an_answer(heard):
            return self._not_understood(heard.text, puzzle, now, typed)
        if not typed and not self._addressed(heard, now):
            return self._exchange(heard.text, _IGNORED)
        state.pending, self._computers_stopped, self._failures = pending, False, 0
        late = pending is None or now >= pending.deadline
        outcome = respond(state, Request.meant_by(meaning), meaning.intent, heard.clear, late)
        self._awake_until = math.inf if outcome.command == "listen" else -math.inf
        return self._answered(heard.text, outcome)

    def _with_advice(self, exchange: Exchange, spoken: Heard | None = None) -> Exchange:
        state = self._state
        self._interference.note(exchange, spoken)
        # A front end that overrides the wake word has a key for it, and a question comes first.
        needless = state.needs_wake_word or state.wake_word is not None or state.leaving
        untimely = state.paused or state.strict or isinstance(state.pending, AboutRequest)
        if needless or untimely or not (advice := self._interference.take_advice()):
            return exchange
        state.last_reply = state.last_reply.saying(state.last_reply.say, advice)
        if exchange.decision == "ignore":
            return replace(exchange, decision="ask", reply=Reply(advice), unasked=True)
        return replace(exchange, reply=exchange.reply.saying(exchange.reply.say, advice))

    def _not_understood(
        self, text: str, puzzle: Reading | None, now: float, typed: bool
    ) -> Exchange:
        if not puzzle and not (typed and text.strip()):
            return self._exchange(text, _IGNORED)
        state = replace(self._state, pending=self._pending(now))
        words = guidance(state, self._context(now), puzzle or Reading(), self._failures)
        self._failures += 1
        if not puzzle:
            return replace(self._exchange(text, _IGNORED), advice=words)
        self._state.pending, self._awake_until = state.pending, -math.inf
        self._await_answer()
        self._question_is_fresh &= self._failures < _MOST_FAILURES
        return self._exchange(text, Outcome("ask", None, Reply(words, (QUESTION,))))

    def _context(self, now: float, typed: bool = False) -> Context:
        state, pending = self._state, self._pending(now)
        wake = ("common.wake",) if state.needs_wake_word else ()
        scopes = dict.fromkeys((*(pending.answers if pending else ()), *state.scopes, *wake))
        return Context(tuple(scopes), tuple(seat.name for seat in state.seats), typed)

    def _attention(self, now: float, typed: bool) -> Attention:
        state, pending = self._state, self._state.pending
        if now < self._awake_until:
            return Attention.CALLED
        if self._question_is_fresh and pending and now < pending.deadline:
            return Attention.ASKED
        if state.strict or (state.needs_wake_word and not typed):
            return Attention.UNWANTED
        people = sum(seat.level is None for seat in state.seats)
        return Attention.ALONE if people == 1 else Attention.NONE

    def _pending(self, now: float) -> Pending | None:
        pending = self._state.pending
        return pending if pending and (pending.lasting or now < pending.deadline) else None

    def _as_refusal(self, heard: Heard, now: float) -> Heard:
        """«Нет, я ещё поиграю» closes a question, or the next «да» in the car would answer it."""
        grammar = self.grammar(now)
        return Heard(heard.text, grammar.parse("нет")) if grammar.refuses(heard.text) else heard

    def _addressed(self, heard: Heard, now: float) -> bool:
        """A word that the referee has asked for needs no wake word."""
        state, pending, meaning = self._state, self._state.pending, heard.meaning
        assert meaning is not None
        needs_name = state.needs_wake_word or (state.strict and not heard.clear)
        if not needs_name or state.paused or meaning.woken or now < self._awake_until:
            return True
        return bool(pending and now < pending.deadline and meaning.intent.scope in pending.answers)

    def _answered(self, heard: str | None, outcome: Outcome) -> Exchange:
        self._await_answer()
        exchange = self._exchange(heard, outcome)
        while self.computers_to_move and not self._state.stopwatch:
            exchange = exchange.continued(self.go_on())
        return exchange

    def _await_answer(self) -> None:
        """After a reply, what is pending waits for its end. If nothing is, the rules may ask."""
        state, match = self._state, self._state.scene.match
        if state.pending and not isinstance(state.pending, RulesQuestion):
            state.pending = replace(state.pending, deadline=math.inf)
        else:
            answers = answer_scopes(match) if match and not state.paused else ()
            state.pending = RulesQuestion(answers=answers) if answers else None
        self._question_is_fresh = not isinstance(state.pending, MoreToTell | None)

    def _exchange(self, heard: str | None, outcome: Outcome) -> Exchange:
        decision, command, reply, later = outcome
        exchange = Exchange(heard, decision, command, reply, later=later)
        if (match := self._state.scene.match) is None:
            return exchange
        names, standing = [seat.name for seat in match.table.seats], match.standing
        turn = None if standing.turn is None else names[standing.turn]
        winners = tuple(names[player] for player in standing.winners)
        return replace(exchange, turn=turn, over=match.over, winners=winners)
