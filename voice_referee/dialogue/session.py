"""The one way in for every front end."""

import itertools
import math
import random
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Self

from voice_referee.dialogue.answering.guidance import guidance
from voice_referee.dialogue.answering.interference import Interference
from voice_referee.dialogue.decision import Outcome, is_worth_an_answer, respond
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.evening.addressing import Addressing
from voice_referee.dialogue.evening.pending import QUESTION_SECONDS, AboutRequest, RulesQuestion
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import Stage, answer_scopes
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers import dictation, play
from voice_referee.dialogue.handlers.commands import COMMANDS, Effect
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.just_before import JustBefore
from voice_referee.dialogue.reply import QUESTION, SILENCE, Exchange, Reply
from voice_referee.dialogue.saving.memory import MemoryStore
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.settings import Settings
from voice_referee.dialogue.situation import Situation
from voice_referee.dialogue.telling import narration
from voice_referee.dialogue.understanding import understand
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Command
from voice_referee.language.grammar import Grammar, Intent
from voice_referee.language.library import grammar_for
from voice_referee.language.reader.reading import Reading
from voice_referee.language.typed import parse_typed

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
        self._computers_stopped = False  # by a failed save, until somebody speaks
        self._addressing, self._interference = Addressing(), Interference()
        self._just_before = JustBefore()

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
        return grammar_for(self._state.context(now, typed))

    def read(self, line: str, now: float = 0.0) -> Exchange:
        """Takes a typed line. It needs no wake word, and gets advice where speech gets silence."""
        heard = Heard(line, parse_typed(self.grammar(now, typed=True), line))
        return self._interference.advised(self._state, self._take(heard, now, typed=True))

    def hear(self, heard: Heard, now: float = 0.0) -> Exchange:
        """Takes an utterance that was recognized with `grammar(now)`."""
        return self._interference.advised(self._state, self._take(heard, now, typed=False), heard)

    def press(self, command: Command, label: str = "") -> Exchange:
        """Takes a command from a button. It is never in doubt, and never comes too late."""
        state, request = self._state, Request.parse(command)
        self._computers_stopped, self._addressing.failures = False, 0
        state.paused &= COMMANDS[request.verb].pending is Effect.KEEPS
        outcome = respond(state, request, Intent(command, 0, ""), clear=True, late=False)
        return self._interference.advised(state, self._answered(label or command, outcome))

    def call(self, now: float) -> None:
        """A button does what the wake word does: the next phrase is for the referee."""
        self._addressing.note_call(now)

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
        self._addressing.note_reply_ended(now)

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
        state = self._state
        if heard.meaning is None and isinstance(state.pending_at(now), AboutRequest):
            heard = self._as_refusal(heard, now)
        context = state.context(now, typed)
        heard, puzzle = understand(heard, context, self._addressing.attention(state, now, typed))
        grammar = grammar_for(context)
        exchange = self._answer(self._just_before.weighed(heard, grammar), puzzle, now, typed)
        self._just_before.note(heard, grammar, exchange.decision, exchange.commands)
        return exchange

    def _answer(self, heard: Heard, puzzle: Reading | None, now: float, typed: bool) -> Exchange:
        state, pending = self._state, self._state.pending_at(now)
        if heard.text:
            self._addressing.note_words()
        if not (meaning := heard.meaning) or not is_worth_an_answer(heard):
            return self._not_understood(heard.text, puzzle, now, typed)
        if not typed and not self._addressing.admits(state, heard, now):
            return self._exchange(heard.text, _IGNORED)
        state.pending, self._computers_stopped = pending, False
        late = pending is None or now >= pending.deadline
        outcome = respond(state, Request.meant_by(meaning), meaning.intent, heard.clear, late)
        self._addressing.note_command(only_a_call=outcome.command == "listen")
        return self._answered(heard.text, outcome)

    def _not_understood(
        self, text: str, puzzle: Reading | None, now: float, typed: bool
    ) -> Exchange:
        if not puzzle and not (typed and text.strip()):
            return self._exchange(text, _IGNORED)
        state = replace(self._state, pending=self._state.pending_at(now))
        words = guidance(state, state.context(now), puzzle or Reading(), self._addressing.failures)
        self._addressing.failures += 1
        if not puzzle:
            return replace(self._exchange(text, _IGNORED), advice=words)
        self._state.pending = state.pending
        self._await_answer()
        self._addressing.note_guidance()
        return self._exchange(text, Outcome("ask", None, Reply(words, (QUESTION,))))

    def _as_refusal(self, heard: Heard, now: float) -> Heard:
        """«Нет, я ещё поиграю» closes a question, or the next «да» in the car would answer it."""
        grammar = self.grammar(now)
        return Heard(heard.text, grammar.parse("нет")) if grammar.refuses(heard.text) else heard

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
        self._addressing.note_reply(state.pending)

    def _exchange(self, heard: str | None, outcome: Outcome) -> Exchange:
        decision, command, reply, later = outcome
        exchange = Exchange(heard, decision, command, reply, later=later)
        if (match := self._state.scene.match) is None:
            return exchange
        names, standing = [seat.name for seat in match.table.seats], match.standing
        turn = None if standing.turn is None else names[standing.turn]
        winners = tuple(names[player] for player in standing.winners)
        return replace(exchange, turn=turn, over=match.over, winners=winners)
