"""Judges a microphone by the level of its sound."""

import numpy as np

from voice_referee.audio.samples import RATE, Samples

_FRAME = RATE // 20
_QUIETEST_SPEECH_DB = -42
_LEAST_SPEECH_OVER_NOISE_DB = 12
_MOST_CLIPPED = 0.001
_NEAR_THE_PEAK = 0.8
_FAINTEST_NOISE = 1e-4  # three steps of 16-bit sound; a muted input may still be dithered
_BREATH_DB, _SHORTEST_BREATH = -25, 3  # under the loudest frame; frames, longer than a consonant
_MUTED_SECONDS, _UNGATED_SECONDS = 11.0, 20.0


class MuteDetector:
    """A muted or forbidden microphone raises no error: it gives perfect silence.

    So does one with a noise gate while nobody speaks. Silence is therefore news only from the very
    start, or from a microphone that has shown that it passes the room's own noise.
    """

    def __init__(self) -> None:
        self._silent = self._noisy = 0.0  # seconds in a row
        self._silence_is_news, self._proven = True, False

    def notices(self, heard: Samples, played: Samples) -> bool:
        """True once for each silence. The time while the referee speaks does not count."""
        if np.any(np.abs(heard) > _FAINTEST_NOISE):
            self._silent, self._noisy = 0.0, self._noisy + len(heard) / RATE
            self._proven = self._proven or self._noisy > _UNGATED_SECONDS
            self._silence_is_news = self._proven
        elif len(heard):
            self._silent, self._noisy = self._silent + np.count_nonzero(played == 0) / RATE, 0.0
        if self._silence_is_news and self._silent > _MUTED_SECONDS:
            self._silence_is_news = False
            return True
        return False


def clipped_share(sound: Samples) -> float:
    """Of its samples. Resampling rounds a flat top off, so all that is near the peak counts."""
    sizes = np.abs(sound)
    return float(np.mean(sizes > _NEAR_THE_PEAK * sizes.max())) if len(sound) else 0.0


def breath_seconds(speech: Samples) -> float:
    """Of the pauses between its words, where they are quiet enough to be sure of."""
    powers = _frame_powers(speech)
    loud = np.flatnonzero(powers > powers.max(initial=0) * 10 ** (_BREATH_DB / 10))
    gaps = np.diff(loud) - 1
    return float(gaps[gaps >= _SHORTEST_BREATH].sum() * _FRAME / RATE)


def level_advice(recording: Samples) -> list[str]:
    """What to mend, if anything, by a recording of some speech and some pauses."""
    if not np.any(powers := _frame_powers(recording)):
        return ["Микрофон молчит. Проверьте, включён ли он и разрешён ли доступ к нему."]
    noise, speech = np.percentile(10 * np.log10(powers + 1e-12), [15, 97])
    if np.mean(np.abs(recording) > 0.98) > _MOST_CLIPPED:
        return ["Микрофон перегружен. Убавьте его громкость или отодвиньте его."]
    if speech < _QUIETEST_SPEECH_DB:
        return ["Слишком тихо. Прибавьте громкость микрофона или придвиньте его."]
    if speech - noise < _LEAST_SPEECH_OVER_NOISE_DB:
        return ["Слишком шумно. Закройте окна или придвиньте микрофон."]
    return []


def _frame_powers(sound: Samples) -> Samples:
    frames = sound[: len(sound) // _FRAME * _FRAME].reshape(-1, _FRAME)
    return np.asarray(np.mean(frames**2, axis=1))
