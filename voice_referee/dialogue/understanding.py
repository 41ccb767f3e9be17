"""What to make of a phrase that the grammar rejects. It knows the scene, and no secret."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from voice_referee.dialogue.decision import is_worth_an_answer
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import FINISHED, PAUSED
from voice_referee.dialogue.handlers.commands import COMMANDS, Policy, Stakes
from voice_referee.dialogue.heard import ACT_ABOVE, DOUBTFUL, Heard
from voice_referee.dialogue.readings.wishes import several_moves, several_wishes
from voice_referee.language.grammar import Meaning
from voice_referee.language.library import Context, grammar_for
from voice_referee.language.reader.reading import Reading, reader
from voice_referee.language.words import split_words


class Attention(Enum):
    """Why the referee might think that a phrase is for him, apart from its words."""

    UNWANTED = auto()  # he was told not to butt in, or to wait for his name
    NONE = auto()
    ALONE = auto()  # one person plays, so there is less table talk
    ASKED = auto()  # it is the first thing said after his question
    CALLED = auto()  # by the wake word


class Bars(NamedTuple):
    """How sure the reader must be. benchmarks/reader.py shows what these give."""

    for_referee: float  # to answer at all
    share: float  # to take the likeliest command for the one meant
    sureness: float  # of both, to do it without asking


BARS = {
    Stakes.NONE: Bars(0.7, 0.4, 0.0),
    Stakes.WISH: Bars(0.7, 0.5, 0.55),
    Stakes.GAME: Bars(0.7, 0.5, 0.9),
}
# From this chance that a phrase is for the referee, a failure gets guidance.
GUIDED = {Attention.NONE: 0.85, Attention.ALONE: 0.85, Attention.ASKED: 0.5, Attention.CALLED: 0.0}
_TALK_ODDS = {
    Attention.NONE: 1.0,
    Attention.ALONE: 0.4,
    Attention.ASKED: 0.25,
    Attention.CALLED: 0.02,
}
_TALK_ODDS_IN_A_PAUSE = 3.0
_EXPECTING = (Attention.ASKED, Attention.CALLED)
LIKELY = 0.5  # that a phrase is for the referee, for its nearest command to be worth naming
_PLAINLY_TALK = 0.2
_ENOUGH_IF_HARMLESS = 0.65  # of a recognizer's confidence
_FEW_WORDS, _SURE_OF_FEW_WORDS = 2, 0.7
_SETUP = "common.setup"


class Understood(NamedTuple):
    heard: Heard  # with a meaning, if one was found
    puzzle: Reading | None = None  # of a phrase that was for the referee, and is not understood


def understand(heard: Heard, context: Context, attention: Attention = Attention.NONE) -> Understood:
    if heard.meaning or not heard.text:
        return Understood(_with_doubt_settled(_by_its_stakes(heard), context, attention))
    grammar, paused = grammar_for(context), PAUSED in context.scopes
    if heard.plausible and grammar.calls(heard.text) and not _is_about_him(heard.text, context):
        attention = Attention.CALLED
    called, expected = attention is Attention.CALLED, attention in _EXPECTING
    if attention is Attention.UNWANTED or not heard.plausible:
        return Understood(heard, Reading() if called else None)

    # The answer to «как вас зовут?» may be a name that no recognizer's list has.
    if expected and (named := grammar.parse(heard.text)):
        return _found(heard, named, sure=False, called=called)
    talk_odds = _TALK_ODDS[attention] * (_TALK_ODDS_IN_A_PAUSE if paused else 1)
    reading = reader().read(heard.text, context, talk_odds, lambda each: _applies(each, context))
    if not expected and _is_stray(heard, reading):
        return Understood(heard)
    if found := _read(heard, reading, context, called):
        return found
    # A pause is for talking to the driver, so there «направо» gets no word. Other commands are
    # out of place in it, which has already counted against them.
    overheard = paused and not called and _sounds_like_a_move(reading)
    if overheard or reading.for_referee < min(GUIDED[attention], LIKELY if paused else 1):
        return Understood(heard)
    guess = _offered(heard, reading, called) or _misheard(heard, context, attention)
    return guess or Understood(heard, reading)


def _read(heard: Heard, reading: Reading, context: Context, called: bool) -> Understood | None:
    """None if the reading does not clear the bars."""
    if wishes := several_wishes(heard.text, context, reading):
        sure = "start" not in wishes.commands or (heard.clear and not wishes.guessed)
        return _found(heard, wishes, sure, called)
    if moves := several_moves(heard.text, context, reading):
        return _found(heard, moves, sure=False, called=called)
    if not (meaning := reading.meaning):
        return None
    # Half a command only leads to a question.
    stakes = Stakes.NONE if meaning.intent.asks else _policy(meaning).stakes
    hedged = reading.ambiguous or (reading.reports and _policy(meaning).in_turn)
    bars, risky = BARS[stakes], stakes is Stakes.GAME and (hedged or not heard.clear)
    if reading.for_referee < bars.for_referee or reading.share < bars.share:
        return None
    return _found(heard, meaning, reading.sureness >= bars.sureness and not risky, called)


def _offered(heard: Heard, reading: Reading, called: bool) -> Understood | None:
    """A weak guess, put as a question: «да» is less to say than the command again."""
    if not (reading.meaning and reading.fits and reading.for_referee >= LIKELY):
        return None
    guess = _found(heard, reading.meaning, sure=False, called=called)
    return guess if is_worth_an_answer(guess.heard) else None


def _misheard(heard: Heard, context: Context, attention: Attention) -> Understood | None:
    """«Пусть мир будет пять» makes no sense, and the recognizer's next reading has «мин»."""
    for text in heard.runners_up:
        read = understand(replace(heard, text=text, runners_up=()), context, attention).heard
        if is_worth_an_answer(guess := replace(read, confidence=DOUBTFUL)):
            return Understood(guess)
    return None


