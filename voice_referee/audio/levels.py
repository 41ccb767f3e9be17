"""Judges a microphone by a recording of some speech and some pauses."""

import numpy as np

from voice_referee.audio.samples import RATE, Samples

_FRAME = RATE // 20
_QUIETEST_SPEECH_DB = -42
_LEAST_SPEECH_OVER_NOISE_DB = 12
_MOST_CLIPPED = 0.001


def level_advice(recording: Samples) -> list[str]:
    """What to mend, if anything."""
    frames = recording[: len(recording) // _FRAME * _FRAME].reshape(-1, _FRAME)
    if not np.any(frames):
        return ["Микрофон молчит. Проверьте, включён ли он и разрешён ли доступ к нему."]
    noise, speech = np.percentile(10 * np.log10(np.mean(frames**2, axis=1) + 1e-12), [15, 97])
    if np.mean(np.abs(recording) > 0.98) > _MOST_CLIPPED:
        return ["Микрофон перегружен. Убавьте его громкость или отодвиньте его."]
    if speech < _QUIETEST_SPEECH_DB:
        return ["Слишком тихо. Прибавьте громкость микрофона или придвиньте его."]
    if speech - noise < _LEAST_SPEECH_OVER_NOISE_DB:
        return ["Слишком шумно. Закройте окна или придвиньте микрофон."]
    return []
