"""The listener of a computer, where the networks run in this process."""

import math
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from voice_referee.audio.silero import Silero
from voice_referee.hearing.listener import Listener
from voice_referee.hearing.recognizer import Recognizer
from voice_referee.hearing.voiceprints.printing import NativeVoiceNetwork

if TYPE_CHECKING:
    from voice_referee.audio.echo import EchoGuard

voice_network = cache(NativeVoiceNetwork)


def native_listener(
    recognizer: Recognizer,
    clock: Callable[[], float] = lambda: -math.inf,
    echo: "EchoGuard | None" = None,
) -> Listener:
    return Listener(recognizer, Silero(), voice_network(), clock, echo)
