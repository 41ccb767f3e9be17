"""The detector, voiceprints and Whisper, run by the browser's workers."""

from collections.abc import Mapping
from pathlib import Path

from voice_referee.audio.samples import Samples
from voice_referee.audio.silero import with_leads
from voice_referee.hearing.whisper.looks import starts_in
from voice_referee.hearing.whisper.tree import Feed, Scores
from voice_referee.hearing.whisper.vocabulary import Vocabulary
from voice_referee.phone.devices import Networks


class BrowserNetworks:
    """Meets `Detector`, `VoiceNetwork` and, once it is loaded, `looks.Model`."""

    def __init__(self, networks: Networks, folder: Path) -> None:
        self._networks, self.folder = networks, folder

    async def load(self) -> None:
        self.vocabulary, starts = Vocabulary(self.folder), starts_in(self.folder)
        self.is_adapted = True in starts
        for adapted, start in starts.items():
            await self._networks.define_start(start, adapted)

    async def speech_probabilities(self, frames: Samples) -> list[float]:
        return await self._networks.speech_probabilities(with_leads(frames))

    def reset(self) -> None:
        """A microphone's stream never ends."""

    async def describe_voice(self, inputs: Mapping[str, Samples]) -> Samples:
        return await self._networks.describe_voice(inputs)

    async def listen(self, mel: Samples, adapted: bool) -> None:
        await self._networks.listen(mel, adapted)

    async def score(self, feed: Feed) -> Scores:
        return await self._networks.score(feed)
