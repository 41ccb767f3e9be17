"""The recordings of `--voice`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from voice_referee.audio.recordings import check_recording, whole_recording
from voice_referee.audio.samples import Samples, silence
from voice_referee.audio.silero import Silero, in_frames
from voice_referee.audio.utterances import SpeechTracker, Utterance
from voice_referee.dialogue.draft import check_names
from voice_referee.dialogue.voiceprint import Voiceprint
from voice_referee.errors import RefusalError
from voice_referee.hearing.native import voice_network
from voice_referee.hearing.recognizer import at_once
from voice_referee.hearing.voiceprints.printing import voiceprint_of

_MOST_MINUTES = 1
_MUCH_QUIETER = 5.0  # dB. With no recognizer to ask, only this tells speech from a burst of noise
_PAUSE_FRAMES, _PIECE_SECONDS = 8, 1.5


def prints_of(given: Sequence[tuple[str, Path]]) -> dict[str, list[Voiceprint]]:
    """By each player's name."""
    prints: dict[str, list[Voiceprint]] = {name: [] for name, _ in given}
    check_names(list(prints))
    for name, path in given:
        check_recording(path, _MOST_MINUTES)
        if not (found := prints_in(whole_recording(path))):
            raise RefusalError("В этой записи не слышно речи.", str(path))
        prints[name] += found
    return prints


def prints_in(recording: Samples) -> list[Voiceprint]:
    pieces = list(_speech_in(recording))
    least = max((each.level for each in pieces), default=0) - _MUCH_QUIETER
    speech = (each.samples for each in pieces if each.level > least and len(each.samples))
    return [at_once(voiceprint_of(each, voice_network())) for each in speech]


def _speech_in(recording: Samples) -> Iterator[Utterance]:
    """In pieces as long as commands are."""
    tracker, (frames, _) = SpeechTracker(), in_frames(np.concatenate([recording, silence(0.6)]))
    probabilities = at_once(Silero().speech_probabilities(frames))
    for frame, probability in zip(frames, probabilities, strict=True):
        tracker.note(frame, probability)
        if tracker.in_utterance:
            utterance = tracker.utterance()
            is_long = utterance.end - utterance.start > _PIECE_SECONDS
            if is_long or tracker.quiet_frames >= _PAUSE_FRAMES:
                tracker.close()
                yield utterance
