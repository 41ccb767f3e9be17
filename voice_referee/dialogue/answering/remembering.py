"""What the next phrase's judge must know of this one."""

from voice_referee.dialogue.evening.addressing import Addressing
from voice_referee.dialogue.judging.verdict import Reason, Verdict
from voice_referee.dialogue.reply import Exchange

_TOO_SOON_TO_INSIST = (Reason.ENDS_TALK, Reason.ANOTHER_VOICE)


def remember(addressing: Addressing, verdict: Verdict, exchange: Exchange) -> None:
    """What was done, or was doubted for its timing, must not count again if it is repeated."""
    order = verdict.reading.order if verdict.reading else None
    if verdict.reading and exchange.decision != "ignore":
        was_reminded = verdict.reason is Reason.ANOTHER_VOICE
        addressing.reminded = verdict.case.footing.voice.speaker if was_reminded else None
        addressing.call_holds = verdict.reading.called and exchange.decision == "ask"
    elif exchange.heard and not verdict.is_noise:
        addressing.note_talk()
    if order and (exchange.decision == "act" or verdict.reason in _TOO_SOON_TO_INSIST):
        addressing.just_taken = ";".join(exchange.commands), order.meaning.gist
    elif verdict.reason is not Reason.SAID_TWICE and not verdict.is_noise:
        addressing.just_taken = ()
