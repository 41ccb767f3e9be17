"""What a synthesizer must do."""

from typing import Protocol

from voice_referee.audio.samples import Samples


class Voice(Protocol):
    @property
    def name(self) -> str: ...

    def render(self, text: str, pace: float) -> Samples:
        """Speech at `pace` times the usual speed. Raises `RefusalError` if the voice fails."""
