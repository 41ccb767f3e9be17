"""A stage of the conversation: setting up, playing, or the lesson."""

from collections.abc import Sequence
from typing import Protocol

from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.reply import Reply
from voice_referee.games.contract import Command
from voice_referee.games.match import Match


class Scene(Protocol):
    @property
    def scopes(self) -> tuple[str, ...]:
        """The parts of the grammar that it listens for."""

    @property
    def match(self) -> Match | None: ...

    @property
    def draft(self) -> Draft:
        """What a new game would be like."""

    def recap(self) -> str:
        """Where things stand, for someone who has been away."""

    def reminder(self) -> str:
        """What is awaited now, in a few words."""

    def help(self) -> Sequence[str]: ...

    def rules(self) -> Sequence[str]: ...

    def obey(self, command: Command, speaker: str | None) -> Reply:
        """Carries out a command of its scopes. May raise `RefusalError`."""
