"""The one way in for every front end."""

import itertools
import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Self

from voice_referee.dialogue.answering import respond
from voice_referee.dialogue.answering.guidance import guidance
from voice_referee.dialogue.answering.interference import Interference
from voice_referee.dialogue.answering.remembering import remember
from voice_referee.dialogue.answering.respond import Outcome
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.evening.addressing import Addressing
from voice_referee.dialogue.evening.pending import (
    QUESTION_SECONDS,
    AboutRequest,
    Pending,
    RulesQuestion,
    after_other_words,
)
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import Stage, answer_scopes
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.evening.voices import WELL_KNOWN
from voice_referee.dialogue.garbage import collect_if_due
from voice_referee.dialogue.handlers import codes, dictation, games, giving, play
from voice_referee.dialogue.handlers.commands import COMMANDS, Effect
from voice_referee.dialogue.handlers.voyage import VoyageOverError, sail
from voice_referee.dialogue.heard import Doubt, Heard
from voice_referee.dialogue.judging.judge import judge
from voice_referee.dialogue.judging.thresholds import thresholds
from voice_referee.dialogue.judging.verdict import Case, Verdict
from voice_referee.dialogue.readings.finding import readings_of
from voice_referee.dialogue.reply import QUESTION, SILENCE, Exchange, Reply
from voice_referee.dialogue.saving.memory import MemoryStore
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.settings import Settings
from voice_referee.dialogue.situation import Situation
from voice_referee.dialogue.telling import narration
from voice_referee.dialogue.voiceprint import Voiceprint
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices, Command, Drawing
from voice_referee.language.grammar import MOST_SIGNS, Grammar, Intent, Meaning
from voice_referee.language.library import Context, grammar_for
from voice_referee.language.reader.guessing import reader
from voice_referee.language.typed import parse_typed
from voice_referee.language.words import split_words
from voice_referee.voyage.chart import Voyage

