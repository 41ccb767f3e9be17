"""Whisper's first model, with its networks in a worker of the browser's."""

from pathlib import Path

from voice_referee.audio.samples import Samples
from voice_referee.hearing.whisper.starts import adapted_start, published_start
from voice_referee.hearing.whisper.tree import Feed, Scores
from voice_referee.hearing.whisper.vocabulary import Vocabulary
from voice_referee.phone.devices import Networks


class Whisper:
    """Meets `looks.Model`, once it is prepared."""

    def __init__(self, networks: Networks, folder: Path) -> None:
        self._networks, self._folder = networks, folder
        self.learned_tokens = 0

    async def prepare(self) -> None:
        self.vocabulary, adapted = Vocabulary(self._folder), adapted_start(self._folder)
        await self._networks.define_start(published_start(self._folder), adapted=False)
        if adapted:
            await self._networks.define_start(adapted, adapted=True)
            self.learned_tokens = adapted.past_tokens

    async def listen(self, mel: Samples, adapted: bool) -> None:
        await self._networks.listen(mel, adapted)

    async def score(self, feed: Feed) -> Scores:
        return await self._networks.score(feed)