def _by_its_stakes(heard: Heard) -> Heard:
    """Answering a likely «чей ход» takes no longer than asking whether it was said."""
    meaning = heard.meaning
    if meaning is None or meaning.intent.asks or _policy(meaning).stakes is not Stakes.NONE:
        return heard
    likely = heard.confidence >= _ENOUGH_IF_HARMLESS
    return replace(heard, confidence=max(heard.confidence, ACT_ABOVE)) if likely else heard


def _with_doubt_settled(heard: Heard, context: Context, attention: Attention) -> Heard:
    """The grammar doubts «говори громче» in «говори громче, мотор шумит». The reader does not."""
    if not (heard.meaning and heard.transcript) or _policy(heard.meaning).stakes is Stakes.GAME:
        return heard
    read = understand(heard.transcript, context, attention).heard
    agrees = read.meaning and read.clear and heard.meaning.command in read.meaning.commands
    return replace(read, acoustics=heard.acoustics) if agrees else heard


def _is_stray(heard: Heard, reading: Reading) -> bool:
    """Any word that is heard badly is near some command."""
    terse = len(split_words(heard.text)) <= _FEW_WORDS
    return terse and not heard.clear and reading.sureness < _SURE_OF_FEW_WORDS


def _is_about_him(text: str, context: Context) -> bool:
    """«Ведущий сказал, что там стена» has the wake word, and is talk."""
    reading = reader().read(text, context)
    return reading.reports and reading.for_referee < _PLAINLY_TALK


def _sounds_like_a_move(reading: Reading) -> bool:
    policy = COMMANDS.get(reading.intent.split()[0])
    return policy is None or policy.in_turn


def _found(heard: Heard, meaning: Meaning, sure: bool, called: bool) -> Understood:
    meaning, confidence = replace(meaning, woken=called), 1.0 if sure else DOUBTFUL
    return Understood(Heard(heard.text, meaning, confidence, acoustics=heard.acoustics))


def _applies(meaning: Meaning, context: Context) -> bool:
    """Between games there is nothing to go on with, and a move is talk, or corrects the last."""
    if meaning.command == "resume":
        return _SETUP not in context.scopes
    return FINISHED not in context.scopes or meaning.corrects or not _policy(meaning).in_turn


def _policy(meaning: Meaning) -> Policy:
    return COMMANDS[Request.meant_by(meaning).verb]
