"""`voice-referee hear` for the phone app. `benchmarks.phone` runs it in the referee's worker."""

import base64
import json
import time

import numpy as np
from js import bridge

from voice_referee.audio.utterances import FRAME
from voice_referee.dialogue.contexts import context_named, grammar_in
from voice_referee.dialogue.verdict import gravest_verdict


async def hear(recording: str, context: str) -> str:
    """Takes float samples in Base64, and gives a JSON line."""
    samples = np.frombuffer(base64.b64decode(recording), np.float32)
    ears, grammar, heard = bridge._phone.hearing.ears, grammar_in(context), []
    ears.note_gap(-np.inf)
    ears._tracker.reset()  # or the last clip's loudness would count as talk behind this one
    now = time.time() + 3600  # long after the referee last spoke
    began = time.perf_counter()
    for start in range(0, len(samples) - FRAME, FRAME):
        if phrase := await ears.take(samples[start : start + FRAME], now, False, lambda: grammar):
            heard.append(phrase.heard)
    while ears.someone_speaking:
        if phrase := await ears.take(np.zeros(FRAME, np.float32), now, False, lambda: grammar):
            heard.append(phrase.heard)
    fields = gravest_verdict(heard, context_named(context)).fields()
    return json.dumps(fields | {"ms": (time.perf_counter() - began) * 1000})
