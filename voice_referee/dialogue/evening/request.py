"""A command, taken apart once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from voice_referee.games.contract import Command
from voice_referee.language.grammar import Meaning


@dataclass(frozen=True)
class Request:
    verb: str  # its row in the command table
    arguments: tuple[str, ...] = ()
    speaker: str | None = None  # the name said in front
    words: str = ""  # to read back in a question
    topic: str = ""  # of its templates
    corrects: bool = False  # it is to stand in place of the speaker's last move
    then: "Request | None" = None  # to be carried out after it
    times: int = 1  # for a handler that does several at once

    @classmethod
    def parse(cls, command: Command, speaker: str | None = None) -> Self:
        verb, *arguments = command.split()
        return cls(verb, tuple(arguments), speaker)

    @classmethod
    def meant_by(cls, meaning: Meaning) -> Self:
        return replace(
            cls.in_a_row(meaning.commands, meaning.player),
            words=meaning.gist,
            topic=meaning.intent.topic,
            corrects=meaning.corrects,
        )

    @classmethod
    def in_a_row(cls, commands: Sequence[Command], speaker: str | None = None) -> Self:
        first, *rest = commands
        return replace(
            cls.parse(first, speaker), then=cls.in_a_row(rest, speaker) if rest else None
        )

    @property
    def names(self) -> tuple[str, ...]:
        """The arguments as people's names. In a command, `_` joins the words of one."""
        return tuple(argument.replace("_", " ") for argument in self.arguments)

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def command(self) -> Command:
        """As the rules and the JSON lines have it."""
        return " ".join((self.verb, *self.arguments))

    @property
    def parts(self) -> tuple["Request", ...]:
        """Itself, and those that follow it."""
        return (replace(self, then=None), *(self.then.parts if self.then else ()))

    @property
    def commands(self) -> tuple[Command, ...]:
        return (self.command, *(self.then.commands if self.then else ()))
