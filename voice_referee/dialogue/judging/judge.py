"""Act, ask or ignore. It is a pure function, and nothing else weighs evidence or doubts."""

from voice_referee.dialogue.evening.addressing import Attention, Footing
from voice_referee.dialogue.handlers.commands import COMMANDS, Stakes
from voice_referee.dialogue.heard import FAINTEST, Doubt
from voice_referee.dialogue.judging.by_voice import is_anothers_voice, is_nobodys_voice
from voice_referee.dialogue.judging.thresholds import Thresholds
from voice_referee.dialogue.judging.verdict import Case, Reason, Verdict
from voice_referee.dialogue.readings.reading import Order, Reading, Role, Source
from voice_referee.dialogue.reply import Decision
from voice_referee.language.reader.misgivings import Misgiving

# The doubts that turn an act into a question, by the stakes of the command.
_ALWAYS = {Doubt.CLIPPED, Doubt.DISPUTED, Doubt.CUT, Misgiving.RUNNER_UP, Misgiving.UNLISTED_NAME}
_IF_IT_MATTERS = _ALWAYS | {Doubt.LIKE_REPLY, Doubt.BEFORE_REPLY, Doubt.STALE}
_IF_IT_MATTERS |= {
    Misgiving.QUESTION,
    Misgiving.OTHER_MEANINGS,
    Misgiving.SLIP,
    Misgiving.OF_THE_CAR,
}
_WEIGHTY = {
    Stakes.NONE: _ALWAYS,
    Stakes.WISH: _IF_IT_MATTERS,
    Stakes.GAME: {*_IF_IT_MATTERS, *Misgiving},
}
# Unless it is said to the referee by name.
_NO_ORDER = {Misgiving.PLAN, Misgiving.OF_THE_CAR, Misgiving.FOR_THE_DRIVER}
_QUESTIONS = (Role.HALF, Role.REPLACES, Role.FINAL, Role.NO_ANSWER)
_LIKELY = 0.5  # enough of a chance that words are for the referee, when it is waiting for some


def judge(case: Case, table: Thresholds) -> Verdict:
    """The first credible reading is judged. A later one can only make it sure of the same thing."""
    if Doubt.OWN_VOICE in case.doubts:
        return Verdict("ignore", Reason.OWN_VOICE, case)
    credible = (each for each in case.readings if _is_credible(each, case.footing, table))
    verdicts = [Verdict(*_ruling(each, case, table), case, each) for each in credible]
    if not verdicts:
        return Verdict("ignore", Reason.TALK, case)
    first = verdicts[0]
    return next((each for each in verdicts if _settles(each, first)), first)


def _is_credible(reading: Reading, footing: Footing, table: Thresholds) -> bool:
    """Whether it is worth taking for words to the referee at all."""
    bars = table.by_stakes[reading.stakes]
    if reading.source is Source.GRAMMAR:
        return reading.heard >= bars.sentence_to_ask or _refuses_at_length(reading)
    if reading.called and not reading.order:
        return True
    unwanted = footing.attention is Attention.UNWANTED or reading.misgivings & _NO_ORDER
    if reading.heard < FAINTEST or (unwanted and not reading.called):
        return False
    expected = reading.called or footing.attention is Attention.ASKED
    if (order := reading.order) and order.role is Role.OUT_OF_PLACE and order.meaning.player:
        expected = True  # a player who tries to move out of turn is waiting for a reply
    blurred = reading.heard < table.by_stakes[Stakes.GAME].transcript_to_act
    stray = blurred and not expected and len(reading.text.split()) <= 2
    if stray and (not reading.order or reading.sureness < table.sureness_of_few_words):
        return False
    if not reading.order or Misgiving.RUNNER_UP in reading.misgivings:
        least = _LIKELY if reading.called or footing.paused else table.for_referee_to_guide
    elif reading.unexplained and not expected:
        least = bars.for_referee_with_words_left
    else:
        least = _LIKELY if expected else bars.for_referee_to_ask
    return reading.for_referee >= least and reading.share >= bars.share_to_ask