_IGNORED = Outcome("ignore", SILENCE)
_TOO_LONG = "Строка слишком длинная. Команда должна быть короче тысячи знаков."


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
        voyage: Voyage | None = None,
    ) -> None:
        """`draft` is the next game to set up, `voyage` replaces ours, and `wake_word` the setting.

        With a `stopwatch` that counts seconds, slow computer players do not hold a reply up: their
        moves are left for `go_on`. With none, every reply has them all.
        """
        ordered = None if draft == Draft() else draft
        self._state = DialogueState(
            saves,
            None if seeds is None else iter(seeds),
            stopwatch,
            wake_word,
            ordered=ordered,
            voyage=voyage,
        )
        self._computers_stopped = False
        self._reminded_of: object = None  # the position
        self.phrases = 0  # taken so far, whatever came of them
        self._addressing, self._interference = Addressing(), Interference()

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
    def awaits_answer(self) -> bool:
        return self._state.pending is not None or self._addressing.failures > 0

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

    def open(self, start_at_once: bool = False, code: str = "") -> Exchange:
        """The greeting. Raises `RefusalError` if a game was to start at once and cannot.

        A `code` starts its maze at once, and so does a voyage of the players' own.
        """
        state = self._state
        reply = dictation.greet(state, start_at_once and not (code or state.voyage))
        if code:
            reply = codes.play(state, split_words(code))
        elif state.voyage:
            with suppress(VoyageOverError):
                reply = sail(state, Request("voyage"))
        if self._state.needs_wake_word:
            reply = reply.saying(reply.say, "Каждую команду начинайте со слова «ведущий».")
        self._state.last_reply = reply
        return self._answered(None, Outcome("act", reply))

    def open_with(self, command: Command, label: str, now: float) -> Exchange:
        """In the place of the greeting. The last game stays saved, and is not asked about."""
        state = self._state
        state.game = games.game_to_return_to(state.saves)
        state.draft = state.next_draft
        return self.press(command, label, now)

    def show_to_computer(self, maze: Drawing, rules: Choices) -> Exchange:
        """It searches the maze alone, while the people listen."""
        reply = giving.show_to_computer(self._state, maze, rules)
        self._state.last_reply, self._state.paused, self._computers_stopped = reply, False, False
        return self._answered(None, Outcome("act", reply))

    def grammar(self, now: float = 0.0, typed: bool = False) -> Grammar:
        """What may be said now. It depends on nothing secret."""
        return grammar_for(self._state.context(now, typed))

    def prepare(self, now: float = 0.0, typed: bool = False) -> None:
        """Call it once a reply is out. It does what the next phrase would otherwise wait for."""
        self.grammar(now, typed)
        reader()
        collect_if_due()

    def read(self, line: str, now: float = 0.0) -> Exchange:
        """Takes a typed line. It needs no wake word, and gets advice where speech gets silence."""
        if len(line) > MOST_SIGNS:
            return replace(self._exchange(line[:MOST_SIGNS], _IGNORED), advice=_TOO_LONG)
        meaning = parse_typed(self.grammar(now, typed=True), line)
        return self._take(Heard(line, meaning), now, typed=True)

    def hear(self, heard: Heard, now: float = 0.0) -> Exchange:
        """Takes an utterance that was recognized with `grammar(now)`."""
        return self._take(heard, now, typed=False)

    def press(self, command: Command, label: str = "", now: float = 0.0) -> Exchange:
        """Takes a command from a button. It is never in doubt, and never comes too late."""
        self._state.paused &= COMMANDS[command.split()[0]].pending is Effect.KEEPS
        meaning = Meaning(command, Intent(command, 0, ""), None, woken=False, gist="")
        self._state.tempo.now = now
        return self._take(Heard(label or command, meaning), -math.inf, typed=True)

    def learn_voice(self, name: str, prints: Iterable[Voiceprint]) -> None:
        """From a recording that is known to be of that player."""
        for each in prints:
            self._state.voices = self._state.voices.learning(name, each, weight=WELL_KNOWN)

    def call(self, now: float) -> None:
        """A button does what the wake word does: the next phrase is for the referee."""
        self._addressing.note_call(now)

    def go_on(self) -> Exchange:
        """More computer moves, to follow the last reply. Call it while `computers_to_move`."""
        state = self._state
        if not self.computers_to_move:
            return self._exchange(None, _IGNORED)
        try:
            reply = play.go_on(state)
        except RefusalError as refusal:
            reply, self._computers_stopped = Reply(refusal.say), True
        state.last_reply = reply if state.match.watched else state.last_reply.then(reply)
        if not isinstance(state.pending, AboutRequest):  # or a lapsed question would open again
            self._await(state.pending)
        return self._exchange(None, Outcome("act", reply))

    def hold_computers(self) -> None:
        """Until somebody gives a command. Their moves could not be saved either."""
        self._computers_stopped = True

    def remind(self) -> Exchange | None:
        """Call it after a long silence. It has words once for each turn, and makes no move."""
        state, match = self._state, self._state.scene.match
        waits = match and not (
            match.over or match.computer_to_move or state.paused or state.leaving
        )
        if not (match and waits) or self._reminded_of is match.states[-1]:
            return None
        self._reminded_of = match.states[-1]
        words = state.scene.reminder()
        reply = Reply(f"Напоминаю: {words[0].lower()}{words[1:]}")
        if isinstance(state.pending, AboutRequest):  # it has lapsed, and must not open again
            state.pending = None
        return self._answered(None, Outcome("act", reply, awaits=state.pending))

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

    def withdraw_question(self) -> None:
        """The players may not have heard it, so no «да» must be taken for its answer."""
        self._await(None)

    def _take(self, heard: Heard, now: float, typed: bool) -> Exchange:
        """Every phrase goes this one way: its readings, the judge's verdict, the answer."""
        state = self._state
        state.tempo.now = now if math.isfinite(now) else state.tempo.now
        self.phrases += 1
        state.pending, context = state.pending_at(now), state.context(now, typed)
        voice = state.whose(heard.voiceprint)
        footing = self._addressing.footing(state, now, typed, heard.called, voice)
        readings = readings_of(heard, state, context, footing)
        verdict = judge(Case(readings, heard.doubts, footing), thresholds())
        exchange = self._answer(heard, verdict, context)
        remember(self._addressing, verdict, exchange)
        waits, speaker = Doubt.BEFORE_REPLY in heard.doubts, voice.speaker
        exchange = replace(exchange, verdict=verdict, waits=waits, speaker=speaker)
        return self._interference.advised(state, exchange, None if typed else heard)

    def _answer(self, heard: Heard, verdict: Verdict, context: Context) -> Exchange:
        state, reading = self._state, verdict.reading
        if verdict.closes_question:
            state.pending = after_other_words(state.pending)
        if reading is None or verdict.decision == "ignore":
            advice = self._guidance(context) if context.typed and heard.text.strip() else ""
            return replace(self._exchange(heard.text, _IGNORED), advice=advice)
        if (order := reading.order) is None:
            reply = Reply(self._guidance(context, reading.nearest), (QUESTION,))
            return self._answered(reading.text, Outcome("ask", reply, awaits=state.pending))
        self._computers_stopped = False
        outcome = respond.to_an_order(state, verdict, heard)
        self._addressing.note_command(
            outcome.commands == ("listen",), moved=order.is_a_move and bool(outcome.reply.events)
        )
        return self._answered(reading.text, outcome)

    def _guidance(self, context: Context, nearest: str = "") -> str:
        words = guidance(self._state, context, nearest, self._addressing.failures)
        self._addressing.note_guidance()
        return words

    def _answered(self, heard: str | None, outcome: Outcome) -> Exchange:
        state, had_asked = self._state, isinstance(self._state.pending, AboutRequest)
        self._await(outcome.awaits)
        # Or a late «да» to the referee's own question would answer that of the rules.
        reopened = had_asked and isinstance(state.pending, RulesQuestion)
        if reopened and "?" not in (reply := outcome.reply).say:
            outcome = outcome._replace(reply=reply.saying(reply.say, state.scene.reminder()))
        if troubles := state.saves.take_troubles():
            outcome = outcome._replace(reply=outcome.reply.saying(*troubles, outcome.reply.say))
        exchange = self._exchange(heard, outcome)
        while self.computers_to_move and not self._state.stopwatch:
            exchange = exchange.continued(self.go_on())
        return exchange

    def _await(self, pending: Pending | None) -> None:
        """Its time starts when the reply ends. If nothing is awaited, the rules may ask."""
        state, match = self._state, self._state.scene.match
        if pending is None or isinstance(pending, RulesQuestion):
            answers = answer_scopes(match) if match and not state.paused else ()
            pending = RulesQuestion(answers=answers) if answers else None
        state.pending = pending and replace(pending, deadline=math.inf)
        self._addressing.note_reply(pending)

    def _exchange(self, heard: str | None, outcome: Outcome) -> Exchange:
        command, later = next(iter(outcome.commands), None), outcome.commands[1:]
        exchange = Exchange(heard, outcome.decision, command, outcome.reply, later=later)
        if (match := self._state.scene.match) is None:
            return exchange
        names, standing = [seat.name for seat in match.table.seats], match.standing
        turn = None if standing.turn is None else names[standing.turn]
        winners = tuple(names[player] for player in standing.winners)
        return replace(exchange, turn=turn, over=match.over, winners=winners)
