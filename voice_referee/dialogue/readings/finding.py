"""Lists what a phrase could mean, the most exact reading first. It decides nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from voice_referee.dialogue.evening.addressing import Attention, Footing
from voice_referee.dialogue.evening.pending import AboutRequest
from voice_referee.dialogue.evening.scenes import FINISHED
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.commands import COMMANDS
from voice_referee.dialogue.heard import Heard, Transcript
from voice_referee.dialogue.readings import afterthoughts
from voice_referee.dialogue.readings.codes import code_in
from voice_referee.dialogue.readings.first_person import about_the_speaker
from voice_referee.dialogue.readings.placing import placed
from voice_referee.dialogue.readings.reading import Reading, Source
from voice_referee.dialogue.readings.stance import stance_of
from voice_referee.dialogue.readings.wagers import wager_in
from voice_referee.dialogue.readings.wishes import several_moves, several_wishes
from voice_referee.language.grammar import Intent, Meaning
from voice_referee.language.library import Context, grammar_for
from voice_referee.language.reader.guessing import Guess, reader
from voice_referee.language.reader.misgivings import Misgiving
from voice_referee.language.stance import (
    begins_with_an_order,
    has_a_verb,
    is_plan,
    names_a_choice,
    taken_back,
)
from voice_referee.language.typed import with_a_slip_mended
from voice_referee.language.unfinished import telling_words
from voice_referee.language.words import split_words

# How many times likelier than usual table talk is.
_TALK_ODDS = {Attention.ALONE: 0.4, Attention.ASKED: 0.25, Attention.CALLED: 0.02}
_TALK_ODDS_IN_A_PAUSE = 3.0
_A_POOR_FIT, _MOST_RHYMES = 0.3, 8  # a share below which no reading is even asked about
_PLAINLY_TALK = 0.2  # the chance that a phrase is for the referee


def readings_of(
    heard: Heard, state: DialogueState, context: Context, footing: Footing
) -> tuple[Reading, ...]:
    finder, grammar = _Finder(state, context, footing), grammar_for(context)
    words = Reading(heard.text, Source.GRAMMAR, None, heard.confidence)
    if not state.paused and (code := code_in(heard, state.pending, context.typed)):
        called = grammar.calls(heard.text)
        return (finder.meaning(replace(words, text=code.gist, heard=1.0, called=called), code),)
    if heard.meaning:
        return (finder.meaning(words, heard.meaning), *finder.free(heard.transcripts))
    refusal = grammar.parse("нет") if grammar.refuses(heard.text) else None
    if refusal and isinstance(state.pending, AboutRequest):
        rest = tuple(split_words(heard.text)[1:])
        return (finder.meaning(replace(words, unexplained=rest), refusal),)
    mended = with_a_slip_mended(grammar, heard.text) if context.typed else None
    return (
        *([finder.meaning(words, mended, Misgiving.SLIP)] if mended else []),
        *finder.free(heard.transcripts),
    )


@dataclass(frozen=True)
class _Finder:
    state: DialogueState
    context: Context
    footing: Footing

    def meaning(self, words: Reading, meaning: Meaning, *misgivings: Misgiving) -> Reading:
        meaning = afterthoughts.as_meant(meaning, words.text, self.state)
        meaning = about_the_speaker(meaning, self.footing.voice, self.state)
        order, more = placed(meaning, self.state, in_time=bool(self.footing.awaited))
        more.update(stance_of(words, order, grammar_for(self.context)))
        called = words.called or meaning.woken or self.footing.attention is Attention.CALLED
        return replace(
            words, order=order, misgivings=frozenset((*misgivings, *more)), called=called
        )

    def free(self, transcripts: tuple[Transcript, ...]) -> Iterator[Reading]:
        if not transcripts:
            return
        (text, confidence), *runners_up = transcripts
        attention = Attention.CALLED if self._calls(text) else self.footing.attention
        called = attention is Attention.CALLED
        words = Reading(text, Source.READER, None, confidence, called=called)
        guess, context = self._guess(text, attention), self.context
        # The answer to «как вас зовут?» may be a name that no recognizer's list has.
        if (called or attention is Attention.ASKED) and (named := grammar_for(context).parse(text)):
            yield self.meaning(words, named, Misgiving.UNLISTED_NAME)
        yield from self._taken_back(words, attention)
        if wishes := several_wishes(text, context, guess):
            found = replace(words, share=wishes.sureness, unexplained=wishes.unexplained)
            yield self.meaning(found, wishes.meaning, *wishes.misgivings)
        elif moves := several_moves(text, context, guess):
            yield self.meaning(words, moves, Misgiving.PIECED_TOGETHER)
        if (guess.unexplained or guess.share < _A_POOR_FIT) and (wager := wager_in(text, context)):
            yield self.meaning(words, wager)
        words = replace(words, for_referee=guess.for_referee)
        yield from self._guessed(words, guess)
        aside = [Misgiving.FOR_THE_DRIVER] * (self.footing.paused and _sounds_like_a_move(guess))
        # «Пусть мир будет пять» makes no sense. The recognizer's next reading may have «мин».
        others = [(it.text, self._guess(it.text, attention)) for it in runners_up]
        if guess.share < _A_POOR_FIT:
            rhymes = islice(reader().misheard(text, guess.intent), _MOST_RHYMES)
            mended = ((it, self._guess(it, attention)) for it in rhymes)
            others += [(it, its_guess) for it, its_guess in mended if not its_guess.unexplained]
        for other, next_guess in others:
            for_referee = min(guess.for_referee, next_guess.for_referee)
            next_words = replace(words, text=other, for_referee=for_referee)
            yield from self._guessed(next_words, next_guess, Misgiving.RUNNER_UP, *aside)
        nearest = guess.intent if guess.for_referee >= 0.5 else ""
        plan = [Misgiving.PLAN] * is_plan(text, grammar_for(context))
        misgivings = frozenset((*guess.misgivings, *plan, *aside))
        yield replace(words, nearest=nearest, misgivings=misgivings)

    def _guessed(self, words: Reading, guess: Guess, *misgivings: Misgiving) -> Iterator[Reading]:
        if not (meaning := guess.meaning):
            return
        own = set(guess.misgivings)
        if COMMANDS[meaning.command.split()[0]].in_turn:
            meaning = replace(meaning, player=guess.subject)
        else:
            own.discard(Misgiving.REPORTS)  # «Гриша тоже играет» is rightly about somebody else
        words = replace(words, share=guess.share, unexplained=guess.unexplained)
        yield self.meaning(words, meaning, *own, *misgivings)

    def _taken_back(self, words: Reading, attention: Attention) -> Iterator[Reading]:
        """«Взрываю справа, отмена» does nothing. «Ой, нет» after a move offers to undo it."""
        grammar = grammar_for(self.context)
        if offer := afterthoughts.offer(words.text, self.state, self.footing, grammar):
            yield self.meaning(words, offer)
        before, after = taken_back(words.text) or ("", "")
        if not telling_words(before, grammar) or names_a_choice(after, self.context.players):
            return  # with another side or number, it is a correction
        exact = grammar.parse(before)
        guess = Guess(exact, 1.0, 1.0) if exact else self._guess(before, attention)
        # «Ямы не надо» takes nothing back: its first half is no wish by itself.
        is_whole = exact or not after.startswith(("не ", "нет")) or has_a_verb(before)
        if guess.meaning and is_whole:
            dropped = Meaning("drop", Intent("drop", 0, "", topic="taken_back"), None, False, "")
            yield self.meaning(replace(words, for_referee=guess.for_referee), dropped)

    def _guess(self, text: str, attention: Attention) -> Guess:
        odds = _TALK_ODDS.get(attention, 1) * (_TALK_ODDS_IN_A_PAUSE if self.footing.paused else 1)
        return reader().guess(text, self.context, odds, self._has_a_use)

    def _calls(self, text: str) -> bool:
        """«Ведущий сказал, что там стена» has the wake word, and is talk."""
        if not grammar_for(self.context).calls(text):
            return False
        guess = reader().guess(text, self.context)
        tells_of_it = Misgiving.REPORTS in guess.misgivings and not begins_with_an_order(text)
        return not tells_of_it or guess.for_referee >= _PLAINLY_TALK

    def _has_a_use(self, meaning: Meaning) -> bool:
        """Between games there is nothing to go on with, and a move is talk or corrects the last."""
        if meaning.command == "resume":
            return "common.setup" not in self.context.scopes
        in_turn = COMMANDS[meaning.command.split()[0]].in_turn
        return FINISHED not in self.context.scopes or meaning.corrects or not in_turn


def _sounds_like_a_move(guess: Guess) -> bool:
    policy = COMMANDS.get(guess.intent.split()[0])
    return policy is None or policy.in_turn
