"""What `parse` and `hear` make of a phrase by itself: the same tiers as in play, with no game."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from voice_referee.dialogue.decision import decide
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.just_before import JustBefore
from voice_referee.dialogue.reply import Decision
from voice_referee.dialogue.understanding import understand
from voice_referee.games.contract import Command
from voice_referee.language.library import Context, grammar_for

_GRAVITY = {"ignore": 0, "ask": 1, "act": 2}


class Verdict(NamedTuple):
    heard: Heard
    decision: Decision
    commands: tuple[Command, ...]

    def fields(self) -> dict[str, Any]:
        """Of the JSON line."""
        return {
            "heard": self.heard.text,
            "decision": self.decision,
            "command": self.commands[0] if self.commands else None,
            "commands": list(self.commands),
        }


def verdict(heard: Heard, context: Context, just_before: JustBefore | None = None) -> Verdict:
    heard, puzzle = understand(heard, context)
    just_before, grammar = just_before or JustBefore(), grammar_for(context)
    decision, command = decide(just_before.weighed(heard, grammar))
    decision = "ask" if puzzle else decision
    commands = heard.meaning.commands if command and heard.meaning else ()
    just_before.note(heard, grammar, decision, commands)
    return Verdict(heard, decision, commands)


def gravest_verdict(utterances: Sequence[Heard], context: Context) -> Verdict:
    """Of a recording: its first utterance with the gravest consequence."""
    just_before = JustBefore()
    verdicts = (verdict(each, context, just_before) for each in utterances or [Heard("")])
    return max(verdicts, key=lambda each: _GRAVITY[each.decision])
