"""`voice-referee hear` for the phone app. `benchmarks.phone` runs it in the referee's worker."""

import base64
import json
import time

import numpy as np
from js import bridge

from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.rehearsal import Rehearsal
from voice_referee.hearing.listener import Listener
from voice_referee.hearing.recordings import answers, gravest


async def hear(recording: str, context: str) -> str:
    """Takes float samples in Base64, and gives a JSON line."""
    samples, phone = np.frombuffer(base64.b64decode(recording), np.float32), bridge._phone
    listener, session = (
        Listener(phone.listener.recognizer, *[phone._networks] * 2),
        Rehearsal(context),
    )
    began = time.perf_counter()
    exchange = gravest(await answers(samples, listener, session)) or session.hear(Heard(""))
    return json.dumps(exchange.to_dict() | {"ms": (time.perf_counter() - began) * 1000})
