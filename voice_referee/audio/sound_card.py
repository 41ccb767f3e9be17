"""Keeps a microphone and a speaker open, through unplugging and a frozen sound server."""

import atexit
import ctypes
import itertools
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np

from voice_referee.audio.devices import portaudio
from voice_referee.audio.lockstep import Lockstep
from voice_referee.audio.samples import Samples, silence
from voice_referee.audio.streams import ROOMY_LATENCY_SECONDS, Microphone, Speaker
from voice_referee.errors import RefusalError

_RETRY_SECONDS = 2.0
_TICKS_IF_HEARING = 3
# Sound costs half as much in larger pieces, and only the end of speech has to be noticed at once.
_HEARING_POLL_SECONDS, _SPEAKING_POLL_SECONDS, _IDLE_POLL_SECONDS = 0.004, 0.02, 0.1
_PATIENCE_SECONDS = 3.0
_StreamT = TypeVar("_StreamT", Microphone, Speaker)


class Block(NamedTuple):
    """The same stretch of time at both devices."""

    heard: Samples
    played: Samples
    after_gap: bool  # some sound before it was lost


class SoundCard:
    """Every call that can hang is made on a thread of its own."""

    def __init__(self, microphone: str | None, speaker: str | None, listening: bool = True) -> None:
        """Devices go by name; None is the system's default."""
        self._library = portaudio()
        self._listening = listening
        self._devices = microphone, speaker
        self._microphone: Microphone | None = None
        self._speaker: Speaker | None = None
        self._new_speaker: Callable[[str | None], Speaker] = Speaker
        self._hearing_itself = self._gap = False
        self._reopening_until = 0.0
        self._lockstep = Lockstep()
        self.someone_speaking = False  # set by the listener, to put off reopening
        self._tried, self._closing = threading.Event(), threading.Event()
        self._keeper = threading.Thread(target=self._run_keeper, daemon=True)
        self._keeper.start()
        self._tried.wait(_PATIENCE_SECONDS)

    @property
    def can_hear(self) -> bool:
        return bool(self._microphone and self._microphone.alive and not self._hearing_itself)

    @property
    def can_speak(self) -> bool:
        return bool(self._speaker and self._speaker.alive)

    @property
    def reopening(self) -> bool:
        """Sound given to `play` now would be lost."""
        return time.monotonic() < self._reopening_until

    @property
    def queued_seconds(self) -> float:
        return self._speaker.queued_seconds if self._speaker and self._speaker.alive else 0.0

    def play(self, samples: Samples) -> None:
        if self._speaker and self._speaker.alive:
            self._speaker.play(samples)

    def hush(self) -> None:
        if self._speaker:
            self._speaker.hush()

    def read(self) -> Block:
        """All the sound since the last call, after a short wait if there is none."""
        if not (self._microphone and self._microphone.waiting_seconds):
            usual = _SPEAKING_POLL_SECONDS if self.queued_seconds else _IDLE_POLL_SECONDS
            time.sleep(_HEARING_POLL_SECONDS if self.someone_speaking else usual)
        heard = self._microphone.take() if self._microphone else silence(0)
        played = self._speaker.take() if self._speaker and self.can_speak else np.zeros_like(heard)
        gap, self._gap = self._gap, False
        if gap:
            self._lockstep = Lockstep()
        return Block(*self._lockstep.pair(heard, played), gap)

    def close(self) -> None:
        self._closing.set()
        self._keeper.join(_PATIENCE_SECONDS)
        if self._keeper.is_alive():
            atexit.unregister(self._library._exit_handler)  # it would hang too

    def _run_keeper(self) -> None:
        with _com_on_this_thread():
            self._keep_open()

    def _keep_open(self) -> None:
        self._open()
        self._hearing_itself = self._devices[0] is None and _pulse_listens_to_speaker()
        self._tried.set()
        for tick in itertools.count(1):
            if self._closing.wait(_RETRY_SECONDS):
                break
            if self._should_reopen(tick):
                self._reopen()
            elif self._speaker and self._speaker.needs_more_room and self._is_idle:
                self._give_speaker_room(self._speaker)
            self._hearing_itself = self._devices[0] is None and _pulse_listens_to_speaker()
        self._shut()

    def _should_reopen(self, tick: int) -> bool:
        """Looking for one device interrupts the other, so wait until that one is idle."""
        if self._listening and not (self._microphone and self._microphone.alive):
            return not self.queued_seconds
        return not self.can_speak and not self.someone_speaking and tick % _TICKS_IF_HEARING == 0

    @property
    def _is_idle(self) -> bool:
        return not self.queued_seconds and not self.someone_speaking

    def _give_speaker_room(self, stuttering: Speaker) -> None:
        """Replies then come a little later, but whole. Stutter also defeats the echo canceller."""
        self._reopening_until = time.monotonic() + _RETRY_SECONDS
        self._new_speaker = partial(Speaker, latency=ROOMY_LATENCY_SECONDS)
        stuttering.close()
        self._speaker = self._opened(self._new_speaker, self._devices[1])
        self._lockstep, self._reopening_until = Lockstep(), 0.0

    def _reopen(self) -> None:
        self._reopening_until = time.monotonic() + _RETRY_SECONDS
        self._shut()
        # PortAudio sees new devices only when it starts, and has no public way to restart.
        with suppress(self._library.PortAudioError):  # it fails if the last start did
            self._library._terminate()
        with suppress(self._library.PortAudioError):
            self._library._initialize()
        self._open()
        self._reopening_until, self._gap = 0.0, True

    def _open(self) -> None:
        self._speaker = self._opened(self._new_speaker, self._devices[1])
        if self._listening:
            self._microphone = self._opened(Microphone, self._devices[0])

    def _opened(
        self, stream: Callable[[str | None], _StreamT], device: str | None
    ) -> _StreamT | None:
        try:
            return stream(device)
        except (self._library.PortAudioError, RefusalError, ValueError):
            return None

    def _shut(self) -> None:
        for stream in (self._microphone, self._speaker):
            if stream:
                stream.close()


@contextmanager
def _com_on_this_thread() -> Iterator[None]:
    """WASAPI needs COM where a stream is opened. PortAudio starts it only where it is imported."""
    if sys.platform == "win32":
        started = ctypes.windll.ole32.CoInitialize(None) >= 0
        try:
            yield
        finally:
            if started:
                ctypes.windll.ole32.CoUninitialize()
    else:
        yield


def _pulse_listens_to_speaker() -> bool:
    """PulseAudio silently replaces a microphone that has gone with the speaker's monitor."""
    if not shutil.which("pactl"):
        return False
    try:
        report = subprocess.run(
            ["pactl", "info"],
            capture_output=True,
            stdin=subprocess.DEVNULL,
            text=True,
            timeout=1,
            env=os.environ | {"LC_ALL": "C"},
        ).stdout
    except subprocess.TimeoutExpired:
        return False
    facts = dict(line.partition(": ")[::2] for line in report.splitlines())
    return facts.get("Default Source") == f"{facts.get('Default Sink')}.monitor"
