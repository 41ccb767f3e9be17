"""The judge's two tests of whose voice it is."""

from voice_referee.dialogue.handlers.commands import Stakes
from voice_referee.dialogue.heard import Doubt
from voice_referee.dialogue.judging.thresholds import VoiceBars
from voice_referee.dialogue.judging.verdict import Case
from voice_referee.dialogue.readings.reading import Order, Role

_EVEN = 0.5


def is_nobodys_voice(order: Order, called: bool, case: Case, bars: VoiceBars) -> bool:
    voice, agrees = case.footing.voice, order.role is Role.AGREES
    if called or (agrees and case.footing.call_holds) or not _is_for_players(order):
        return False
    return voice.knows_table and voice.stranger > (_EVEN if agrees else bars.stranger)


def is_anothers_voice(order: Order, called: bool, case: Case, bars: VoiceBars) -> bool:
    """It holds only at somebody's first try, so that nobody is ever locked out."""
    footing, voice = case.footing, case.footing.voice
    if not _is_for_players(order) or order.role is Role.FINAL:  # that is asked about anyway
        return False
    player = None if order.meaning.on_behalf else order.concerns
    own = voice.speaks_for.get(player or "", 1 - voice.stranger)
    others = 1 - own - voice.stranger
    of_a_player = others > max(voice.stranger, own * bars.other_player)
    if order.role is not Role.PLAIN or order.request.verb in ("yes", "no"):
        return of_a_player and voice.speaker not in (None, footing.reminded)
    can_tell = player in voice.well_known if player else voice.knows_table
    of_a_stranger = can_tell and own < voice.stranger * bars.own and not called
    of_the_referee = Doubt.LIKE_OWN_VOICE in case.doubts and not voice.speaker
    return of_a_player or of_a_stranger or of_the_referee


def _is_for_players(order: Order) -> bool:
    """Anybody may ask, wish, decline or join."""
    changes = order.stakes is Stakes.GAME or order.is_a_move
    joins = (order.agrees_to or order.request).verb == "join"
    return changes and not joins and order.role is not Role.DECLINES