def _ruling(reading: Reading, case: Case, table: Thresholds) -> tuple[Decision, Reason]:
    order, footing, doubts = reading.order, case.footing, case.doubts
    exact = reading.source is Source.GRAMMAR

    def clear(stakes: Stakes) -> bool:
        bars = table.by_stakes[stakes]
        least = bars.sentence_to_act if exact else bars.transcript_to_act
        may_rhyme = Doubt.FAINT in doubts and order and order.is_a_move and " " not in reading.text
        return reading.heard >= max(least, table.faint_word_to_act if may_rhyme else 0)

    hushes = exact and order and order.request.verb == "hush"  # the one thing to expect then
    if doubts & {Doubt.OVER_REPLY, Doubt.CUT} and not clear(Stakes.NONE if hushes else Stakes.GAME):
        return "ignore", Reason.MAY_BE_ECHO
    if order is None:
        return "ask", Reason.NOT_UNDERSTOOD
    stakes, role = order.stakes, order.role
    understood = reading.sureness >= table.by_stakes[stakes].sureness_to_act
    doubted = bool(_WEIGHTY[stakes] & {*doubts, *reading.misgivings})
    whole = stakes is Stakes.NONE or role is Role.DECLINES or not reading.unexplained
    sure = clear(stakes) and understood and whole and not doubted
    slight = COMMANDS[order.request.verb].slight and not (sure and (exact or clear(Stakes.GAME)))
    slight |= role is Role.HALF and not (sure and clear(Stakes.WISH))
    addressed = reading.called or order.meaning.intent.scope in footing.awaited
    among_others = order.is_courtesy and footing.attention is Attention.NONE
    needs_call = footing.needs_call or among_others or (footing.keeps_out and not sure)
    again = role is Role.AGREES and stakes is not Stakes.GAME and whole and not reading.misgivings
    by_a_stranger = is_nobodys_voice(order, reading.called, case, table.voices)
    by_another = is_anothers_voice(order, reading.called, case, table.voices)
    rules: tuple[tuple[bool, Decision, Reason], ...] = (
        (slight, "ignore", Reason.TOO_SLIGHT),
        (needs_call and not addressed, "ignore", Reason.NOT_CALLED),
        (Doubt.AT_ONCE in doubts and _repeats(order, footing), "ignore", Reason.SAID_TWICE),
        (by_a_stranger, "ask" if exact and sure else "ignore", Reason.NOBODYS_VOICE),
        (role is Role.OUT_OF_PLACE, "act", Reason.OUT_OF_PLACE),
        (by_another, "ask", Reason.ANOTHER_VOICE),
        (_refuses_at_length(reading), "act", Reason.REFUSED),
        (role in _QUESTIONS, "ask", Reason.NEEDS_AN_ANSWER),
        # Or a voice that is always in doubt would never get even a harmless thing.
        (again, "act", Reason.SAID_AGAIN),
        (_ends_talk(reading, doubts), "ask", Reason.ENDS_TALK),
        (not clear(stakes), "ask", Reason.HEARD_BADLY),
        (not whole, "ask", Reason.WORDS_LEFT_OVER),
        (not understood, "ask", Reason.UNSURE_OF_MEANING),
        (doubted, "ask", Reason.DOUBTED),
    )
    return next(((do, why) for holds, do, why in rules if holds), ("act", Reason.SURE))


def _refuses_at_length(reading: Reading) -> bool:
    """However badly «нет, я ещё поиграю» is heard, the next «да» must find no question."""
    declines = reading.order and reading.order.role is Role.DECLINES
    return bool(declines and reading.unexplained and reading.source is Source.GRAMMAR)


def _ends_talk(reading: Reading, doubts: frozenset[Doubt]) -> bool:
    """«На светофоре… налево», «только не… иду вниз»."""
    order = reading.order
    if not order or reading.called or not order.is_a_move:
        return False
    has_a_start = order.meaning.player or len(reading.text.split()) > 3  # «ну давай тогда налево»
    bare = " " not in order.meaning.gist and not has_a_start
    return Doubt.AFTER_DENIAL in doubts or (Doubt.AFTER_UNFINISHED_TALK in doubts and bare)


def _repeats(order: Order, footing: Footing) -> bool:
    """A number may well be wanted twice, and a name in front makes it another player's move."""
    matters = order.stakes is Stakes.GAME and order.request.verb != "number"
    same = not set(order.signs).isdisjoint(footing.just_taken)
    return matters and same and not order.meaning.player


def _settles(later: Verdict, first: Verdict) -> bool:
    """The grammar doubts «говори громче» in «говори громче, мотор шумит». The reader does not."""
    one, other = (each.reading.order if each.reading else None for each in (first, later))
    if not (one and other and later.reason is Reason.SURE and one.stakes is not Stakes.GAME):
        return False
    is_exact = (
        first.reading
        and first.reading.source is Source.GRAMMAR
        and first.reason is Reason.HEARD_BADLY
    )
    return bool(is_exact) and set(one.request.commands) <= set(other.request.commands)
