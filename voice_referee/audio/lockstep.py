"""Pairs the microphone's sound with the speaker's, sample for sample.

The two arrive in uneven bursts on separate clocks. Every shift between them makes the echo
canceller learn the room again, so bursts are waited out and only a lasting drift is corrected.
"""

from collections import deque

import numpy as np

from voice_referee.audio.samples import RATE, Samples, silence

_DRIFT = RATE // 20
_READS_TO_BE_SURE = 100
_LONGEST_WAIT = RATE // 3


class Lockstep:
    def __init__(self) -> None:
        self._heard = self._played = silence(0)
        self._leads: deque[int] = deque(maxlen=_READS_TO_BE_SURE)  # of played over heard
        self._aligned = False

    def pair(self, heard: Samples, played: Samples) -> tuple[Samples, Samples]:
        """Takes what each device has passed since the last call, and gives two equal lengths."""
        self._heard = np.concatenate([self._heard, heard])
        self._played = np.concatenate([self._played, played])
        lead = len(self._played) - len(self._heard)
        self._leads.append(lead)
        if (len(heard) and not self._aligned) or abs(lead) > _LONGEST_WAIT:
            self._shift(lead)
        elif len(self._leads) == _READS_TO_BE_SURE:
            least = min(self._leads, key=abs)
            if abs(least) > _DRIFT:
                self._shift(least)
        size = min(len(self._heard), len(self._played))
        heard, self._heard = np.split(self._heard, [size])
        played, self._played = np.split(self._played, [size])
        return heard, played

    def _shift(self, lead: int) -> None:
        self._played = np.pad(self._played[max(lead, 0) :], (max(-lead, 0), 0))
        self._leads.clear()
        self._aligned = True
